export const HUMAN = "You";
export const COMPUTER = "Computer";
const SEAT_COLOURS = 6;

export const number = (value) => Math.round(value).toLocaleString("en");
export const percent = (chance, digits = 1) => `${(chance * 100).toFixed(digits)}%`;
export const words = (name) => name.replaceAll("_", " ");
export const title = (name) => name[0].toUpperCase() + words(name).slice(1);
export const diceCount = (count) => `${count} ${count === 1 ? "die" : "dice"}`;
export const seatColour = (seat) => `var(--seat-${seat % SEAT_COLOURS})`;
