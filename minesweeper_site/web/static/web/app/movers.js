/** Which tab last played each game, so that a restart in one tab never ends another's game. */

import { inBrowser, inTab } from "./storage.js";

const GAMES_KEPT = 20;
const thisTab = inTab.load("name", Math.random());
inTab.save("name", thisTab);

/** @param {string} id */
export function playHere(id) {
  const [latest] = movers();
  if (latest?.id === id && latest.tab === thisTab) return;
  const earlier = movers().filter((mover) => mover.id !== id);
  inBrowser.save("movers", [{ id, tab: thisTab }, ...earlier].slice(0, GAMES_KEPT));
}

/** @param {string} id */
export function isAnotherTabs(id) {
  return movers().some((mover) => mover.id === id && mover.tab !== thisTab);
}

/** @returns {{id: string, tab: number}[]} */
function movers() {
  return inBrowser.load("movers", []);
}
