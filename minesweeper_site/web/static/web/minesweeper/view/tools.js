/** The buttons that are used during a game. */

import { button, h, setPressed } from "../../app/dom.js";
import { loadSettings, saveSettings } from "../state/settings.js";

export class Tools {
  #flagSwitch = button(
    "Flag",
    () => {
      saveSettings({ tapsFlag: !loadSettings().tapsFlag });
      this.#showSwitch();
    },
    { class: "flag-switch" },
  );
  #odds = button("Mine chances", () => this.#coach.toggleOdds());
  #helpers = [
    button("Hint", () => this.#coach.explain()),
    this.#odds,
    button("Flag a mine", () => this.#coach.playFor("mine")),
    button("Open a safe cell", () => this.#coach.playFor("square")),
  ];
  #coach;

  /** @param {import("../state/coach.js").Coach} coach @param {HTMLElement} pauseButton */
  constructor(coach, pauseButton) {
    this.#coach = coach;
    this.element = h("div", { class: "tools" }, this.#flagSwitch, ...this.#helpers, pauseButton);
  }

  /** @param {boolean} isPlaying */
  show(isPlaying) {
    for (const helper of this.#helpers) helper.disabled = !isPlaying;
    setPressed(this.#odds, this.#coach.showsOdds);
    this.#showSwitch();
  }

  #showSwitch() {
    setPressed(this.#flagSwitch, loadSettings().tapsFlag);
  }
}
