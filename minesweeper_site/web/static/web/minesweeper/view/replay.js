/** A finished game, for the replay page. */

import { h } from "../../app/dom.js";
import { address } from "../../app/router.js";
import { positions } from "../state/film.js";
import { figures, verdict } from "./result.js";
import { Viewport } from "./viewport.js";

/**
 * @import {MinesweeperGame, MinesweeperMove} from "../../client.js"
 * @import {Light} from "../state/coach.js"
 */

/**
 * @param {MinesweeperGame} game
 * @param {MinesweeperMove[]} moves
 * @param {AbortSignal} signal
 */
export function film(game, moves, signal) {
  const viewport = new Viewport(signal, () => show(shown));
  viewport.board.grid.setAttribute("aria-readonly", "true");
  const boardAfter = positions(game, moves);
  let shown = moves.length;
  /** @type {Light[]} What the verdict points to, on the last board. */
  let safe = [];

  /** @param {number} count */
  function show(count) {
    shown = count;
    /** @type {Light[]} */
    const last = count > 0 ? [[[moves[count - 1].row, moves[count - 1].col], "proof"]] : [];
    viewport.draw({
      cells: boardAfter(count),
      lights: count < moves.length ? last : [...last, ...safe],
    });
    viewport.pointOut(last.map(([cell]) => cell));
  }

  const said = verdict(game, (cell) => {
    safe = [[cell, "safe"]];
    show(shown);
  });
  const again = { class: "button primary", href: address("", { from: game.id }) };
  const summary = h(
    "div",
    { class: "play" },
    said,
    figures(game),
    game.solution && h("a", again, "Try this board"),
  );
  const element = h(
    "div",
    { class: "screening" },
    viewport.room,
    h("div", { class: "console" }, viewport.element),
  );
  return { element, summary, show };
}
