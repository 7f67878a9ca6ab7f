import { get } from "../app/api.js";
import { h, table, tableRow } from "../app/dom.js";
import { day, duration, replayLink, title } from "../app/format.js";
import { gameRankedOn } from "../games.js";

/**
 * @typedef {{name: string, played: number, won: number, best_time_ms: number | null,
 *   best_game: string | null, rank: number | null}} Level
 */

/** @type {import("../app/router.js").Page} */
export async function playerPage({ query }) {
  const player = await get(`/api/players/${encodeURIComponent(query.get("name") ?? "")}`);
  /** @type {Level[]} */
  const levels = player.levels;
  const rows = levels
    .filter((level) => level.played > 0 || level.best_time_ms !== null)
    .map(({ name, played, won, best_time_ms, best_game, rank }) => {
      const time = best_time_ms === null ? "–" : duration(best_time_ms);
      const best = replayLink(gameRankedOn(name).kind, best_game, time) ?? time;
      return tableRow(title(name), `${won}/${played}`, best, String(rank ?? "–"));
    });
  return h(
    "div",
    { class: "page" },
    h("h1", {}, h("bdi", {}, player.username)),
    h(
      "p",
      { class: "note" },
      `${player.bot ? "A bot, playing" : "Playing"} since ${day(player.joined_at)}`,
    ),
    h(
      "div",
      { class: "panel" },
      rows.length > 0
        ? table(["Level", "Won", "Best", "Rank"], rows)
        : h("p", { class: "empty" }, "No games yet."),
    ),
  );
}
