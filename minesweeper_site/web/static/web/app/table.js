/** The game that a page is showing, of any kind: taking one up, starting one, and pausing. */

import { ApiError } from "../client.js";
import { rememberIfGuest } from "./guest-games.js";
import { inBrowser, inTab } from "./storage.js";

/**
 * @import {Client, Kind, Options, Sessions} from "../client.js"
 * @typedef {object} Surroundings
 * @property {Client} client
 * @property {(title: string, text: string, yes: string) => Promise<boolean>} ask
 * @property {() => void} changed Called after every change.
 */

/** @type {Map<Kind, any>} A session goes on sending its moves after its page is left. */
const lastSessions = new Map();

/** @template {Kind} K */
export class Table {
  /** @type {Sessions[K] | null} Null while a game is on its way. */
  session = null;
  /** What went wrong last, until the game moves on. */
  problem = "";
  #client;
  #ask;
  /** Rises when what is on its way is no longer wanted. */
  #turn = 0;
  #unsubscribe = () => {};

  /** @param {K} kind @param {Surroundings} surroundings */
  constructor(kind, { client, ask, changed }) {
    this.kind = kind;
    this.changed = changed;
    this.#client = client;
    this.#ask = ask;
  }

  /**
   * Takes up the game named, or else the last one played here. Says whether it could.
   * @param {string | null} [named]
   */
  async resume(named) {
    const current = `current-${this.kind}`;
    const wanted = named || inTab.load(current, "") || inBrowser.load(current, "");
    if (!wanted) return false;
    try {
      const earlier = lastSessions.get(this.kind);
      const isStillSending = earlier?.game.id === wanted && earlier.pending.length > 0;
      await this.#sit(isStillSending ? earlier : this.#client.open(this.kind, wanted));
      return true;
    } catch (error) {
      if (error instanceof ApiError) return false;
      throw error;
    }
  }

  /**
   * Says whether this is still the game wanted. If it is refused, the earlier game comes back.
   * @param {Options} options
   */
  start(options) {
    return this.#sit(this.#client.start(this.kind, options));
  }

  leave() {
    this.#turn++;
    this.#unsubscribe();
  }

  /** @param {unknown} error */
  showError = (error) => {
    if (!(error instanceof ApiError)) throw error;
    this.problem = error.status === 401 ? "Log in again to go on." : error.message;
    this.changed();
  };

  async togglePause() {
    const { session } = this;
    if (session?.game.status === "paused") return session.resume().catch(this.showError);
    if (await this.mayUnrank("Once paused", "Pause")) await session?.pause().catch(this.showError);
  }

  /**
   * Whether a game is being played, and is unranked or may become so.
   * @param {string} how Such as "With help".
   * @param {string} yes
   */
  async mayUnrank(how, yes) {
    const { session } = this;
    if (session?.game.status !== "playing") return false;
    if (!session.game.ranked) return true;
    const warning = `${how}, this game will not count for the hall of fame. The clock is running.`;
    return (await this.#ask("Unrank this game?", warning, yes)) && session === this.session;
  }

  /** @param {Promise<Sessions[K]>} coming */
  async #sit(coming) {
    const earlier = this.session;
    this.leave();
    const turn = this.#turn;
    this.session = null;
    this.problem = "";
    this.changed();
    try {
      const session = await coming;
      if (turn === this.#turn) this.#watch(session);
    } catch (error) {
      if (turn === this.#turn && earlier) this.#watch(earlier);
      if (turn === this.#turn) throw error;
    }
    return turn === this.#turn;
  }

  /** @param {Sessions[K]} session */
  #watch(session) {
    this.session = session;
    lastSessions.set(this.kind, session);
    for (const store of [inTab, inBrowser]) store.save(`current-${this.kind}`, session.game.id);
    rememberIfGuest(session);
    this.#unsubscribe = session.subscribe((error) => {
      if (session.isOver) rememberIfGuest(session);
      if (session.pending.length > 0) this.problem = "";
      if (error) this.showError(error);
      else this.changed();
    });
    this.changed();
  }
}
