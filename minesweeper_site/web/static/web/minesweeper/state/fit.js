/** How large to draw the cells, in whole pixels so that every grid line is sharp. */

export const LARGEST_CELL = 64;
const SMALLEST_CELL = 3;
const LARGEST_FITTED = 40;
/** Below these, scrolling is easier than aiming. */
const [EASY_TO_CLICK, EASY_TO_TAP] = [16, 20];
const WHEN_SCROLLING = 26;
const SCROLLBAR = 16;

/**
 * @param {import("./settings.js").Settings["cellSize"]} setting
 * @param {{across: number, down: number}} cells
 * @param {{width: number, height: number}} room
 * @param {boolean} isTouch
 */
export function cellSize(setting, { across, down }, { width, height }, isTouch) {
  if (typeof setting === "number") return setting;
  const whole = Math.floor(Math.min(width / across, height / down, LARGEST_FITTED));
  if (setting === "fit") return Math.max(whole, SMALLEST_CELL);
  if (whole >= (isTouch ? EASY_TO_TAP : EASY_TO_CLICK)) return whole;
  // Scrolling one way is much easier than both, so a board that can just fit across does.
  const fitsAcross = Math.floor((width - (isTouch ? 0 : SCROLLBAR)) / across);
  if (fitsAcross < EASY_TO_CLICK) return WHEN_SCROLLING;
  return fitsAcross - whole <= 2 ? whole : Math.min(fitsAcross, WHEN_SCROLLING);
}
