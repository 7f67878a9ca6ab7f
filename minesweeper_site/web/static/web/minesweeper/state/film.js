/** A finished game at any of its moves, worked out from its solution. */

import { apply, covered, find, isOpenable, neighbours, put } from "./cells.js";

/** Whether its last position could be played on. @param {import("../../client.js").MinesweeperGame} game */
export function wasCutShort({ status, board, rules, flags, mines }) {
  const isOutOfFlags = rules === "permanent_flags" && flags === mines;
  return status === "lost" && !find(board ?? [], "X") && !isOutOfFlags;
}

/**
 * @param {import("../../client.js").MinesweeperGame} game
 * @param {import("../../client.js").MinesweeperMove[]} moves
 * @returns {(count: number) => string[]} The board after that many moves.
 */
export function positions(game, moves) {
  let position = covered(game.rows, game.cols);
  let played = 0;

  /** @param {import("./cells.js").Cell[]} waiting */
  function open(waiting) {
    for (const cell of waiting) {
      if (!game.solution || !isOpenable(position, cell)) continue;
      const under = game.solution[cell[0]][cell[1]];
      put(position, cell, under);
      if (under === "0" && game.flood) waiting.push(...neighbours(position, cell));
    }
  }

  return (count) => {
    if (count === moves.length && game.board) return game.board;
    if (count < played) [position, played] = [covered(game.rows, game.cols), 0];
    while (played < count) apply(position, moves[played++], game, open);
    return [...position];
  };
}
