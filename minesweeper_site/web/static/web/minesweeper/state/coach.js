/** The help that a stuck player has asked for, for as long as it holds. */

import { connection } from "../../app/connection.js";
import { ApiError } from "../../client.js";

/**
 * @import {Hints} from "../../client.js"
 * @import {Cell} from "./cells.js"
 * @typedef {[Cell, "safe" | "mine" | "guess" | "proof"]} Light
 * @typedef {{lights: Light[], text: string}} Advice The first light is the cell advised.
 */

const PLAYED = {
  mine: "That one is a mine, so it now has a flag.",
  square: "That one is safe, so it is now open.",
};

export class Coach {
  showsOdds = false;
  /** @type {Hints["probabilities"] | null} */
  odds = null;
  /** @type {(Advice & {position: string}) | null} */
  #advice = null;
  /** The numbers that the odds were last asked for. */
  #oddsFor = "";
  #isFetchingOdds = false;
  #table;

  /** @param {import("../../app/table.js").Table<"minesweeper">} table */
  constructor(table) {
    this.#table = table;
  }

  /** @returns {Advice | null} Null once the board has moved on. */
  get advice() {
    return this.#advice && this.#advice.position === this.#position ? this.#advice : null;
  }

  async explain() {
    const hint = (await this.#mayHelp()) && (await this.#fetch("explain"));
    if (!hint) return;
    const proof = hint.because.map((clue) => /** @type {Light} */ ([clue, "proof"]));
    this.#advise([[[hint.row, hint.col], hint.verdict], ...proof], hint.text);
  }

  /** @param {keyof typeof PLAYED} kind */
  async playFor(kind) {
    const hint = (await this.#mayHelp()) && (await this.#fetch(kind));
    if (!hint || this.#table.session?.isOver) return;
    this.#advise([[[hint.row, hint.col], kind === "mine" ? "mine" : "safe"]], PLAYED[kind]);
  }

  async toggleOdds() {
    if (this.showsOdds) this.#dropOdds();
    else this.showsOdds = await this.#mayHelp();
    this.#table.changed();
  }

  /** Call after every change, to keep the odds in step. */
  follow() {
    if (this.#table.session?.game.status !== "playing") this.#dropOdds();
    if (this.showsOdds && !this.#isFetchingOdds) this.#refreshOdds();
  }

  get #position() {
    const game = this.#table.session?.game;
    return `${game?.id} ${game?.board}`;
  }

  /** One request at a time, however fast the clicks come. Marks change no odds. */
  async #refreshOdds() {
    const numbers = this.#position.replace(/[F?]/g, "#");
    if (numbers === this.#oddsFor) return;
    this.#oddsFor = numbers;
    this.#isFetchingOdds = true;
    const odds = await this.#fetch("probabilities");
    this.#isFetchingOdds = false;
    if (odds === undefined) this.#oddsFor = "";
    else if (odds === null) this.#dropOdds();
    else if (this.showsOdds) this.odds = odds;
    this.#table.changed();
  }

  #dropOdds() {
    this.showsOdds = false;
    this.odds = null;
    this.#oddsFor = "";
  }

  /** @param {Light[]} lights @param {string} text */
  #advise(lights, text) {
    this.#advice = { lights, text, position: this.#position };
    this.#table.problem = "";
    this.#table.changed();
  }

  /**
   * Null if it was refused, and undefined if the player moved on while it was on its way.
   * @template {keyof Hints} H
   * @param {H} kind
   */
  async #fetch(kind) {
    const { session } = this.#table;
    try {
      const hint = session && (await connection.promptly((now) => session.hint(kind, now)));
      return (session === this.#table.session && hint) || undefined;
    } catch (error) {
      if (error instanceof ApiError && error.code === "out_of_sync") return undefined;
      if (!session?.isOver) this.#table.showError(error, "get help");
      return null;
    }
  }

  #mayHelp() {
    return this.#table.mayUnrank("With help", "Help me");
  }
}
