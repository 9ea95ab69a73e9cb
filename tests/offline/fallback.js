// Checks fetchWithFallback against a real service with a key, through an outage that it can switch.
//   node fallback.js FARKLE_JS SERVICE_URL

import assert from "node:assert/strict";

const [farkleJs, service] = process.argv.slice(2);
const realFetch = fetch;
const OUTAGES = {
  down: () => Promise.reject(new TypeError("fetch failed")),
  gateway: async () => new Response("Bad Gateway", { status: 502 }),
  slow: (...call) => new Promise((done) => setTimeout(done, 50)).then(() => realFetch(...call)),
  silent: (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
};
let outage = null;
globalThis.fetch = (...call) => (OUTAGES[outage] ?? realFetch)(...call);

const { fetchWithFallback } = await import(farkleJs);
const patient = fetchWithFallback({ timeout: 600_000 });
const request = (path, body, signal) =>
  new Request(service + path, { method: "POST", body: JSON.stringify(body), signal });
const post = async (path, body) => (await patient(request(path, body))).json();
const passing = ({ state }) => ({ state, action: { type: "pass" } });

const served = await post("/games", {});
outage = "down";
const own = await post("/games", {});
assert.equal((await post("/score", { dice: [1, 5] })).points, 150);
await assert.rejects(post("/games/advance", passing(served)), /fetch failed/);
await assert.rejects(patient(`${service}/healthz`), /fetch failed/);
outage = "gateway";
assert.equal((await patient(request("/games/advance", passing(served)))).status, 502);

outage = null;
for (const game of [served, own]) {
  assert.equal((await post("/games/advance", passing(game))).game.step, 1);
}
assert.equal((await post("/games/replay", { state: "v2.a.b.c" })).code, "invalid_state");
assert.equal((await post("/score", { dice: [7] })).code, "invalid_request");

outage = "silent";
const stop = new AbortController();
const stopped = patient(request("/score", { dice: [1] }, stop.signal));
stop.abort();
await assert.rejects(stopped, { name: "AbortError" });
const hasty = fetchWithFallback({ timeout: 1 });
assert.equal((await (await hasty(request("/score", { dice: [5] }))).json()).points, 50);
outage = "slow";
assert.equal((await hasty(request("/games/advance", passing(served)))).status, 200);
console.log("All held.");
