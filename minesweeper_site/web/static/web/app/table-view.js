/** What every game's page shows of its table: the clock, pausing, the keys and the address. */

import { ApiError } from "../client.js";
import { gameOfKind } from "../games.js";
import { button, h, setText } from "./dom.js";
import { catchEchoes } from "./echoes.js";
import { enterGrid } from "./grid.js";
import { keyName } from "./keys.js";
import { rewriteAddress, signInAddress } from "./router.js";

const TICK_MS = 50;

export class TableView {
  pauseButton = button("Pause", () => this.#table.togglePause());
  pauseCover = h(
    "div",
    { class: "pause-cover", hidden: true },
    button("Resume", () => this.#table.togglePause(), { class: "primary" }),
  );
  #table;

  /**
   * @param {import("./table.js").Table<any>} table
   * @param {AbortSignal} signal
   * @param {Record<string, () => unknown>} keys By `keyName`; `p` pauses.
   */
  constructor(table, signal, keys) {
    this.#table = table;
    this.clock = clockOf(table, signal);
    table.follow(signal);
    catchEchoes(this.pauseCover);
    document.addEventListener("visibilitychange", () => document.hidden || table.catchUp(), {
      signal,
    });

    /** @type {typeof keys} */
    const actions = { p: () => table.togglePause(), ...keys };
    /** @param {KeyboardEvent} event */
    const act = (event) => {
      const isTyping = /** @type {Element} */ (event.target).closest("dialog, select");
      if (!isTyping && !event.repeat) actions[keyName(event)]?.();
    };
    addEventListener("keydown", act, { signal });
  }

  /**
   * Takes up the game in the address. If that cannot be, it says why and calls `otherwise`.
   * @param {string | null} id
   * @param {() => unknown} [otherwise]
   */
  async resume(id, otherwise = () => {}) {
    try {
      if (!(await this.#table.resume(id))) await otherwise();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) return location.replace(signInAddress());
      if (error.status !== 404) return this.#table.showError(error);
      await otherwise();
      this.#table.problem ||= "That game is gone, or is another player's.";
      this.#table.changed();
    }
  }

  /** Call after every change. */
  update() {
    const game = this.#table.session?.game;
    const isPaused = game?.status === "paused";
    if (game) rewriteAddress(gameOfKind(this.#table.kind).route, { id: game.id });
    setText(this.pauseButton, isPaused ? "Resume" : "Pause");
    this.pauseButton.disabled = !isPaused && game?.status !== "playing";
    if (!isPaused && this.pauseCover.contains(document.activeElement)) {
      enterGrid(this.pauseCover.parentElement);
    }
    this.pauseCover.hidden = !isPaused;
  }
}

/** @param {import("./table.js").Table<any>} table @param {AbortSignal} signal */
export function clockOf(table, signal) {
  const clock = h("span", { role: "timer", "aria-label": "Seconds" }, "0");
  const tick = () => setText(clock, String(Math.floor((table.session?.timeMs ?? 0) / 1000)));
  const ticker = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  return clock;
}
