// Numbers and names, as people read and type them.

const SEAT_COLOURS = 12;

export const JOKER = 0;
export const NOT_A_NUMBER = "Enter a whole number, such as 1,500.";

export const number = (value) => Math.round(value).toLocaleString("en").replace("-", "−");
export const percent = (chance, digits = 1) => `${(chance * 100).toFixed(digits)}%`;
export const words = (name) => name.replaceAll("_", " ");
export const title = (name) => name.charAt(0).toUpperCase() + words(name).slice(1);
export const diceCount = (count) => `${count} ${count === 1 ? "die" : "dice"}`;
export const faceList = (faces) => faces.map((face) => (face === JOKER ? "joker" : face)).join(" ");
/** `readings` has, for each joker, the face that it stood for. */
export const readFaceList = (faces, readings) =>
  faces.map((face, i) => faceList([face]) + (readings[i] ? ` (as ${readings[i]})` : "")).join(" ");
export const listOf = (items) => new Intl.ListFormat("en-GB").format(items);
export const seatColour = (seat) => ({ "--seat": `var(--seat-${seat % SEAT_COLOURS})` });

export function signed(value, format) {
  const size = format(Math.abs(value));
  return `${value < 0 && /[1-9]/.test(size) ? "−" : "+"}${size}`;
}

/** 3000, "3,000", "3.000" and "3 000" are one number. Anything else, such as "3,5", is null. */
export function readWhole(text) {
  const plain = text.normalize("NFKC").trim().replace("−", "-").replace(/^\+/, "");
  const isWhole = /^-?(\d{1,12}|\d{1,3}([,.'’ ]\d{3}){1,3})$/.test(plain);
  return isWhole ? Number(plain.replace(/[^\d-]/g, "")) + 0 : null;
}

/** For a form: what the service says of a field, with its names and numbers as the form has them. */
export const plainWords = (detail) =>
  detail
    .replace(/-?\b\d{4,}\b/g, (digits) => number(Number(digits)))
    .replace(/\b[a-z]+(_[a-z]+)+\b/g, (name) => `“${title(name)}”`)
    .replaceAll("`", "");

const plainName = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
export const isSameName = (one, other) => plainName(one) === plainName(other);

/** Why a name will not do beside the `others`, or nothing. */
export function nameFault(name, others) {
  if (!plainName(name)) return "Enter a name.";
  return others.some((other) => isSameName(other, name)) ? "Someone has that name already." : "";
}

export const describeOffer = ({ points, dice_left, triple }) =>
  `${number(points)} with ${diceCount(dice_left)}${triple ? `, and an open triple of ${triple[0]}s` : ""}`;

/** Where dice are loaded it matters which are kept, and their `marks` then name them. */
export function describeAction({ type, keep, positions, piggyback }, dice, marks) {
  if (type === "time_out") return "Ran out of time";
  if (!keep) return piggyback ? "Take the offer" : "Start afresh";
  if (!marks?.length || keep.length === dice.length) return `Keep ${faceList(keep)} and ${type}`;
  // Each run of dice of one name has its faces, then its letters in the same order.
  const runs = [];
  for (const position of byFace(positions, dice)) {
    const { name, letter } = marks[position];
    if (runs.at(-1)?.name !== name) runs.push({ name, faces: [], letters: [] });
    runs.at(-1).faces.push(dice[position]);
    runs.at(-1).letters.push(letter);
  }
  const parts = runs.map((run) => `${faceList(run.faces)} (${listOf(run.letters)}: ${run.name})`);
  return `Keep ${parts.join(", ")} and ${type}`;
}

/** These positions in a throw, in the order of a keep. */
export const byFace = (positions, dice) => [...positions].sort((a, b) => dice[a] - dice[b]);
