/** Games to resume and past attempts: a player's from the server, a guest's from this browser. */

import { client, get } from "../app/api.js";
import { button, h, table, tableRow } from "../app/dom.js";
import { day, duration, replayLink, tabs, title } from "../app/format.js";
import { guestGames } from "../app/guest-games.js";
import { address } from "../app/router.js";
import { gamesPath } from "../client.js";
import { GAMES, gameOfKind } from "../games.js";

/** @import {Game, Kind} from "../client.js" */

const HEADINGS = ["Level", "Result", "Time", "Date", ""];
const RESULTS = {
  ready: "Not begun",
  playing: "Running",
  paused: "Paused",
  won: "Won",
  lost: "Lost",
};

/** @type {import("../app/router.js").Page} */
export async function myGamesPage({ query }) {
  const { kind } = gameOfKind(query.get("kind"));
  const { unfinished, past, next } = await (client.user ? playersGames(kind) : guestsGames(kind));
  const kinds = tabs(
    "Game",
    GAMES.map((each) => [each.title, address("games", { kind: each.kind }), each.kind === kind]),
  );
  const register = h("a", { href: address("register") }, "Register");
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "My games"),
    h("div", { class: "row filters" }, kinds),
    !client.user &&
      h("p", { class: "note" }, register, " to keep these, and to go on from any device."),
    section("Unfinished", kind, unfinished, null),
    section("Past attempts", kind, past, next),
  );
}

/** @param {Kind} kind */
async function playersGames(kind) {
  const queries = ["?status=paused", "?status=playing&limit=10", ""];
  const [paused, playing, all] = await Promise.all(
    queries.map((query) => get(gamesPath(kind) + query)),
  );
  const unfinished = [...paused.results, ...playing.results];
  return { unfinished, past: all.results.filter(isFinished), next: all.next };
}

/** @param {Kind} kind */
async function guestsGames(kind) {
  const entries = guestGames().filter((entry) => entry.kind === kind);
  const found = await Promise.allSettled(entries.map(({ id }) => get(gamesPath(kind, id))));
  const games = found.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  const unfinished = games.filter((game) => game.started_at && !isFinished(game));
  return { unfinished, past: games.filter(isFinished), next: null };
}

/** @param {Game} game */
function isFinished(game) {
  return game.finished_at !== null;
}

/** @param {string} heading @param {Kind} kind @param {Game[]} games @param {string | null} next */
function section(heading, kind, games, next) {
  const list = table(
    HEADINGS,
    games.map((game) => row(kind, game)),
  );
  list.classList.add("fourth-is-optional");
  let link = next;
  const more = button("Show more", async () => {
    if (!link) return;
    more.disabled = true;
    /** @type {{results: Game[], next: string | null}} */
    const page = await get(link);
    list.tBodies[0].append(...page.results.filter(isFinished).map((game) => row(kind, game)));
    link = page.next;
    more.hidden = !link;
    more.disabled = false;
  });
  const content = games.length > 0 || next ? list : h("p", { class: "empty" }, "None.");
  return h("section", { class: "panel" }, h("h2", {}, heading), content, next && more);
}

/** @param {Kind} kind @param {Game} game */
function row(kind, game) {
  const resume = h("a", { href: address(gameOfKind(kind).route, { id: game.id }) }, "Resume");
  const cells = [
    title(game.difficulty),
    RESULTS[game.status],
    duration(game.time_ms),
    day(game.created_at),
  ];
  return tableRow(...cells, isFinished(game) ? replayLink(kind, game.id) : resume);
}
