/** What a finished game means for the hall of fame. */

import { h } from "./dom.js";
import { address } from "./router.js";

/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  custom_board: "it is a custom board",
  custom_rules: "it uses house rules",
  hint: "you took a hint",
  paused: "it was paused",
  late: "its day has passed",
  batched: "all its moves arrived at once",
};

/** @param {import("../client.js").Game} game */
export function whyUnranked({ unranked_reason }) {
  return `Unranked: ${WHY_UNRANKED[unranked_reason ?? ""]}.`;
}

/** @param {import("../client.js").Game} game A won game. */
export function standing(game) {
  const { score } = game;
  if (!game.ranked) return h("p", {}, whyUnranked(game));
  if (!game.owner) {
    const link = (/** @type {string} */ page, /** @type {string} */ text) =>
      h("a", { href: address(page, { next: location.hash }) }, text);
    const keep = " within a day to put this time in the hall of fame.";
    return h("p", {}, link("register", "Register"), " or ", link("login", "log in"), keep);
  }
  if (!score) return null;
  if (score.status === "held") return h("p", {}, "So fast that an admin will look at it first.");
  const href = address("fame", { board: score.leaderboard, around: "me" });
  const lead = score.personal_best ? "A personal best! You are " : "Your best is ";
  return h("p", {}, lead, h("a", { href }, `number ${score.rank}`), " in the hall of fame.");
}

/** @param {Record<string, string>} figures */
export function figureList(figures) {
  const entries = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, ...entries);
}
