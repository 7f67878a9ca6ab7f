/** The window onto a board: it sizes the cells, scrolls, zooms, and shows where there is more. */

import { h } from "../../app/dom.js";
import { cellSize, LARGEST_CELL } from "../state/fit.js";
import { loadSettings } from "../state/settings.js";
import { Board, UPRIGHT_PHONE } from "./board.js";

/**
 * @import {Cell} from "../state/cells.js"
 * @import {Point} from "../state/touch.js"
 */

const TOUCH_SCREEN = matchMedia("(pointer: coarse)");
/** In cells. A hint's numbers are seldom farther away. */
const SURROUNDINGS = 3;

export class Viewport {
  board = new Board();
  scroller = h("div", { class: "minefield-scroller" }, this.board.grid);
  #edges = ["top", "right", "bottom", "left"].map((side) => h("i", { class: `more ${side}` }));
  element = h("div", { class: "viewport" }, this.scroller, ...this.#edges);
  /** Unseen. The page's styles make it as large as the board may be. */
  room = h("div", { class: "room" });
  /** @type {number | null} Set by a pinch, and kept until the board or the setting changes. */
  #zoomed = null;
  #size = 0;
  /** @type {Cell[]} Kept in view as the layout changes, until the player takes over. */
  #subjects = [];

  /** @param {AbortSignal} signal @param {() => void} redraw For when the phone is turned. */
  constructor(signal, redraw) {
    const onRoom = new ResizeObserver(() => this.#fit());
    // A frame later, since a change made while the browser is reporting sizes is an error.
    const onWindow = new ResizeObserver(() => requestAnimationFrame(() => this.#settle()));
    onRoom.observe(this.room);
    onWindow.observe(this.scroller);
    signal.addEventListener("abort", () => {
      onRoom.disconnect();
      onWindow.disconnect();
    });
    this.scroller.addEventListener("scroll", () => this.#showEdges());
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      this.scroller.addEventListener(type, () => this.pointOut([]), { passive: true });
    }
    UPRIGHT_PHONE.addEventListener("change", redraw, { signal });
  }

  get canPan() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.scroller;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  /** @param {import("./board.js").Picture} picture */
  draw(picture) {
    if (!this.board.draw(picture)) return;
    this.scroller.scrollTo(0, 0);
    this.resetSize();
  }

  resetSize() {
    this.#zoomed = null;
    this.#fit();
  }

  /** Null where the board is not to be seen. @param {Point} point */
  cellAt(point) {
    const { left, top } = this.scroller.getBoundingClientRect();
    const [x, y] = [point.x - Math.round(left), point.y - Math.round(top)];
    const { clientWidth, clientHeight } = this.scroller;
    return x >= 0 && x < clientWidth && y >= 0 && y < clientHeight
      ? this.board.cellAt(point)
      : null;
  }

  /** Brings cells into view. If they cannot all be seen, the last is. @param {Cell[]} cells */
  pointOut(cells) {
    this.#subjects = cells;
    if (cells.length > 0) this.#settle();
  }

  /** @param {Point} by How far the finger moved. */
  pan({ x, y }) {
    this.scroller.scrollBy(-x, -y);
  }

  /** @param {number} factor @param {Point} around The point that stays under the fingers. */
  zoom(factor, around) {
    const before = this.board.grid.getBoundingClientRect();
    const wanted = (this.#zoomed ?? this.#size) * factor;
    this.#zoomed = Math.min(Math.max(wanted, this.#sizeFor("fit")), LARGEST_CELL);
    this.#fit();
    const after = this.board.grid.getBoundingClientRect();
    const growth = after.width / before.width;
    this.scroller.scrollBy(
      after.left + (around.x - before.left) * growth - around.x,
      after.top + (around.y - before.top) * growth - around.y,
    );
  }

  /** @param {import("../state/settings.js").Settings["cellSize"]} setting */
  #sizeFor(setting) {
    const room = this.room.getBoundingClientRect();
    return cellSize(setting, this.board.shape, room, TOUCH_SCREEN.matches);
  }

  #fit() {
    this.#size = Math.round(this.#zoomed ?? this.#sizeFor(loadSettings().cellSize));
    this.board.grid.style.setProperty("--cell", `${this.#size}px`);
    requestAnimationFrame(() => this.#settle());
  }

  #settle() {
    for (const [row, col] of this.#subjects) {
      const [x, y] = this.board.isTurned ? [row, col] : [col, row];
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
      this.scroller.scrollTo(
        scrollToShow(x, this.#size, scrollLeft, clientWidth),
        scrollToShow(y, this.#size, scrollTop, clientHeight),
      );
    }
    this.#showEdges();
  }

  #showEdges() {
    const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller;
    const toRight = scrollWidth - clientWidth - scrollLeft;
    const beyond = [scrollTop, toRight, scrollHeight - clientHeight - scrollTop, scrollLeft];
    this.#edges.forEach((edge, side) => {
      edge.hidden = beyond[side] < 2;
    });
  }
}

/**
 * Along one axis: the nearest place to scroll to at which a cell and its surroundings show.
 * @param {number} index @param {number} size @param {number} scrolled @param {number} visible
 */
function scrollToShow(index, size, scrolled, visible) {
  const margin = Math.min(SURROUNDINGS * size, (visible - size) / 2);
  const [least, most] = [(index + 1) * size + margin - visible, index * size - margin];
  return Math.min(Math.max(scrolled, least), most);
}
