// Keeping up with a room, against a service whose answers the test gives by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

globalThis.document = Object.assign(new EventTarget(), { baseURI: "http://farkle.test/" });
globalThis.addEventListener = () => {};
const { service } = await import("../../service/farkle/web/js/api.js");
const { Feed } = await import("../../service/farkle/web/js/rooms/feed.js");
const { recordOf, shownName } = await import("../../service/farkle/web/js/rooms/record.js");

/** With one event for each version, which is its number. */
const room = (version, after) => ({
  id: "r",
  version,
  events: Array.from({ length: version - after }, (_, n) => after + n + 1),
  events_from: after,
  seconds_left: null,
});

function feedFor(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const asked = [];
  service.fetch = (url, options) =>
    new Promise((resolve, reject) => {
      options.signal?.addEventListener("abort", reject);
      const answer = (body) => (resolve(Response.json(body)), settled().then(settled));
      asked.push({ url, answer, fail: () => (reject(new TypeError()), settled()) });
    });
  const feed = new Feed("r", () => {});
  t.after(() => feed.close());
  return { feed, asked };
}

test("replies that overlap or come out of order leave each event once, with no gap", async (t) => {
  const { feed, asked } = feedFor(t);
  await asked[0].answer(room(2, 0));
  feed.post("move", {});
  await asked[2].answer(room(4, 3));
  assert.deepEqual(feed.events, [1, 2]);
  feed.post("move", {});
  await asked[3].answer(room(3, 2));
  await asked[1].answer(room(4, 2));
  feed.post("move", {});
  await asked.at(-1).answer(room(3, 2));
  assert.deepEqual([feed.room.version, feed.events], [4, [1, 2, 3, 4]]);
});

test("after a break, or a silence, it asks for an answer that needs no waiting", async (t) => {
  const { feed, asked } = feedFor(t);
  await asked[0].answer(room(5, 0));
  await asked[1].fail();
  assert.equal(feed.isCutOff, true);
  t.mock.timers.tick(1000);
  await settled();
  await asked[2].answer(room(5, 4));
  assert.equal(feed.isCutOff, false);
  t.mock.timers.tick(35_000);
  await settled();
  const versions = asked.map(({ url }) => url.split("=")[1]);
  assert.deepEqual([versions, feed.isCutOff], [["0", "5", "4", "5", "4"], true]);
});

test("a name is a player's own only once their join has been answered", () => {
  const lobby = { players: [{ name: "Ada" }, { name: "Bo" }], game: null };
  const seats = [{ name: "Bo" }, { name: "Bo", firstVersion: 2 }, null].map(
    (place) => recordOf(lobby, [], place).seat,
  );
  assert.deepEqual(seats, [-1, 1, -1]);
});

test("a name keeps its letters and accents, and nothing that reaches past it", () => {
  assert.equal(shownName("\u202eZoe\u0308\n\u0633"), "Zoe\u0308 \u0633");
  assert.equal(shownName("a" + "\u0301".repeat(50)).length, 4);
});
