// Plays a whole game: Ada follows the advice, against the computer.
//   npm ci && npm start [http://127.0.0.1:8000]
import createClient from "openapi-fetch";
import type { components, paths } from "./farkle.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function ok<Reply>({ data, error }: { data?: Reply; error?: Schemas["Problem"] }): Reply {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

async function nextAction({ state, game }: Schemas["GameReply"]): Promise<Schemas["Action"]> {
  if (game.current === 1) return { type: "auto", level: "normal" };
  const [best] = ok(await client.POST("/games/advice", { body: { state } })).actions;
  return best?.action ?? { type: "pass" };
}

let reply = ok(
  await client.POST("/games", {
    body: { players: ["Ada", "Computer"], rules: { preset: "cardgames", target: 4000 } },
  }),
);

while (reply.game.phase !== "finished") {
  const body = { state: reply.state, action: await nextAction(reply) };
  reply = ok(await client.POST("/games/advance", { body }));
  for (const { type, player, dice, score } of reply.events) {
    console.log(reply.game.players[player]?.name, type, dice ?? score ?? "");
  }
}
