/** The hall of fame. Its whole state is in the address, so Back, a reload and a link all keep it. */

import { account } from "../app/account.js";
import { client, get } from "../app/api.js";
import { LEADERBOARDS, leaderboardCalled } from "../app/catalogue.js";
import { h, table, tableRow } from "../app/dom.js";
import { day, duration, title } from "../app/format.js";
import { playerLink, replayLink, tabs } from "../app/links.js";
import { DeadEnd, ifMissing } from "../app/messages.js";
import { address } from "../app/router.js";

/**
 * @import {LeaderboardRow} from "../client.js"
 * @typedef {Record<string, string>} Choice The address's query.
 */

const FAMILIES = [...new Set(LEADERBOARDS.map(({ family }) => family))];
const PERIODS = { all: "All time", week: "This week", day: "Today" };
const PAGE_SIZE = "20";
/** @type {Parameters<typeof ifMissing>} */
const NO_CLUB = [
  "There is no such club, or you are not in it.",
  ["The whole hall of fame", address("fame")],
];
const DAY_MS = 86_400_000;

/** @type {import("../app/router.js").Page} */
export async function famePage({ query, signal }) {
  /** @type {Choice} */
  const choice = { board: "beginner", period: "all", ...Object.fromEntries(query) };
  const { board, around, ...filters } = choice;
  const user = await account.check();
  const asked = new URLSearchParams({ ...filters, limit: PAGE_SIZE });
  const path = `/api/leaderboards/${encodeURIComponent(board)}`;
  const club =
    choice.club && (await client.club(choice.club, { signal }).catch(ifMissing(...NO_CLUB)));
  let note = "";
  const page = await get(
    `${path}?${asked}${around && user ? `&around=${encodeURIComponent(user.username)}` : ""}`,
    signal,
  )
    .catch((error) => {
      if (!(around && error.status === 404)) throw error;
      note = "You have no win on this list yet.";
      return get(`${path}?${asked}`, signal);
    })
    .catch((error) => {
      if (error.status !== 400 && error.status !== 404) throw error;
      throw new DeadEnd("That list does not exist, or its link is cut short.", [
        "The hall of fame",
        address("fame"),
      ]);
    });

  const nobody = choice.date
    ? "Nobody was on this list."
    : "Nobody is here yet. Win a game to be the first.";
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Hall of fame"),
    club &&
      h(
        "p",
        {},
        "Among the members of ",
        h("a", { href: address("club", { id: club.id }) }, h("bdi", {}, club.name)),
      ),
    h("div", { class: "row filters" }, ...pickers({ ...choice, board: page.name })),
    page.date && calendar(choice, page),
    h(
      "div",
      { class: "panel" },
      note && h("p", { class: "note" }, note),
      page.results.length > 0
        ? ranking(page.name, page.results)
        : h("p", { class: "empty" }, nobody),
      page.players > 0 && pager(choice, page),
    ),
  );
}

/** The address of another list, from its top or around the player. @param {Choice} choice @param {Choice} changes */
function link(choice, changes) {
  const wanted = Object.entries({ ...choice, after: "", before: "", ...changes });
  return address("fame", Object.fromEntries(wanted.filter(([, value]) => value)));
}

/** @param {Choice} choice */
function pickers(choice) {
  const { board, period, date, no_flags, around, after, before } = choice;
  const shown = leaderboardCalled(board);
  const boardsOf = (/** @type {string} */ family) =>
    LEADERBOARDS.filter((each) => each.family === family);
  const hasFlags = (/** @type {typeof shown} */ { kind }) => kind === "minesweeper";
  /** @param {string} text @param {Choice} changes @param {unknown} isCurrent @returns {[string, string, boolean]} */
  const option = (text, changes, isCurrent) => [text, link(choice, changes), Boolean(isCurrent)];

  const families = FAMILIES.map((family) => {
    const [boards, isCurrent] = [boardsOf(family), family === shown.family];
    const other = boards[boardsOf(shown.family).indexOf(shown)] ?? boards[0];
    const keeps = { no_flags: hasFlags(other) ? no_flags : "", date: isCurrent ? date : "" };
    return option(family, { board: other.name, ...keeps }, isCurrent);
  });
  const levels = boardsOf(shown.family).map(({ name, level }) =>
    option(title(level), { board: name }, name === board),
  );
  const periods = Object.entries(PERIODS).map(([name, text]) =>
    option(text, { period: name, date: "" }, name === period && !date),
  );
  const isPaged = after || before;
  const places = [option("Top", { around: "" }, !around && !isPaged)];
  if (client.user) places.push(option("Around me", { around: "me" }, around));
  return [
    tabs("Game", families),
    levels.length > 1 && tabs("Level", levels),
    board !== "daily" && tabs("Period", periods),
    hasFlags(shown) &&
      tabs("Style", [
        option("Any style", { no_flags: "" }, !no_flags),
        option("No flags", { no_flags: "true" }, no_flags),
      ]),
    (client.user || isPaged) && tabs("Place", places),
  ];
}

/** Earlier and later days or weeks. @param {Choice} choice @param {{period: string, date: string}} page */
function calendar(choice, { period, date }) {
  const isoDay = (/** @type {number} */ ms) => new Date(ms).toISOString().slice(0, 10);
  const stride = period === "week" ? 7 * DAY_MS : DAY_MS;
  const [earlier, later] = [-stride, stride].map((ms) => isoDay(Date.parse(date) + ms));
  const today = isoDay(Date.now());
  const label = period === "week" ? "Week from" : "Day";
  const picker = h("input", { type: "date", value: date, min: "2000-01-01", max: today });
  picker.addEventListener("change", () => {
    if (picker.value && picker.validity.valid)
      location.hash = link(choice, { period, date: picker.value });
  });
  return h(
    "p",
    { class: "row filters" },
    h("label", {}, `${label} (UTC) `, picker),
    h("a", { href: link(choice, { period, date: earlier }) }, `Earlier ${period}`),
    later <= today && h("a", { href: link(choice, { period, date: later }) }, `Later ${period}`),
  );
}

/** @param {Choice} choice @param {{players: number, next: string | null, previous: string | null}} page */
function pager(choice, { players, next, previous }) {
  /** @param {string} text @param {string | null} url */
  const turn = (text, url) => {
    if (!url) return h("button", { disabled: true }, text);
    const { limit: _, ...place } = Object.fromEntries(new URL(url).searchParams);
    return h("a", { class: "button", href: link(choice, { around: "", ...place }) }, text);
  };
  const count = `${players.toLocaleString()} player${players === 1 ? "" : "s"}`;
  return h("p", { class: "row" }, turn("Previous", previous), count, turn("Next", next));
}

/** @param {string} board @param {LeaderboardRow[]} rows */
function ranking(board, rows) {
  const hasPace = rows.some((row) => row.bbbv);
  const list = table(
    ["#", "Player", "Time", ...(hasPace ? ["3BV/s"] : []), "Date", ""],
    rows.map(({ rank, player, time_ms, bbbv, achieved_at, game }) => {
      const pace = hasPace ? [bbbv && time_ms ? ((1000 * bbbv) / time_ms).toFixed(2) : "–"] : [];
      const cells = [
        String(rank),
        playerLink(player),
        duration(time_ms),
        ...pace,
        day(achieved_at),
      ];
      const row = tableRow(...cells, replayLink(leaderboardCalled(board).kind, game));
      if (player === client.user?.username) row.setAttribute("aria-current", "true");
      return row;
    }),
  );
  list.classList.add("dated");
  return list;
}
