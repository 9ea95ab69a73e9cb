// Scores a throw, reads a problem, and plays on advice against the computer.
//   npm ci && npm start [http://127.0.0.1:8000]
import createClient from "openapi-fetch";
import type { components, paths } from "./farkle.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function ok<Reply>({ data, error }: { data?: Reply; error?: Schemas["Problem"] }): Reply {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const fiveTwos = { dice: [2, 2, 2, 2, 2], rules: { five_of_a_kind: Array(6).fill(2000) } };
console.log("Five 2s score", ok(await client.POST("/score", { body: fiveTwos })).points);

const { error } = await client.POST("/score", { body: { ...fiveTwos, keep: [2] } });
console.log("One 2 is refused:", error?.code);

let reply = ok(
  await client.POST("/games", {
    body: { players: ["Ada", "Computer"], rules: { preset: "dice_10000", target: 3000 } },
  }),
);

const computer: Schemas["GameAction"] = { type: "auto", seats: [1] };
while (reply.game.phase !== "finished") {
  const { state } = reply;
  const [best] = ok(await client.POST("/games/advice", { body: { state } })).actions;
  const actions: Schemas["GameAction"][] = [best?.action ?? { type: "pass" }, computer];
  reply = ok(await client.POST("/games/replay", { body: { state, actions } }));
  for (const { type, player, score } of reply.events) {
    if (type === "banked" || type === "won")
      console.log(reply.game.players[player]?.name, type, score);
  }
}
