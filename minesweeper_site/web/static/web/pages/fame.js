/** The hall of fame. */

import { client, get } from "../app/api.js";
import { button, fill, h, table, tableRow } from "../app/dom.js";
import { day, duration, playerLink, replayLink, tabs, title } from "../app/format.js";
import { address } from "../app/router.js";
import { ApiError } from "../client.js";
import { GAMES, gameRankedOn } from "../games.js";

/**
 * @typedef {{rank: number, player: string, time_ms: number, game: string | null,
 *   achieved_at: string}} Row
 */

const FAMILIES = Object.fromEntries(GAMES.flatMap((game) => Object.entries(game.leaderboards)));
const PERIODS = { all: "All time", week: "This week", day: "Today" };
const PAGE_SIZE = "20";

/** @type {import("../app/router.js").Page} */
export async function famePage({ query }) {
  const choice = {
    board: query.get("board") ?? "beginner",
    period: query.get("period") ?? "all",
    around: (client.user && query.get("around")) || "",
  };
  const { board, period, around } = choice;
  const family =
    Object.values(FAMILIES).find((boards) => boards.includes(board)) ?? FAMILIES.Classic;
  /** @param {string} label @param {keyof typeof choice} key @param {string[][]} options */
  const picker = (label, key, options) =>
    tabs(
      label,
      options.map(([value, text]) => [
        text,
        address("fame", { ...choice, [key]: value }),
        value === choice[key],
      ]),
    );
  const sameLevel = (/** @type {string[]} */ boards) => boards[family.indexOf(board)] ?? boards[0];
  const levelName = (/** @type {string} */ name) => title(name.replace(/^memory-|-no-guess$/, ""));

  const list = h("div", { class: "panel" });
  /** @param {string} url */
  async function showPage(url) {
    const page = await get(url);
    const turn = (/** @type {string} */ label, /** @type {string | null} */ link) =>
      button(label, () => link && showPage(link), { disabled: !link });
    const count = `${page.players.toLocaleString()} player${page.players === 1 ? "" : "s"}`;
    const pager = h(
      "p",
      { class: "row" },
      turn("Previous", page.previous),
      count,
      turn("Next", page.next),
    );
    if (page.results.length > 0) fill(list, ranking(board, page.results), pager);
    else fill(list, h("p", { class: "empty" }, "Nobody is here yet. Win a game to be the first."));
  }

  const filters = new URLSearchParams({ period, limit: PAGE_SIZE });
  if (around && client.user) filters.set("around", client.user.username);
  await showPage(`/api/leaderboards/${encodeURIComponent(board)}?${filters}`).catch((error) => {
    if (!(around && error instanceof ApiError && error.status === 404)) throw error;
    fill(list, h("p", { class: "empty" }, "You have no win on this list yet."));
  });

  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Hall of fame"),
    h(
      "div",
      { class: "row filters" },
      picker(
        "Game",
        "board",
        Object.entries(FAMILIES).map(([name, boards]) => [sameLevel(boards), name]),
      ),
      family.length > 1 &&
        picker(
          "Level",
          "board",
          family.map((name) => [name, levelName(name)]),
        ),
      board !== "daily" && picker("Period", "period", Object.entries(PERIODS)),
      client.user &&
        picker("Place", "around", [
          ["", "Top"],
          ["me", "Around me"],
        ]),
    ),
    list,
  );
}

/** @param {string} board @param {Row[]} rows */
function ranking(board, rows) {
  const list = table(
    ["#", "Player", "Time", "Date", ""],
    rows.map(({ rank, player, time_ms, achieved_at, game }) => {
      const cells = [String(rank), playerLink(player), duration(time_ms), day(achieved_at)];
      const row = tableRow(...cells, replayLink(gameRankedOn(board).kind, game));
      if (player === client.user?.username) row.setAttribute("aria-current", "true");
      return row;
    }),
  );
  list.classList.add("fourth-is-optional");
  return list;
}
