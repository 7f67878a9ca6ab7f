/** The buttons that are used during a game. */

import { button, h, setPressed } from "../../app/dom.js";
import { loadSettings, saveSettings } from "../state/settings.js";

export function flagSwitch() {
  const toggle = button("Flag", () => saveSettings({ tapsFlag: !loadSettings().tapsFlag }), {
    class: "flag-switch",
  });
  const show = () => setPressed(toggle, loadSettings().tapsFlag);
  toggle.addEventListener("click", show);
  show();
  return { element: toggle, show };
}

export class Tools {
  #flagSwitch = flagSwitch();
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
    this.element = h(
      "div",
      { class: "tools" },
      this.#flagSwitch.element,
      ...this.#helpers,
      pauseButton,
    );
  }

  /** @param {boolean} isPlaying */
  show(isPlaying) {
    for (const helper of this.#helpers) helper.disabled = !isPlaying;
    setPressed(this.#odds, this.#coach.showsOdds);
    this.#flagSwitch.show();
  }
}
