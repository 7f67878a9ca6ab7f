/** The board under its counter, face and clock, taking the player's input. */

import { fromTemplate, h, setAttribute, setText } from "../../app/dom.js";
import { find } from "../state/cells.js";
import { listen } from "./input.js";
import { Viewport } from "./viewport.js";

/**
 * @import {MinesweeperGame} from "../../client.js"
 * @import {Light} from "../state/lesson.js"
 */

export class Console {
  #counter = h("span", { class: "readout", role: "img" });
  /** The cells last pointed out, so that they are brought into view only once. */
  #pointedOut = "";
  #face;
  #play;
  #presses;

  /**
   * @param {{play: import("../state/play.js").Play, clock: HTMLElement, face: HTMLElement,
   *   redraw: () => void, signal: AbortSignal}} parts
   */
  constructor({ play, clock, face, redraw, signal }) {
    this.#play = play;
    this.#face = face;
    this.viewport = new Viewport(signal, redraw);
    clock.className = "readout";
    face.className = "face";
    face.append(fromTemplate("face"));
    const dials = h("div", { class: "dials" }, this.#counter, face, clock);
    this.element = h("div", { class: "console" }, dials, this.viewport.element);
    this.#presses = listen({ frame: this.element, viewport: this.viewport, play, redraw, signal });
  }

  /** The first light is the one to look at. @param {MinesweeperGame | undefined} game @param {Light[]} lights @param {number[][]} [odds] */
  draw(game, lights, odds) {
    const { isLive, minesLeft } = this.#play;
    const presses = isLive ? this.#presses() : [];
    const cells = this.#play.pressed(presses);
    this.viewport.draw({ cells, lights, odds });
    this.#pointOut(
      game,
      [lights[0]?.[0], game?.finished_at ? find(cells, "X") : null].filter((cell) => !!cell),
    );

    const mood = game?.finished_at ? game.status : presses.length ? "tense" : "calm";
    setAttribute(this.#face, "data-mood", mood);
    setText(this.#counter, String(minesLeft));
    setAttribute(
      this.#counter,
      "aria-label",
      `${minesLeft} ${minesLeft === 1 ? "mine" : "mines"} left`,
    );
  }

  /** @param {MinesweeperGame | undefined} game @param {import("../state/cells.js").Cell[]} cells */
  #pointOut(game, cells) {
    if (this.#pointedOut === `${game?.id} ${cells}`) return;
    this.#pointedOut = `${game?.id} ${cells}`;
    this.viewport.pointOut(cells);
    if (cells.length > 0 && this.#play.isLive) {
      this.viewport.board.elementOf(cells[0]).focus({ preventScroll: true });
    }
  }
}
