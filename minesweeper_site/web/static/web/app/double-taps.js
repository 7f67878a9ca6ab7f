/**
 * Makes two quick taps on a control act as one. The first may replace what is under the finger, so
 * the second is stopped at the window, whatever it lands on.
 */

const QUICK_MS = 400;
const NEAR_PIXELS = 24;
const CONTROLS = "a, button, summary, label, [type=checkbox], [role=grid]";
const CELL = "[role=gridcell]";

/** @typedef {{press: MouseEvent, control: Element, place: string}} Tap `place` is the control's. */

export function guardAgainstDoubleTaps() {
  guardPointer();
  guardKeys();
}

function guardPointer() {
  /** @type {Tap | null} */
  let tap = null;
  /** @type {(Tap & {liftedAt: number}) | null} */
  let last = null;
  let isMouse = false;
  let isRepeat = false;

  /** @param {MouseEvent} press @param {boolean} isQuick */
  function judge(press, isQuick) {
    isRepeat = isQuick && last !== null && repeats(last, press);
    const target = /** @type {Element} */ (press.target);
    const control = target.matches("dialog") ? target : target.closest(CONTROLS);
    tap = control && !isRepeat ? { press, control, place: placeOf(control) } : null;
    last = null;
  }

  capture("pointerdown", (press) => {
    isMouse = press.pointerType === "mouse";
    isRepeat = false;
    if (!isMouse) judge(press, press.timeStamp - (last?.liftedAt ?? 0) < QUICK_MS);
  });
  // A mouse's double click is as quick as its owner has set it to be.
  capture("mousedown", (press) => isMouse && judge(press, !press.button && press.detail % 2 === 0));
  capture("pointerup", (lift) => {
    last = tap && isNear(tap.press, lift) ? { ...tap, liftedAt: lift.timeStamp } : null;
  });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "mouseup"])) {
    capture(type, (event) => isRepeat && stop(event));
  }
  // A click that no pointer made is a key's, or a screen reader's.
  capture("click", (click) => isRepeat && click.detail > 0 && stop(click));
}

/** Quick taps on a grid that lies still are play, but for two on a cell that one tap turns. @param {Tap} first @param {MouseEvent} second */
function repeats({ press, control, place }, second) {
  if (!isNear(press, second)) return false;
  const [before, now] = [press, second].map(({ target }) => /** @type {Element} */ (target));
  const isOnOneGrid = control.matches("[role=grid]") && control.contains(now);
  if (!isOnOneGrid || placeOf(control) !== place) return true;
  return !control.hasAttribute("data-double-clicks") && before.closest(CELL) === now.closest(CELL);
}

/** Enter on a button may hand the focus to the board, where a second Enter would open a cell. */
function guardKeys() {
  /** @type {KeyboardEvent | null} */
  let last = null;
  let isRepeat = false;
  capture("keydown", (press) => {
    const isQuick = last?.key === press.key && press.timeStamp - last.timeStamp < QUICK_MS;
    isRepeat = isQuick && last?.target !== press.target;
    last = !isRepeat && ["Enter", " "].includes(press.key) ? press : null;
    if (isRepeat) stop(press);
  });
  capture("keyup", (release) => isRepeat && stop(release));
}

/** @template {keyof WindowEventMap} T @param {T} type @param {(event: WindowEventMap[T]) => unknown} listener */
function capture(type, listener) {
  addEventListener(type, listener, { capture: true });
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} one @param {MouseEvent} other */
function isNear(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) < NEAR_PIXELS;
}

/** @param {Element} element */
function placeOf(element) {
  return JSON.stringify(element.getBoundingClientRect());
}
