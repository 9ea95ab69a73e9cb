// Scores throws with no server, from a table that an app can bundle.
//   curl -s localhost:8000/choices/all -d '{"rules": {"preset": "classic"}}' > choices.json
//   npm ci && npm run prestart && node dist/offline.js choices.json 5 1 2 1 3 1
import { readFileSync } from "node:fs";
import type { components } from "./farkle.js";

const [file = "choices.json", ...faces] = process.argv.slice(2);
const table: components["schemas"]["AllChoicesReply"] = JSON.parse(readFileSync(file, "utf8"));

const byFaces = new Map(table.throws.map(({ dice, choices }) => [dice.join(), choices]));
const choicesOf = (dice: number[]) => byFaces.get([...dice].sort().join());

const choices = choicesOf(faces.map(Number));
if (choices === undefined) throw new Error("These rules have no such throw.");
const [best] = choices;
console.log(best ? `Keep ${best.keep.join(" ")} for ${best.points}` : "Farkle");
