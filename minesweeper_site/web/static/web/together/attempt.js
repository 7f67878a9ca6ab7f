/** A player's own board in a challenge, with everyone's progress beside it. */

import { client } from "../app/api.js";
import { CurrentGame } from "../app/current-game.js";
import { confirm, helpButton } from "../app/dialog.js";
import { button, h, setAttribute, setText } from "../app/dom.js";
import { duration } from "../app/format.js";
import { clockOf } from "../app/game-controls.js";
import { Play } from "../minesweeper/state/play.js";
import { Console } from "../minesweeper/view/console.js";
import { howToPlay } from "../minesweeper/view/help.js";
import { openSettings } from "../minesweeper/view/settings.js";
import { flagSwitch } from "../minesweeper/view/tools.js";
import { Standings } from "./standings.js";
import { nameOf } from "./words.js";

const COUNTDOWN_TICK_MS = 20;
const RETRY_MS = 100;

export class Attempt {
  #current = new CurrentGame("minesweeper", { client, ask: confirm, changed: () => this.draw() });
  #play = new Play(this.#current);
  #standings = new Standings();
  #message = h("p", { class: "message", role: "status" });
  #countdown = h("div", { class: "pause-cover countdown", role: "timer" });
  #giveUp = button("Give up", () => this.#resign());
  #openedAt = Number.NEGATIVE_INFINITY;
  #console;
  #watch;
  #entry;

  /**
   * @param {import("./watch.js").Watch} watch
   * @param {{entry: number, game: string}} own
   * @param {AbortSignal} signal
   * @param {HTMLElement[]} moreTools
   */
  constructor(watch, { entry, game }, signal, moreTools) {
    this.#watch = watch;
    this.#entry = entry;
    const [play, redraw] = [this.#play, () => this.draw()];
    this.#console = new Console({
      play,
      clock: clockOf(this.#current, signal),
      face: h("span"),
      redraw,
      signal,
    });
    const { viewport } = this.#console;
    viewport.element.append(this.#countdown);
    const settings = button("Settings", () => openSettings(() => viewport.resetSize()), {
      class: "quiet",
    });
    const tools = h("div", { class: "tools" }, flagSwitch().element, this.#giveUp, ...moreTools);
    this.element = h(
      "div",
      { class: "sweeper attempt" },
      h(
        "div",
        { class: "row level-bar" },
        h("h1", {}, h("bdi", {}, nameOf(watch.challenge))),
        settings,
        helpButton(howToPlay),
      ),
      viewport.room,
      this.#console.element,
      h("div", { class: "dock" }, tools, this.#message, this.#standings.element),
    );
    const ticker = setInterval(() => this.#countdown.hidden || this.draw(), COUNTDOWN_TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.#current.follow(signal);
    this.#current.resume(game).catch(this.#current.showError);
  }

  draw() {
    const { session } = this.#current;
    const game = session?.game;
    const { challenge, msToStart } = this.#watch;
    const isCountingDown = msToStart !== null && msToStart > 0;
    // Too early by a hair is refused, and comes back here to be sent again.
    const isDue = msToStart !== null && !isCountingDown && game?.status === "ready";
    if (isDue) this.#current.problem = "";
    if (isDue && game.start && session?.pending.length === 0 && this.#mayOpen())
      return this.#play.open(game.start);

    this.#countdown.hidden = !isCountingDown && Boolean(game);
    setText(this.#countdown, isCountingDown ? String(Math.ceil(msToStart / 1000)) : "");
    const isToBegin = game?.status === "ready" && game.start && challenge.mode === "anytime";
    this.#console.draw(game, isToBegin && game.start ? [[game.start, "safe"]] : []);
    setAttribute(this.element, "data-status", game?.status ?? "loading");
    this.#giveUp.disabled = game?.status !== "playing";
    setText(this.#message, this.#current.notice || this.#news());
    this.#standings.draw(challenge, this.#entry);
  }

  /** Not too often, so that a refusal never becomes a flood of requests. */
  #mayOpen() {
    if (performance.now() - this.#openedAt < RETRY_MS) return false;
    this.#openedAt = performance.now();
    setTimeout(() => this.element.isConnected && this.draw(), RETRY_MS + 1);
    return true;
  }

  #news() {
    const game = this.#current.session?.game;
    const { standings, mode } = this.#watch.challenge;
    const rank = standings.find(({ entry }) => entry === this.#entry)?.rank;
    if (game?.status === "won")
      return `You cleared it in ${duration(game.time_ms)}. The results come at the close.`;
    if (game?.status === "lost") return "You are out. The whole board is shown at the close.";
    if (game?.status === "playing") return `You are number ${rank} of ${standings.length}.`;
    return mode === "race"
      ? "Get ready. The first cell opens for you."
      : "Open the ring to start your clock.";
  }

  async #resign() {
    if (!(await confirm("Give up?", "You get no second attempt.", "Give up"))) return;
    await this.#current.session?.resign().catch(this.#current.showError);
  }
}
