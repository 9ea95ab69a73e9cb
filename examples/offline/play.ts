// A generated TypeScript client, playing on advice with no server. After `make offline`:
//   ../generate.sh offline && npx tsc play.ts --strict --target es2022 --module node16 && node play.js
import { AdviceApi, Configuration, GamesApi } from "./farkle";

async function play(fetchApi: typeof fetch) {
  const configuration = new Configuration({ fetchApi });
  const [games, advice] = [new GamesApi(configuration), new AdviceApi(configuration)];
  const newGameRequest = { players: ["Ada", "Computer"], rules: { target: 3000 } };
  let { state, game } = await games.createGame({ newGameRequest });
  while (game.winner === null) {
    const [best] = (await advice.adviseGame({ stateRequest: { state } })).actions;
    const replayRequest = { state, actions: [best.action, { type: "auto" as const, seats: [1] }] };
    ({ state, game } = await games.replayGame({ replayRequest }));
  }
  const { name, score } = game.players[game.winner];
  console.log(name, "won", score);
}

const FARKLE_JS = "../../dist/offline/farkle.js";
import(FARKLE_JS).then(({ offlineFetch }) => play(offlineFetch()));
