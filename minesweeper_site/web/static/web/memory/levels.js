/** The page that chooses a level. Each has a sample of its cards, and its best times. */

import { account } from "../app/account.js";
import { client } from "../app/api.js";
import { LEVELS_BY_KIND } from "../app/catalogue.js";
import { CurrentGame } from "../app/current-game.js";
import { confirm, helpButton } from "../app/dialog.js";
import { fill, h, setText } from "../app/dom.js";
import { duration, title } from "../app/format.js";
import { t, tn } from "../app/language.js";
import { playerLink } from "../app/links.js";
import { address, rewriteAddress } from "../app/router.js";
import { cardFace } from "./cards.js";
import { howToPlay } from "./help.js";

/** @param {AbortSignal} signal @param {string} [problem] */
export async function levelsPage(signal, problem = "") {
  const notice = h("p", { class: "error", role: "status" }, problem);
  const current = new CurrentGame("memory", { client, ask: confirm, changed: () => {} });
  current.follow(signal);
  await current.resume();
  current.changed = () => setText(notice, current.notice);
  const game = current.session?.isOver ? undefined : current.session?.game;

  /** @param {string} difficulty */
  async function choose(difficulty) {
    if (!(await current.mayReplace())) return;
    if (await current.start({ difficulty }).catch(current.showError))
      location.hash = address("memory");
  }

  rewriteAddress("memory", { levels: "" });
  return h(
    "div",
    { class: "play" },
    h("h1", {}, t("Memory")),
    game &&
      h(
        "a",
        { class: "button primary", href: address("memory", { id: game.id }) },
        t("Back to your game"),
      ),
    h("p", {}, t("Find all the pairs. Choose your cards:")),
    notice,
    levelCards(choose),
    helpButton(howToPlay),
  );
}

/** @param {(difficulty: string) => void} choose */
function levelCards(choose) {
  const cards = Object.entries(LEVELS_BY_KIND.memory).map(([name, { pairs, faces }]) => {
    const about = tn("{count} pair", "{count} pairs", pairs);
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
function bestTimes(level) {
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
        else list.replaceWith(h("p", { class: "note" }, t("None yet. Be the first!")));
      },
      () => list.replaceWith(h("p", { class: "note" }, t("They could not be loaded."))),
    );
  ownBest(level).then(
    (ms) => ms === null || own.append(t("Your best: {time}", { time: duration(ms) })),
    () => {},
  );
  return h("div", { class: "best-times" }, h("h3", {}, t("Best times")), list, own);
}

/** @param {string} level @returns {Promise<number | null>} */
async function ownBest(level) {
  const user = await account.check();
  if (!user) return null;
  const { levels } = await client.player(user.username);
  return levels.find(({ name }) => name === `memory-${level}`)?.best_time_ms ?? null;
}
