// Two players in a room, each as their own phone would play.
//   npm ci && npm run prestart && node dist/room.js [http://127.0.0.1:8000]
import createClient from "openapi-fetch";
import type { components, paths } from "./farkle.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function ok<Reply>({ data, error }: { data?: Reply; error?: Schemas["Problem"] }): Reply {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

async function play(name: string, { token, room }: Schemas["RoomPlace"]) {
  const path = { id: room.id };
  while (room.status !== "finished") {
    const { game, choices, version } = room;
    if (game?.players[game.current]?.name === name) {
      const type = choices[0]?.can_bank ? "bank" : "roll";
      const action: Schemas["GameAction"] = {
        type,
        positions: choices[0]?.positions,
        step: game.step,
      };
      room = ok(await client.POST("/rooms/{id}/move", { params: { path }, body: { token, action } }));
    } else {
      room = ok(await client.GET("/rooms/{id}", { params: { path, query: { after: version } } }));
    }
  }
  return room;
}

const ada = ok(await client.POST("/rooms", { body: { name: "Ada", rules: { target: 2000 } } }));
const params = { path: { id: ada.room.id } };
const bo = ok(await client.POST("/rooms/{id}/join", { params, body: { name: "Bo" } }));
ok(await client.POST("/rooms/{id}/start", { params, body: { token: ada.token } }));

const [{ game }] = await Promise.all([play("Ada", ada), play("Bo", bo)]);
const winner = game?.players[game.winner ?? -1];
console.log(winner?.name, "won", winner?.score);
