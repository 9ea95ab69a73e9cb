// One game in the browser: sends its actions, keeps it saved, and plays out what happened.

import { Refused, call } from "./api.js";
import { showExchange } from "./inspector.js";
import { beats, sceneOf } from "./narration.js";
import { withRetry } from "./retry.js";
import { saveGame } from "./storage.js";

const MAX_UNDO = 100;
const MAX_STORY = 200;

export class Match {
  reply = null; // the service's latest
  scene = null; // what is drawn: it lags behind the reply while events play out
  line = ""; // the event being played out
  advice = null;
  refusal = "";
  busy = true;
  #ended = new AbortController();

  /** `saved` is all that a reload needs. `view` has `draw`, `tell` and `pace`. */
  constructor(saved, view) {
    this.saved = saved;
    this.view = view;
  }

  /** `bots` gives a level for each seat that the computer plays. */
  static fresh(state, bots) {
    return { state, bots, earlier: [], chances: [], story: [] };
  }

  get game() {
    return this.reply.game;
  }

  get botLevel() {
    return this.game.phase === "finished" ? undefined : this.saved.bots[this.game.current];
  }

  /** Opens the saved state, unless the reply that it came in is at hand. */
  open(reply) {
    return this.#run(async () => {
      this.#accept(reply ?? (await this.#ask("games/replay", { state: this.saved.state })));
    });
  }

  end() {
    this.#ended.abort();
  }

  /** Resolves to whether the action was played. */
  async act(action) {
    return !this.busy && this.#run(() => this.#advance(action));
  }

  undo() {
    return this.#run(async () => {
      const { earlier } = this.saved;
      const reply = await this.#ask("games/replay", { state: earlier.at(-1) });
      earlier.pop();
      this.saved.chances = this.saved.chances.filter(({ step }) => step <= reply.game.step);
      this.#tell("Undone.");
      this.#accept(reply);
    });
  }

  hint() {
    return this.#run(async () => {
      this.advice = await this.#ask("games/advice", { state: this.saved.state });
    });
  }

  /** Does one thing for a player, then lets the computer take any turns that are due. */
  async #run(work) {
    Object.assign(this, { busy: true, refusal: "" });
    this.view.draw(this);
    try {
      await work();
      while (this.botLevel) await this.#advance({ type: "auto", level: this.botLevel });
    } catch (error) {
      if (this.#ended.signal.aborted) return false;
      if (!(error instanceof Refused)) throw error;
      this.refusal = error.message;
    }
    Object.assign(this, { busy: false, line: "" });
    this.view.draw(this);
    return !this.refusal;
  }

  async #advance(action) {
    const { game: before, saved } = this;
    const reply = await this.#ask("games/advance", { state: saved.state, action });
    if (before.dice_source === "manual") {
      saved.earlier = [...saved.earlier, saved.state].slice(-MAX_UNDO);
    }
    // Saved before it is shown, so that a reload half-way loses nothing.
    saved.state = reply.state;
    this.advice = null;
    saveGame(saved);
    for (const beat of beats(before, reply, action.type === "auto")) {
      Object.assign(this, { scene: beat.scene, line: beat.line });
      this.#tell(beat.line);
      this.view.draw(this, beat);
      if (beat.dwell) await new Promise((done) => setTimeout(done, beat.dwell * this.view.pace()));
      this.#ended.signal.throwIfAborted();
    }
    this.#accept(reply);
  }

  #accept(reply) {
    Object.assign(this, { reply, scene: sceneOf(reply.game), advice: null, line: "" });
    this.saved.state = reply.state;
    saveGame(this.saved);
    this.view.draw(this);
    if (reply.game.phase !== "choose") this.#chart(reply);
  }

  #tell(line) {
    this.saved.story = [...this.saved.story, line].slice(-MAX_STORY);
    this.view.tell(line);
  }

  /** In the background. If the request fails, the chart only misses a point. */
  async #chart({ state, game }) {
    const seats = game.standings.filter((seat) => game.players[seat].active);
    let bySeat = seats.map((seat) => [seat, Number(seat === game.winner)]);
    if (game.phase !== "finished") {
      const advice = await call("games/advice", { state }).catch(() => null);
      if (advice?.win_chance == null) return;
      const chance = (seat) => (seat === game.current ? advice.win_chance : 1 - advice.win_chance);
      const known = advice.objective === "win" ? seats : [game.current];
      bySeat = known.map((seat) => [seat, chance(seat)]);
    } else if (!this.saved.chances.length) return;
    if (this.#ended.signal.aborted || game.step > this.game.step) return;
    const others = this.saved.chances.filter(({ step }) => step !== game.step);
    const point = { step: game.step, bySeat: Object.fromEntries(bySeat) };
    this.saved.chances = [...others, point].sort((a, b) => a.step - b.step);
    saveGame(this.saved);
    this.view.draw(this);
  }

  #ask(path, body) {
    return withRetry(() => call(path, body, showExchange), this.#ended.signal);
  }
}
