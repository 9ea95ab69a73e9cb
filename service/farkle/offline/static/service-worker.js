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

/** All or nothing: if any file is missing or is another build's, the old build stays. */
async function install() {
  const requests = Object.entries(DIGESTS).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(await cacheName)).addAll(requests);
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
