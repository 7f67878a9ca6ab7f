/** The cards that choose a level, each with a sample and its best times. */

import { account } from "../app/account.js";
import { client } from "../app/api.js";
import { LEVELS_BY_KIND } from "../app/catalogue.js";
import { fill, h } from "../app/dom.js";
import { duration, title } from "../app/format.js";
import { playerLink } from "../app/links.js";
import { cardFace } from "./cards.js";

/** @param {(difficulty: string) => void} choose */
export function levelCards(choose) {
  const cards = Object.entries(LEVELS_BY_KIND.memory).map(([name, { pairs, faces }]) => {
    const about = `${pairs} pairs`;
    const sample = [0, 0.3, 0.55].map((along) => faces[Math.floor(along * faces.length)]);
    const samples = h("span", { class: "sample", "aria-hidden": "true" }, ...sample.map(cardFace));
    const choice = h(
      "button",
      { click: () => choose(name) },
      samples,
      h("b", {}, title(name)),
      about,
    );
    return h("section", { class: "panel level" }, choice, bestTimes(name));
  });
  return h("div", { class: "levels" }, ...cards);
}

/** @param {string} level */
export function bestTimes(level) {
  const list = h("ol");
  const own = h("p", { class: "note" });
  client
    .leaderboard(/** @type {import("../client.js").Leaderboard["name"]} */ (`memory-${level}`), {
      limit: 3,
    })
    .then(
      ({ results }) => {
        const rows = results.map((row) =>
          h("li", {}, playerLink(row.player), ` ${duration(row.time_ms)}`),
        );
        if (rows.length > 0) fill(list, ...rows);
        else list.replaceWith(h("p", { class: "note" }, "None yet. Be the first!"));
      },
      () => list.replaceWith(h("p", { class: "note" }, "They could not be loaded.")),
    );
  ownBest(level).then(
    (ms) => ms === null || own.append(`Your best: ${duration(ms)}`),
    () => {},
  );
  return h("div", { class: "best-times" }, h("h3", {}, "Best times"), list, own);
}

/** @param {string} level @returns {Promise<number | null>} */
async function ownBest(level) {
  const user = await account.check();
  if (!user) return null;
  const { levels } = await client.player(user.username);
  return levels.find(({ name }) => name === `memory-${level}`)?.best_time_ms ?? null;
}
