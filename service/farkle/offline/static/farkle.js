// @ts-check
// The Farkle service with no server, for a page or for Node.

/** @import { Answer, Call, OnProgress, Reply } from "./python.js" */

const ONLY_THE_SERVICE_CAN = ["invalid_state", "not_found", "rooms_off"];

/**
 * Gives a function like `fetch` that answers the service's routes, under any address. Python starts
 * at the first call. If a download fails or Python stops, that call rejects as `fetch` would, and
 * the next tries again.
 * @param {{ onProgress?: OnProgress }} [options]
 * @returns {typeof fetch}
 */
export function offlineFetch({ onProgress = () => {} } = {}) {
  /** @type {Promise<Answer> | null} */
  let python = null;
  const forget = () => void (python = null);
  const start = "Worker" in globalThis ? startInWorker : startHere;

  return async (input, options) => {
    const address = input instanceof Request ? input : new URL(input, "http://farkle.invalid");
    const request = new Request(address, options);
    const { method, url, headers, signal } = request;
    const body = new Uint8Array(await request.arrayBuffer());
    const { pathname, search } = new URL(url);
    const call = { method, target: pathname + search, headers: Object.fromEntries(headers), body };
    signal.throwIfAborted();
    python ??= start(onProgress, forget);
    const reply = await Promise.race([python.then((answer) => answer(call)), abortOf(signal)]);
    return new Response(reply.body, { ...reply, statusText: reply.title });
  };
}

/**
 * Gives a function like `fetch` that asks the service, and answers by itself if that is down, out
 * of reach, or slower than `timeout` milliseconds.
 *
 * A service with a key of its own and this build cannot play each other's games. So a game that
 * began here goes on here, and a call about a game that began there, or about a room, waits for the
 * service and ends as it would with no fallback.
 * @param {{ timeout?: number, onProgress?: OnProgress }} [options]
 * @returns {typeof fetch}
 */
export function fetchWithFallback({ timeout = 5000, onProgress } = {}) {
  const offline = offlineFetch({ onProgress });
  // This call needs the solver too, so all is downloaded while there is a network. If it fails,
  // the first call that needs Python tries again.
  offline("/odds", { method: "POST" }).catch(() => {});

  return async (input, options) => {
    const request = new Request(input, options);
    const stop = new AbortController();
    request.signal.throwIfAborted();
    request.signal.addEventListener("abort", () => stop.abort(request.signal.reason));
    const fromService = fetchWhole(request.clone(), stop.signal);
    const reply = await replyWithin(timeout, fromService);
    request.signal.throwIfAborted();
    const isAnswer = reply && reply.status < 500 && ![408, 429].includes(reply.status);
    if (isAnswer && (await codeOf(reply)) !== "invalid_state") return reply;

    const own = await offline(request).catch(() => null);
    request.signal.throwIfAborted();
    const cannotHelp = !own || ONLY_THE_SERVICE_CAN.includes(await codeOf(own));
    if (cannotHelp) return fromService; // It may be late, an error reply, or a rejection.
    stop.abort();
    return own;
  };
}

/**
 * Waits for the body too, as a connection may stall after the headers.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function fetchWhole(request, signal) {
  const reply = await fetch(request, { signal });
  await reply.clone().arrayBuffer();
  return reply;
}

/**
 * @param {number} timeout
 * @param {Promise<Response>} coming
 * @returns {Promise<Response | null>} Null if it has failed, or is still on its way.
 */
const replyWithin = (timeout, coming) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, timeout, null);
    coming.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });

/**
 * @param {Response} reply
 * @returns {Promise<string>} Its problem's code, if it is one.
 */
async function codeOf(reply) {
  if (reply.ok) return "";
  const copy = reply.clone();
  const problem = await copy.json().catch(() => null);
  return problem?.code ?? "";
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
const abortOf = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** @param {string} reason */
const failure = (reason) => new TypeError(`Farkle could not answer: ${reason}`);

/**
 * For Node, which has no Web Workers.
 * @type {(onProgress: OnProgress, onFailure: () => void) => Promise<Answer>}
 */
async function startHere(onProgress, onFailure) {
  const { SolverMissing, startPython } = await import("./python.js");
  /** @type {(error: Error) => never} */
  const fail = (error) => {
    if (!(error instanceof SolverMissing)) onFailure();
    throw failure(error.message);
  };
  const answer = await startPython(onProgress).catch(fail);
  return (call) => answer(call).catch(fail);
}

/**
 * So that the page never waits for Python.
 * @type {(onProgress: OnProgress, onFailure: () => void) => Promise<Answer>}
 */
async function startInWorker(onProgress, onFailure) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, { resolve: (reply: Reply) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  let calls = 0;

  /**
   * A worker remembers an import that failed, so only a new one can try again.
   * @param {string} reason
   */
  function stop(reason) {
    worker.terminate();
    onFailure();
    waiting.forEach(({ reject }) => reject(failure(reason)));
  }

  worker.onerror = (event) => {
    event.preventDefault();
    stop(event.message ?? "worker.js or python.js did not load.");
  };
  worker.onmessage = ({ data: { id, progress, reply, error, isFatal } }) => {
    if (progress) return onProgress(progress);
    if (isFatal) return stop(error);
    if (reply) waiting.get(id)?.resolve(reply);
    else waiting.get(id)?.reject(failure(error));
    waiting.delete(id);
  };
  return (/** @type {Call} */ call) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      worker.postMessage({ id: calls, call });
    });
}
