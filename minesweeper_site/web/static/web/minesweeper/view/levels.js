/** Choosing what to play. */

import { client } from "../../app/api.js";
import { openDialog } from "../../app/dialog.js";
import { button, h, setPressed } from "../../app/dom.js";
import { title } from "../../app/format.js";
import { address, signInAddress } from "../../app/router.js";
import { LEVELS } from "../state/options.js";
import { openCustom } from "./custom.js";

/** @import {MinesweeperGame, Options} from "../../client.js" */

export class LevelBar {
  #noGuess = h("input", { type: "checkbox" });
  /** @type {Record<string, HTMLElement>} */
  #buttons = {};
  #play;

  /**
   * @param {import("../state/play.js").Play} play
   * @param {(error: unknown) => void} showError
   * @param {...HTMLElement} extras They stand beside "No guessing".
   */
  constructor(play, showError, ...extras) {
    this.#play = play;
    const choose = (/** @type {Options} */ options) => play.start(options).catch(showError);
    for (const difficulty of Object.keys(LEVELS)) {
      this.#buttons[difficulty] = button(title(difficulty), () =>
        choose({ difficulty, no_guess: play.options.no_guess }),
      );
    }
    this.#buttons.daily = button("Daily", () =>
      client.user ? choose({ difficulty: "daily" }) : askToLogIn(),
    );
    this.#buttons.custom = button("Custom…", () => openCustom(play));
    this.#noGuess.addEventListener("change", () =>
      choose({ ...play.options, no_guess: this.#noGuess.checked }),
    );
    const group = { class: "tabs", role: "group", "aria-label": "Level" };
    this.element = h(
      "div",
      { class: "row level-bar" },
      h("div", group, ...Object.values(this.#buttons)),
      h("div", { class: "row" }, h("label", {}, this.#noGuess, " No guessing"), ...extras),
    );
  }

  /** @param {MinesweeperGame} [game] */
  show(game) {
    const own = this.#play.options;
    // A board that is played again belongs to no level.
    const level = game ? !game.start && game.difficulty : (own.difficulty ?? "custom");
    for (const [name, each] of Object.entries(this.#buttons)) setPressed(each, name === level);
    this.#noGuess.checked = Boolean(own.no_guess);
    this.#noGuess.disabled = level === "daily";
  }
}

function askToLogIn() {
  const link = h(
    "a",
    { href: signInAddress("login", address("", { daily: "" })) },
    "Log in or register",
  );
  openDialog(
    "The daily challenge",
    h("p", {}, link, " to play it. Each player gets one attempt a day."),
  );
}
