/** What a finished game means for the hall of fame. */

import { client } from "./api.js";
import { h } from "./dom.js";
import { duration } from "./format.js";
import { canBeClaimed } from "./guest-games.js";
import { playerLink } from "./links.js";
import { address, signInAddress } from "./router.js";

/** @type {Record<string, string>} */
const WHY_UNRANKED = {
  custom_board: "it is a custom board",
  custom_rules: "it uses house rules",
  hint: "you took a hint",
  paused: "it was paused",
  late: "its day has passed",
  challenge: "it was part of a challenge",
  batched: "all its moves arrived at once",
};

/** @param {import("../client.js").Game} game */
export function whyUnranked(game) {
  const isAgain = game.unranked_reason === "custom_board" && "start" in game && game.start;
  return `Unranked: ${isAgain ? "this board has been played before" : WHY_UNRANKED[game.unranked_reason ?? ""]}.`;
}

/** @param {import("../client.js").Game} game A won game. */
export function rankOfWin(game) {
  const { score } = game;
  if (!game.ranked) return h("p", {}, whyUnranked(game));
  if (!game.owner) return rankOfGuestsWin(game);
  if (!score) return h("p", {}, "An admin has hidden this time from the hall of fame.");
  if (score.status === "held") return h("p", {}, "So fast that an admin will look at it first.");
  if (game.owner !== client.user?.username)
    return h("p", {}, "Won by ", playerLink(game.owner), ".");
  const href = address("fame", { board: score.leaderboard, around: "me", ...dayOfDaily(game) });
  const best = score.personal_best ? "A personal best! You are " : "Your best is ";
  // A daily is the only attempt on its day's list, so it is always the best there.
  const lead = game.difficulty === "daily" ? "You are " : best;
  return h(
    "p",
    {},
    lead,
    h("a", { href }, `number ${score.rank}`),
    " in the hall of fame. ",
    progress(game.id, game.owner, score.leaderboard),
  );
}

/**
 * A link to the player's statistics, which comes to say what they hold of this win.
 * @param {string} id @param {string} name @param {string} board
 */
function progress(id, name, board) {
  const link = h("a", { href: address("stats", { name, board }) }, "Your statistics");
  const said = h("span", {}, link);
  client.statistics(name, board).then(
    ({ records, streak, best_streak }) => {
      const [before, latest] = records.slice(-2);
      if (latest?.game === id)
        said.prepend(`That is ${duration(before.time_ms - latest.time_ms)} faster. `);
      if (streak < 2) return;
      link.textContent = `${streak} wins in a row${streak === best_streak ? ", your longest streak" : ""}`;
    },
    () => {}, // The link alone will do.
  );
  return said;
}

/** A daily ranks on the UTC day that it was dealt. @param {import("../client.js").Game} game @returns {Record<string, string>} */
export function dayOfDaily({ difficulty, created_at }) {
  return difficulty === "daily" ? { date: created_at.slice(0, 10) } : {};
}

/** @param {import("../client.js").Game} game */
function rankOfGuestsWin(game) {
  if (!canBeClaimed(game))
    return h("p", {}, "This time is on no list, since it has no player's name.");
  if (client.user) return h("p", {}, "This win is on its way to your account.");
  const link = (/** @type {string} */ page, /** @type {string} */ text) =>
    h("a", { href: signInAddress(page) }, text);
  const keep = " within a day of this win to put it in the hall of fame.";
  return h("p", {}, link("register", "Register"), " or ", link("login", "log in"), keep);
}
