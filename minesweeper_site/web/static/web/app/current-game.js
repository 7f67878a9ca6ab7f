/** The game that a page is showing, of any kind: taking one up, starting one, and pausing. */

import { ApiError, isTemporary, NetworkError, persist } from "../client.js";
import { account } from "./account.js";
import { connection } from "./connection.js";
import { claims, rememberIfGuest } from "./guest-games.js";
import { notePlayedInThisTab, wasLastPlayedInAnotherTab } from "./last-tab.js";
import { inWords } from "./messages.js";
import { inBrowser, inTab } from "./storage.js";

/**
 * @import {Client, Kind, Options, Sessions} from "../client.js"
 * @typedef {object} Surroundings
 * @property {Client} client
 * @property {(title: string, text: string, yes: string) => Promise<boolean>} ask
 * @property {() => void} changed Called after every change.
 */

/** @type {Map<string, any>} By kind. Coming back to a game then needs no network. */
const lastSessions = new Map();
account.addEventListener("switch", () => lastSessions.clear());

const SLOW_MS = 2000;

/** @template {Kind} K */
export class CurrentGame {
  /** @type {Sessions[K] | null} Null while a game is on its way. */
  session = null;
  /** What went wrong last, until the game moves on. */
  problem = "";
  #client;
  #ask;
  /** Rises when what is on its way is no longer wanted. */
  #turn = 0;
  /** @type {Sessions[K] | null} The last game shown, also while another is on its way. */
  #shown = null;
  #isSlow = false;
  /** Whether the game may have changed while it was on its way. */
  #mayBeStale = false;
  #unsubscribe = () => {};

  /** @param {K} kind @param {Surroundings} surroundings */
  constructor(kind, { client, ask, changed }) {
    this.kind = kind;
    this.changed = changed;
    this.#client = client;
    this.#ask = ask;
  }

  /** What the player must be told before anything else. */
  get notice() {
    if (this.problem) return this.problem;
    if (!connection.isLost) {
      if (this.session?.delay) return "The server cannot take your moves just now. They are kept.";
      return this.#isSlow ? "Waiting for the server…" : "";
    }
    if (!this.session) return "The connection is lost. The game comes when it returns.";
    const kept = this.session.isOver ? "" : " Your moves are kept.";
    return `The connection is lost.${kept}${this.#clockWarning}`;
  }

  /** Keeps up with the connection and with claims until `signal` aborts. @param {AbortSignal} signal */
  follow(signal) {
    const onConnection = () => {
      this.problem = "";
      if (!connection.isLost) this.catchUp();
      this.changed();
    };
    connection.addEventListener("change", onConnection, { signal });
    claims.addEventListener("claimed", () => this.catchUp(), { signal });
    signal.addEventListener("abort", () => this.#leave());
  }

  catchUp() {
    this.#mayBeStale = !this.session;
    this.session?.refresh().catch(this.showError);
  }

  /**
   * Takes up the game named, or else the last one played here. Says whether it could, but rejects
   * if the one named cannot be had.
   * @param {string | null} [named]
   */
  async resume(named) {
    const key = `current-${this.kind}`;
    const wanted = named || inTab.load(key, "") || inBrowser.load(key, "");
    if (!wanted) return false;
    const earlier = lastSessions.get(this.kind);
    const isAtHand = earlier?.game.id === wanted;
    const open = () => this.#client.open(this.kind, wanted);
    try {
      await this.#takeUp(
        isAtHand ? Promise.resolve(earlier) : persist(open, { when: isTemporary }),
      );
    } catch (error) {
      if (named || !(error instanceof ApiError)) throw error;
      return false;
    }
    if (isAtHand || this.#mayBeStale) this.catchUp();
    return true;
  }

  /**
   * Says whether this is still the game wanted. If it is refused, the earlier game comes back.
   * @param {Options} options
   */
  async start(options) {
    const replaced = this.#shown;
    // With no game to go back to, waiting for the connection is all there is to do.
    if (replaced && connection.isLost) throw new NetworkError(0, { code: "unavailable" });
    const coming = this.#client.start(this.kind, options);
    if (!(await this.#takeUp(coming))) {
      coming.then(giveUp, () => {});
      return false;
    }
    // A daily that was begun earlier is being looked at, and replaces nothing.
    const { game } = await coming;
    if (game.seq > 0 || game.finished_at) return true;
    notePlayedInThisTab(game.id);
    if (replaced) giveUp(replaced);
    return true;
  }

  /** @param {unknown} error @param {string} [what] What could not be done, if the network failed. */
  showError = (error, what = "start a new game") => {
    if (!(error instanceof ApiError)) throw error;
    const offline = `The connection is lost, so you cannot ${what} now.${this.#clockWarning}`;
    this.problem = error instanceof NetworkError ? offline : inWords(error);
    this.changed();
  };

  async togglePause() {
    const { session } = this;
    const verb = session?.game.status === "paused" ? "resume" : "pause";
    if (!session || (verb === "pause" && !(await this.mayUnrank("Once paused", "Pause")))) return;
    await connection
      .promptly((now) => session[verb](now))
      .catch((error) => this.showError(error, verb));
  }

  /**
   * Whether a game is being played, and is unranked or may become so.
   * @param {string} how Such as "With help".
   * @param {string} yes
   */
  async mayUnrank(how, yes) {
    const { session } = this;
    if (session?.game.status !== "playing") return false;
    // With no connection nothing will come of it, and the player is told so.
    if (!session.game.ranked || connection.isLost) return true;
    const warning = `${how}, this game will not count for the hall of fame. The clock is running.`;
    return (await this.#ask("Unrank this game?", warning, yes)) && session === this.session;
  }

  get #clockWarning() {
    return this.session?.game.status === "playing" ? " The clock runs on." : "";
  }

  #leave() {
    this.#turn++;
    this.#unsubscribe();
  }

  /** @param {Promise<Sessions[K]>} coming */
  async #takeUp(coming) {
    this.#leave();
    const turn = this.#turn;
    this.session = null;
    this.problem = "";
    this.changed();
    const timer = setTimeout(() => {
      this.#isSlow = turn === this.#turn;
      if (this.#isSlow) this.changed();
    }, SLOW_MS);
    try {
      const session = await coming.finally(() => {
        clearTimeout(timer);
        this.#isSlow = false;
      });
      if (turn === this.#turn) this.#watch(session);
    } catch (error) {
      if (turn === this.#turn && this.#shown) this.#watch(this.#shown);
      if (turn === this.#turn) throw error;
    }
    return turn === this.#turn;
  }

  /** @param {Sessions[K]} session */
  #watch(session) {
    this.session = this.#shown = session;
    // An attempt belongs to its challenge's page, and is not the game to come back to.
    if (!session.game.challenge) {
      lastSessions.set(this.kind, session);
      for (const store of [inTab, inBrowser]) store.save(`current-${this.kind}`, session.game.id);
    }
    rememberIfGuest(session);
    let { pending } = session;
    this.#unsubscribe = session.subscribe((error) => {
      if (session.isOver) rememberIfGuest(session);
      if (session.pending.length > pending.length) {
        this.problem = "";
        notePlayedInThisTab(session.game.id);
      }
      pending = session.pending;
      if (error) this.showError(error);
      else this.changed();
    });
    this.changed();
  }
}

/**
 * A replaced game would otherwise run for ever. The daily has no second attempt, and a paused game
 * was put by on purpose, so those stay.
 * @param {import("../client.js").Session<any, any>} session
 */
async function giveUp(session) {
  const { id, difficulty, status } = session.game;
  if (
    session.isOver ||
    difficulty === "daily" ||
    status === "paused" ||
    wasLastPlayedInAnotherTab(id)
  )
    return;
  // If this fails, My games still lists the game.
  await session.resign().then(
    () => rememberIfGuest(session),
    () => {},
  );
}
