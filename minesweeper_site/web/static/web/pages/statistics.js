/** How a player is getting on at one list. */

import { client } from "../app/api.js";
import { leaderboardCalled } from "../app/catalogue.js";
import { barChart, chart, lineChart } from "../app/charts.js";
import { figureList, h, table, tableRow } from "../app/dom.js";
import { day, duration, percent, title } from "../app/format.js";
import { playerLink, replayLink, tabs } from "../app/links.js";
import { address } from "../app/router.js";
import { gameOfKind } from "../games.js";
import { playerAndLevels } from "./player.js";

/** @import {Day, Statistics} from "../client.js" */

/** @type {import("../app/router.js").Page} */
export async function statisticsPage({ query, signal }) {
  const { player, levels } = await playerAndLevels(query.get("name") ?? "", signal);
  const { username } = player;
  const mostPlayed = [...player.levels].sort((a, b) => b.played - a.played)[0];
  const level = player.levels.find(({ name }) => name === query.get("board")) ?? mostPlayed;
  const found = await client.statistics(username, level.name, { signal });
  const { kind, route } = gameOfKind(leaderboardCalled(level.name).kind);
  const offered = player.levels.filter((each) => each === level || levels.includes(each));
  const isEmpty = found.played === 0 && found.best_ms === null;
  return h(
    "div",
    { class: "page statistics" },
    h("h1", {}, "Statistics of ", playerLink(username)),
    tabs(
      "List",
      offered.map(({ name }) => [
        title(name),
        address("stats", { name: username, board: name }),
        name === level.name,
      ]),
    ),
    isEmpty
      ? h(
          "p",
          { class: "panel empty" },
          "No games here yet. ",
          h("a", { href: address(route) }, "Play one"),
        )
      : headline(found, level.name === "daily"),
    found.records.length > 0 && records(found, kind),
    found.days.length > 0 && days(found.days),
  );
}

/** @param {Statistics} found @param {boolean} isDaily */
function headline(found, isDaily) {
  const { played, won, recent, best_ms, best_bbbv_per_second, best_efficiency, faster_than } =
    found;
  return h(
    "section",
    { class: "panel" },
    figureList({
      ...(best_ms !== null && { "Best time": duration(best_ms) }),
      ...(faster_than && { "Faster than": `${Math.floor(100 * faster_than)}% of players` }),
      ...(played > 0 && { Won: `${won} of ${played}` }),
      ...(played > 0 && {
        [`Of the last ${recent.played}`]: `${percent(recent.won / recent.played)} won`,
      }),
      Streak: String(found.streak),
      "Longest streak": String(found.best_streak),
      ...(best_bbbv_per_second && { "Best 3BV/s": best_bbbv_per_second.toFixed(2) }),
      ...(best_efficiency && { "Best efficiency": percent(best_efficiency) }),
    }),
    h(
      "p",
      { class: "note" },
      `A streak is ranked wins ${isDaily ? "on days " : ""}in a row.`,
      best_efficiency !== null &&
        " 3BV is the fewest clicks that clear a board with no flags, and efficiency is 3BV for each click made.",
    ),
  );
}

/** @param {Statistics} found @param {import("../client.js").Kind} kind */
function records({ records }, kind) {
  const points = records.map(({ achieved_at, time_ms }) => timeOn(achieved_at, time_ms));
  const rows = records.map(({ achieved_at, time_ms, game }) =>
    tableRow(day(achieved_at), replayLink(kind, game, duration(time_ms)) ?? duration(time_ms)),
  );
  return chart("Personal bests", lineChart(points, " s"), table(["Day", "Time"], rows.reverse()));
}

/** @param {Day[]} list */
function days(list) {
  const bars = list.map(({ date, played, won }) => {
    return { at: date, value: played, part: won, label: `${day(date)}: won ${won} of ${played}` };
  });
  const bests = list.flatMap(({ date, best_ms }) =>
    best_ms === null ? [] : [timeOn(date, best_ms)],
  );
  const rows = list.map(({ date, played, won, best_ms }) =>
    tableRow(day(date), `${won} of ${played}`, best_ms === null ? "–" : duration(best_ms)),
  );
  const drawings = h(
    "div",
    { class: "charts" },
    h("h3", {}, "Games on each day of play, with the wins filled in"),
    barChart(bars),
    bests.length > 0 && h("h3", {}, "The best time of each day"),
    bests.length > 0 && lineChart(bests, " s"),
  );
  return chart("Days", drawings, table(["Day (UTC)", "Won", "Best"], rows.reverse()));
}

/** @param {string} at @param {number} ms */
function timeOn(at, ms) {
  return { at, value: ms / 1000, label: `${day(at)}: ${duration(ms)}` };
}
