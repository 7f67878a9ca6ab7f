/** Games to resume and past attempts: a player's from the server, a guest's from this browser. */

import { account } from "../app/account.js";
import { client, get } from "../app/api.js";
import { connection } from "../app/connection.js";
import { confirm } from "../app/dialog.js";
import { button, h, panel, table, tableRow } from "../app/dom.js";
import { day, duration, title } from "../app/format.js";
import { canBeClaimed, guestGames, MOST_KEPT, rememberIfGuest } from "../app/guest-games.js";
import { replayLink, tabs } from "../app/links.js";
import { inWords } from "../app/messages.js";
import { whyUnranked } from "../app/ranking.js";
import { address, signInAddress } from "../app/router.js";
import { gamesPath } from "../client.js";
import { GAMES, gameOfKind } from "../games.js";

/**
 * @import {Game, Kind} from "../client.js"
 * @typedef {{games: Game[], more?: () => Promise<Batch>}} Batch
 */

const HEADINGS = ["Level", "Result", "Time", "Date", ""];
const RESULTS = {
  ready: "Not begun",
  playing: "Running",
  paused: "Paused",
  won: "Won",
  lost: "Lost",
};

/** @type {import("../app/router.js").Page} */
export async function myGamesPage({ query, signal }) {
  const { kind } = gameOfKind(query.get("kind"));
  const user = await account.check();
  const ofStatus = (/** @type {string[]} */ ...statuses) =>
    batchFrom(
      statuses.map((status) => `${gamesPath(kind)}?status=${status}`),
      signal,
    );
  const here = await playedHere(kind, signal);
  const [unfinished, past] = user
    ? await Promise.all([
        ofStatus("paused", "playing", "ready"),
        batchFrom([gamesPath(kind)], signal, wasPlayedOut),
      ])
    : [{ games: here.filter((game) => !game.finished_at) }, { games: here.filter(wasPlayedOut) }];

  const kinds = GAMES.map(
    (each) =>
      /** @type {[string, string, boolean]} */ ([
        each.title,
        address("games", { kind: each.kind }),
        each.kind === kind,
      ]),
  );
  const register = h("a", { href: signInAddress("register") }, "Register");
  const promise = ` to play on any device. You keep your unfinished games, and those that ended in the last day. Until then this browser lists your last ${MOST_KEPT} wins and losses.`;
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row" },
      h("h1", {}, "My games"),
      user && h("a", { href: address("stats", { name: user.username }) }, "My statistics"),
    ),
    h("div", { class: "row filters" }, tabs("Game", kinds)),
    !user && h("p", { class: "note" }, register, promise),
    section("Unfinished", kind, unfinished),
    section("Past attempts", kind, past),
    user && here.length > 0 && section("Played here as a guest", kind, { games: here }),
  );
}

/** A game that was replaced before its first click is nothing that the player did. @param {Game} game */
function wasPlayedOut(game) {
  return game.finished_at !== null && game.seq > 0;
}

/**
 * The next page of each list, newest first. It reads on until it has something to show.
 * @param {string[]} urls @param {AbortSignal} signal @param {(game: Game) => boolean} [isWanted]
 * @returns {Promise<Batch>}
 */
async function batchFrom(urls, signal, isWanted = () => true) {
  /** @type {{results: Game[], next: string | null}[]} */
  const pages = await Promise.all(urls.map((url) => get(url, signal)));
  const games = pages.flatMap((page) => page.results).filter(isWanted);
  games.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
  const next = pages.flatMap((page) => page.next ?? []);
  const more = next.length > 0 ? () => batchFrom(next, signal, isWanted) : undefined;
  return games.length === 0 && more ? more() : { games, more };
}

/** @param {Kind} kind @param {AbortSignal} signal @returns {Promise<Game[]>} */
async function playedHere(kind, signal) {
  const entries = guestGames().filter((entry) => entry.kind === kind);
  const found = await Promise.allSettled(entries.map(({ id }) => get(gamesPath(kind, id), signal)));
  return found.flatMap((each) =>
    each.status === "fulfilled" && !each.value.owner ? [each.value] : [],
  );
}

/** @param {string} heading @param {Kind} kind @param {Batch} first */
function section(heading, kind, first) {
  const problem = h("p", { class: "error", role: "status" });
  const showError = (/** @type {any} */ error) => problem.replaceChildren(inWords(error));
  const rowsOf = (/** @type {Batch} */ { games }) =>
    games.map((game) => row(kind, game, showError));
  const list = table(HEADINGS, rowsOf(first));
  list.classList.add("dated");
  let { more } = first;
  const moreButton = button("Show more", async () => {
    moreButton.disabled = true;
    const batch = await more?.().catch(showError);
    moreButton.disabled = false;
    if (!batch) return;
    list.tBodies[0].append(...rowsOf(batch));
    more = batch.more;
    moreButton.hidden = !more;
  });
  const content = first.games.length > 0 ? list : h("p", { class: "empty" }, "None.");
  return panel(heading, problem, content, more && moreButton);
}

/** @param {Kind} kind @param {Game & {no_guess?: boolean}} game @param {(error: unknown) => void} showError */
function row(kind, game, showError) {
  async function giveUp() {
    const warning = "It counts as lost, and cannot be resumed.";
    if (game.seq > 0 && !(await confirm("Give up this game?", warning, "Give it up"))) return;
    const resign = (/** @type {{signal: AbortSignal}} */ now) =>
      client.request("POST", `${gamesPath(kind, game.id)}/resign`, {}, now);
    await connection.promptly(resign).then((lost) => {
      rememberIfGuest({ kind, game: lost });
      element.replaceWith(row(kind, lost, showError));
    }, showError);
  }

  const resume = h("a", { href: address(gameOfKind(kind).route, { id: game.id }) }, "Resume");
  const actions = game.challenge
    ? h("a", { href: address("challenge", { id: game.challenge }) }, "Challenge")
    : game.finished_at
      ? replayLink(kind, game.id)
      : h("span", { class: "row" }, resume, button("Give up", giveUp, { class: "quiet" }));
  const isNoGuess = game.no_guess && game.difficulty !== "daily";
  const element = tableRow(
    h("div", {}, title(game.difficulty), isNoGuess && h("small", {}, "No guessing")),
    h("div", {}, RESULTS[game.status], h("small", {}, whatItCountedFor(game))),
    duration(game.time_ms),
    day(game.created_at),
    actions,
  );
  return element;
}

/** @param {Game} game */
function whatItCountedFor(game) {
  const { ranked, status, owner, score } = game;
  if (!ranked) return whyUnranked(game);
  if (status !== "won") return "";
  if (!owner && !canBeClaimed(game)) return "A guest's, and too old to keep.";
  if (!owner) return client.user ? "On its way to your account." : "Register to rank it.";
  if (!score) return "Hidden by an admin.";
  if (score.status === "held") return "Held for an admin to look at.";
  return score.personal_best ? `Your best: number ${score.rank}.` : "Ranked.";
}
