/** What there is to say of a finished game, at its end and under its replay. */

import { figureList, h } from "../../app/dom.js";
import { duration } from "../../app/format.js";
import { inWords } from "../../app/messages.js";
import { figuresOf, verdictOn } from "../state/words.js";

/** @import {MinesweeperGame} from "../../client.js" */

/** @param {MinesweeperGame} game */
export function figures(game) {
  return figureList({ Time: duration(game.time_ms), ...figuresOf(game) });
}

/**
 * A paragraph that fills in when the review arrives.
 * @param {MinesweeperGame} game
 * @param {Promise<import("../../client.js").GameReview>} reviewing
 * @param {(cell: import("../state/cells.js").Cell) => void} ring Shows the cell that was safe.
 */
export function verdict(game, reviewing, ring) {
  const paragraph = h("p", { class: "verdict" }, "Looking back over the game…");
  reviewing.then(
    (review) => {
      paragraph.textContent = verdictOn(review, game);
      const safe = review.guesses.find((guess) => guess.fatal)?.safe_cell;
      if (safe) ring(safe);
    },
    (error) => {
      paragraph.textContent = inWords(error);
    },
  );
  return paragraph;
}
