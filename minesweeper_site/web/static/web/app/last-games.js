/** The game of each kind that a tab, or the browser, comes back to. */

import { inBrowser, inTab } from "./storage.js";

/** @param {string} kind @param {typeof inTab} store */
export function lastGame(kind, store) {
  return store.load(`current-${kind}`, "");
}

/** @param {string} kind @param {string | null} id */
export function noteLastGame(kind, id) {
  for (const store of [inTab, inBrowser]) store.save(`current-${kind}`, id);
}
