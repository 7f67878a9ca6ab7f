/**
 * A button that lies over a board, such as Resume, vanishes at the first click of a double click.
 * The second click would then land on the board and open a cell, so the board ignores it.
 */

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 24;

/** @type {MouseEvent | undefined} */
let last;

/** @param {HTMLElement} cover */
export function noteClicksOn(cover) {
  cover.addEventListener("click", (event) => {
    last = event;
  });
}

/** @param {MouseEvent} press */
export function repeatsAClickOnACover({ timeStamp, x, y }) {
  if (!last || timeStamp - last.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PIXELS;
}
