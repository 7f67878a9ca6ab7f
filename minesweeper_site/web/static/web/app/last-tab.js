/** Which tab last played each game, so that a restart in one tab never ends another's game. */

import { inBrowser, inTab } from "./storage.js";

const GAMES_KEPT = 20;
const thisTab = inTab.load("name", Math.random());
inTab.save("name", thisTab);

/** @param {string} id */
export function notePlayedInThisTab(id) {
  const [latest] = lastTabs();
  if (latest?.id === id && latest.tab === thisTab) return;
  const earlier = lastTabs().filter((each) => each.id !== id);
  inBrowser.save("movers", [{ id, tab: thisTab }, ...earlier].slice(0, GAMES_KEPT));
}

/** @param {string} id */
export function wasLastPlayedInAnotherTab(id) {
  return lastTabs().some((each) => each.id === id && each.tab !== thisTab);
}

/** @returns {{id: string, tab: number}[]} */
function lastTabs() {
  return inBrowser.load("movers", []);
}
