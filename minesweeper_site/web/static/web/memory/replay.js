/** A finished game at any of its moves. */

import { duration } from "../app/format.js";
import { figureList } from "../app/standing.js";
import { Cards } from "./cards.js";

/**
 * @param {import("../client.js").MemoryGame} game
 * @param {{card: number, face: string}[]} moves
 */
export function film(game, moves) {
  const cards = new Cards();

  /** @param {number} count */
  function show(count) {
    const faces = Array(2 * game.pairs).fill(null);
    /** @type {number[]} */
    let up = [];
    for (const { card, face } of moves.slice(0, count)) {
      if (faces[card] && !(up.length === 2 && up.includes(card))) continue;
      if (up.length === 2) for (const unequal of up.splice(0)) faces[unequal] = null;
      faces[card] = face;
      up = faces[up[0]] === face ? [] : [...up, card];
    }
    cards.draw(faces);
  }

  const summary = figureList({ Time: duration(game.time_ms), Turns: String(game.turns) });
  return { element: cards.element, summary, show };
}
