// @ts-check
// Playing the rest of a score sheet again, after its past has changed. Every entry that still fits
// is kept. The player is asked about each one that does not, and only about that one.

/** @import { Action, Ask, GameRecord, Inquire, Move, Question } from "./types.js" */

import { Refused } from "./api.js";
import { eventsOf, isOver, withMove } from "./record.js";
import { endsATurn, lineFor } from "./story.js";
import { tally } from "./tally.js";
import { number } from "./text.js";

/**
 * A turn's moves, or one move that is nobody's turn, such as a join.
 * @typedef {object} Entry
 * @property {Move[]} moves
 * @property {number | undefined} player  Whose turn it is.
 * @property {string} line  What the player knows it as.
 */

const TURN_ACTIONS = ["roll", "bank", "pass", "record"];
const TURN_ENDINGS = ["banked", "farkled", "overshot", "passed", "instant_win"];
const NO_OFFER = "There is now no offer to take over. Give the total of the whole turn.";
const OTHERS_STAY = "Every other entry stays.";

export class Refitting {
  #before;
  #ask;
  #inquire;

  /**
   * @param {GameRecord} before  The game as it was.
   * @param {GameRecord} record  The changed game, as far as it has been played.
   * @param {Ask} ask
   * @param {Inquire} inquire
   */
  constructor(before, record, ask, inquire) {
    this.#before = before;
    this.record = record;
    this.#ask = ask;
    this.#inquire = inquire;
  }

  /** @param {Action} action */
  async play(action) {
    const body = { state: this.record.reply.state, actions: [action] };
    this.record = withMove(this.record, await this.#ask("games/replay", body));
  }

  /**
   * @param {number} from  The index of the first old move to play.
   * @param {number} [absent]  A seat that comes back. It passes each turn that others played past.
   */
  async playOn(from, absent) {
    const entries = entriesOf(this.#before, from);
    for (const [index, entry] of entries.entries()) {
      const rest = entries.slice(index);
      await this.#reach(entry, rest.some(isTurn) ? absent : undefined);
      if (isOver(this.record)) return this.#inquire(aboutTheEnd(rest));
      await (isTurn(entry) ? this.#playTurn(entry) : this.#playOrDrop(entry));
    }
    const { offer } = this.#before.reply.game.turn;
    if (offer && !this.#game.turn.offer) await this.#inquire(aboutTheOffer(offer.points));
  }

  get #game() {
    return this.record.reply.game;
  }

  /**
   * Plays the turns that now come before an entry, so that it goes to the player who made it.
   * @param {Entry} entry
   * @param {number | undefined} absent
   */
  async #reach({ player, line }, absent) {
    while (!isOver(this.record)) {
      const { current, players } = this.#game;
      if (current === absent) await this.play({ type: "pass" });
      else if (player === current || !this.#isPlaying(player)) return;
      else {
        const text = `${players[current].name} now has a turn before “${line}”`;
        await this.#askForTotal("A turn is missing", text, null);
      }
    }
  }

  /** @param {number | undefined} seat */
  #isPlaying(seat) {
    const { players, contenders } = this.#game;
    return seat !== undefined && players[seat]?.active && (contenders ?? [seat]).includes(seat);
  }

  /** @param {Entry} entry */
  async #playTurn(entry) {
    if (!this.#isPlaying(entry.player)) return this.#drop(entry, "There is now no such turn.");
    const [start, ending] = [this.record, endingOf(entry.moves)];
    const refusal = await this.#tryAll(entry);
    const isLeftOpen = ending && !endingOf(this.record.moves.slice(-1));
    if (!refusal && !isLeftOpen) return;

    this.record = start;
    const code = refusal?.problem.code;
    const endsOtherwise = !refusal || ["not_your_turn", "game_over"].includes(code);
    let why = endsOtherwise ? "That turn would now end differently." : refusal.message;
    if (code === "no_offer") why = NO_OFFER;
    if (!ending) return this.#drop(entry, "That unfinished turn cannot be played as it was.");
    let suggested = code === "below_minimum" ? 0 : (ending.points ?? 0);
    if (code === "no_offer" && suggested) suggested += this.#changeInOffer(entry);
    await this.#askForTotal("A later turn no longer fits", `“${entry.line}” ${why}`, suggested);
  }

  /**
   * The turn took an offer, whose points are those of the turn before it, as that now stands.
   * @param {Entry} entry
   */
  #changeInOffer({ moves }) {
    const taken = moves[0].events[0].points;
    const lastTurn = this.record.moves.findLast((move) => endingOf([move]));
    return (endingOf(lastTurn ? [lastTurn] : [])?.points ?? 0) - taken;
  }

  /** @param {Entry} entry */
  async #playOrDrop(entry) {
    const refusal = await this.#tryAll(entry);
    if (refusal) await this.#drop(entry, refusal.message);
  }

  /**
   * The moves go one by one, so that each keeps its own events. With real dice, each is one action.
   * @param {Entry} entry
   */
  async #tryAll({ moves, player }) {
    try {
      for (const { actions } of moves) await this.play({ ...actions[0], player });
      return null;
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  }

  /**
   * For the player who is up. It asks until it gets a total that the rules allow.
   * @param {string} heading
   * @param {string} reason
   * @param {number | null} value
   */
  async #askForTotal(heading, reason, value) {
    const { players, current } = this.#game;
    const label = `Turn total for ${players[current].name}, or 0 for a farkle`;
    const question = { heading, text: `${reason} ${OTHERS_STAY}`, yes: "Use this total" };
    for (let fault = ""; ;) {
      value = await this.#inquire({ ...question, total: { label, value, fault } });
      const moves = [{ actions: [{ type: "record", points: value }], events: [] }];
      const refusal = await this.#tryAll({ moves, player: current, line: "" });
      if (!refusal) return;
      fault = refusal.message;
    }
  }

  /**
   * @param {Entry} entry
   * @param {string} why
   */
  async #drop({ line }, why) {
    const text = `“${line}” ${why} ${OTHERS_STAY}`;
    await this.#inquire({ heading: "A later entry no longer fits", text, yes: "Drop that entry" });
  }
}

/** @param {Entry} entry */
const isTurn = ({ player }) => player !== undefined;

/** @param {Move[]} moves */
const endingOf = (moves) =>
  moves.flatMap(({ events }) => events).find(({ type }) => TURN_ENDINGS.includes(type));

/**
 * A turn that a join or the like interrupted makes two entries.
 * @param {GameRecord} record
 * @param {number} from
 */
function entriesOf(record, from) {
  /** @type {{ cells: { move: number, when: string }[][] }[]} */
  const rows = tally(record, eventsOf(record.moves)).rows;
  const cells = rows.flatMap((row) => row.cells.flat());
  /** @type {Entry[]} */
  const entries = [];
  let isMidTurn = false;
  for (const [offset, move] of record.moves.slice(from).entries()) {
    const [first] = move.events;
    const player = TURN_ACTIONS.includes(move.actions[0].type) ? first.player : undefined;
    const earlier = isMidTurn && player !== undefined ? (entries.pop()?.moves ?? []) : [];
    const when = cells.find((cell) => cell.move === from + offset)?.when;
    const line = lineFor(endingOf([move]) ?? first, record.reply.game);
    entries.push({ moves: [...earlier, move], player, line: when ? `${when}: ${line}` : line });
    isMidTurn = player !== undefined && !move.events.some(endsATurn);
  }
  return entries;
}

/**
 * @param {Entry[]} dropped
 * @returns {Question}
 */
function aboutTheEnd([{ line }, ...later]) {
  const entries = later.length ? `That entry and the ${later.length} after it` : "That entry";
  return {
    heading: "The game would end sooner",
    text: `It would be over before “${line}” ${entries} would be dropped. Undo brings them back.`,
    yes: "End it there",
  };
}

/**
 * @param {number} points
 * @returns {Question}
 */
const aboutTheOffer = (points) => ({
  heading: "The offer would be gone",
  text:
    `After this change, the offer of ${number(points)} could not be taken here. If the next ` +
    "player takes it all the same, count its points in their total.",
  yes: "Change it anyway",
});
