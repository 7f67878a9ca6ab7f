/** A button that lies over a board goes at the first click of two. The second must not be a move. */

const ECHO_MS = 500;
const ECHO_PIXELS = 24;

/** @type {MouseEvent | undefined} */
let last;

/** @param {HTMLElement} cover */
export function catchEchoes(cover) {
  cover.addEventListener("click", (event) => {
    last = event;
  });
}

/** @param {MouseEvent} press */
export function isEcho({ timeStamp, x, y }) {
  if (!last || timeStamp - last.timeStamp > ECHO_MS) return false;
  return Math.hypot(x - last.x, y - last.y) < ECHO_PIXELS;
}
