// @ts-check
// Keeps one whole build, and serves it with no network. Saved games are in localStorage, not here.

/** @type {Record<string, string>} By path. The build fills it in, so each build's script differs. */
const DIGESTS = {/* digests */};

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const PREFIX = `farkle ${scope} `;
const cacheName = crypto.subtle
  .digest("SHA-256", new TextEncoder().encode(JSON.stringify(DIGESTS)))
  .then((digest) => PREFIX + new BigUint64Array(digest)[0]);

/**
 * Fetches the files that are not kept: at first all of them, and later any that another app of this
 * origin has deleted. All or nothing: if one is missing or is another build's, none is taken.
 */
async function fill() {
  const cache = await caches.open(await cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const requests = Object.entries(DIGESTS).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await cache.addAll(requests.filter(({ url }) => !kept.has(url)));
}

/** If it fails, the old build stays. */
async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  const own = await cacheName;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  const kept = await caches.match(url, { cacheName: await cacheName, ignoreVary: true });
  // A page may not be given a redirected response, and some hosts redirect index.html.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
// A page asks at each visit, and is told whether the whole build is kept.
worker.onmessage = (/** @type {any} */ event) => {
  const tell = (/** @type {boolean} */ isWhole) => event.source.postMessage({ isWhole });
  event.waitUntil(
    fill().then(
      () => tell(true),
      () => tell(false),
    ),
  );
};
