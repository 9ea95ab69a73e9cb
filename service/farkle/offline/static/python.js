// @ts-check
// Starts Pyodide, and hands each call to farkle/offline/answering.py.

/**
 * @typedef {{ method: string, target: string, headers: object, body: Uint8Array }} Call
 * @typedef {{ status: number, title: string, headers: HeadersInit, body: string }} Reply
 * @typedef {(call: Call) => Promise<Reply>} Answer
 *
 * @typedef {object} Progress  Of the download of one part, in bytes.
 * @property {"game" | "solver"} part  The solver is for hints, reviews and the stronger computers.
 * @property {number} loaded
 * @property {number} total
 * @typedef {(progress: Progress) => void} OnProgress
 */

/** @type {Record<string, number>} The build fills it in. */
const SIZES = {/* sizes */};
const RUNTIME = new URL("runtime/", import.meta.url);
const PARTS = {
  game: ["farkle.zip", "pyodide.asm.wasm", "python_stdlib.zip"],
  solver: ["solver.zip"],
};
const EMPTY_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");
const isOnDisk = RUNTIME.protocol === "file:";

/** The solver could not be downloaded. Any other error ends Python, which is then started afresh. */
export class SolverMissing extends Error {}

const SITE_PACKAGES = "import site; site.getsitepackages()[0]";
const GLUE = `
from farkle.offline.answering import answer

def answer_call(call):
    reply = answer(call.method, call.target, call.headers.to_py(), call.body.to_bytes())
    return reply and reply._asdict()

answer_call
`;

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<Answer>}
 */
export async function startPython(onProgress) {
  await checkWebAssembly();
  const [{ loadPyodide }, { default: createPyodideModule }, files] = await Promise.all([
    import(new URL("pyodide.js", RUNTIME).href),
    import(new URL("pyodide.asm.js", RUNTIME).href),
    download("game", onProgress),
  ]);
  if (!isOnDisk) serveFromMemory(files);
  // Left to itself, Pyodide reads its folder from a stack trace, and loses any parentheses in it.
  const indexURL = isOnDisk ? (await fromNode("url")).fileURLToPath(RUNTIME) : RUNTIME.href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  /** @param {Uint8Array} archive */
  const install = (archive) => {
    pyodide.unpackArchive(archive, "zip", { extractDir: pyodide.runPython(SITE_PACKAGES) });
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  };
  install(files["farkle.zip"]);
  const answerCall = pyodide.runPython(GLUE);

  /** @type {Promise<void> | null} */
  let solver = null;
  const installSolver = () =>
    (solver ??= download("solver", onProgress).then(
      (files) => install(files["solver.zip"]),
      (error) => {
        solver = null;
        throw new SolverMissing(error.message);
      },
    ));

  return async (call) => {
    // The service keeps nothing, so a call that found numpy missing can be made again.
    const reply = answerCall(call) ?? (await installSolver(), answerCall(call));
    try {
      return reply.toJs({ dict_converter: Object.fromEntries });
    } finally {
      reply.destroy();
    }
  };
}

/** Where it is forbidden, Pyodide only logs that it cannot start, and then waits for ever. */
async function checkWebAssembly() {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
  } catch {
    throw new Error(
      "WebAssembly is not allowed here. If the host sends a Content-Security-Policy, " +
        "its script-src needs 'wasm-unsafe-eval'.",
    );
  }
}

/**
 * Its name is put together here, so that a bundler leaves it alone.
 * @param {string} name
 */
const fromNode = (name) => import(`node:${name}`);

/**
 * @param {keyof PARTS} part
 * @param {OnProgress} onProgress
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>}
 */
async function download(part, onProgress) {
  const progress = {
    part,
    loaded: 0,
    total: PARTS[part].reduce((sum, name) => sum + SIZES[name], 0),
  };
  /** @param {number} bytes */
  const count = (bytes) => onProgress({ ...progress, loaded: (progress.loaded += bytes) });
  count(0);
  const contents = await Promise.all(PARTS[part].map((name) => readChecked(name, count)));
  return Object.fromEntries(PARTS[part].map((name, index) => [name, contents[index]]));
}

/**
 * Some hosts answer for a missing file with a page, on which Pyodide would wait for ever. The browser
 * may keep that page, or an older build's file, so a wrong one is asked for again past its cache.
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function readChecked(name, count) {
  const url = new URL(name, RUNTIME);
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const content = await read(url, cache, count);
    if (content.length === SIZES[name]) return content;
    count(-content.length);
  }
  throw new Error(`${url} is not this build's file.`);
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function read(url, cache, count) {
  if (isOnDisk) {
    const content = new Uint8Array(await (await fromNode("fs/promises")).readFile(url));
    count(content.length);
    return content;
  }
  const response = await fetch(url, { cache }).catch(() => {
    throw new Error(`${url} could not be downloaded.`);
  });
  if (!response.ok || !response.body) throw new Error(`${url} gave status ${response.status}.`);
  const counting = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counting)).arrayBuffer());
}

/**
 * Pyodide fetches its own files, with no progress to show, and waits for ever if that fails. So this
 * worker's `fetch` gives it the copies that have come already.
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 */
function serveFromMemory(files) {
  const fromNetwork = fetch;
  globalThis.fetch = async (url, options) => {
    const name = String(url).replace(RUNTIME.href, "");
    const headers = {
      "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/zip",
    };
    return name in files ? new Response(files[name], { headers }) : fromNetwork(url, options);
  };
}
