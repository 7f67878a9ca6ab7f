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
  #odds = button("Mine chances", () => this.#adviser.toggleOdds());
  #helpers = [
    button("Hint", () => this.#adviser.explain()),
    this.#odds,
    button("Flag a mine", () => this.#adviser.playFor("mine")),
    button("Open a safe cell", () => this.#adviser.playFor("square")),
  ];
  #adviser;

  /** @param {import("../state/adviser.js").Adviser} adviser @param {HTMLElement} pauseButton */
  constructor(adviser, pauseButton) {
    this.#adviser = adviser;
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
    setPressed(this.#odds, this.#adviser.showsOdds);
    this.#flagSwitch.show();
  }
}
