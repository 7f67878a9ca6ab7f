/** Boards as rows of characters, as the API gives them. */

/**
 * @import {MinesweeperMove, Rules} from "../../client.js"
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{rules: Rules, start: Cell | null}} Terms What decides whether a move applies.
 */

/** Ours alone: a cell that is held down, or whose reveal is on its way. */
export const PRESSED = "_";
const MARKS = { flag: "F", question: "?", unflag: "#" };

/** @param {number} rows @param {number} cols @returns {string[]} */
export function covered(rows, cols) {
  return Array(rows).fill("#".repeat(cols));
}

/** @param {string[]} board @param {Cell} cell @returns {Cell[]} */
export function neighbours(board, [row, col]) {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => /** @type {Cell} */ ([row + down, col + right])))
    .filter(([r, c]) => board[r]?.[c] && (r !== row || c !== col));
}

/** @param {string[]} board @param {Cell} cell */
export function isOpenable(board, [row, col]) {
  return "#?".includes(board[row][col]);
}

/** @param {string[]} board @param {Cell} cell */
export function isNumber(board, [row, col]) {
  return /\d/.test(board[row][col]);
}

/** @param {string[]} board @param {Cell} cell */
export function flagsAround(board, cell) {
  return neighbours(board, cell).filter(([row, col]) => board[row][col] === "F").length;
}

/** @param {string[]} board @param {string} character @returns {Cell | null} The first to show it. */
export function find(board, character) {
  const row = board.findIndex((line) => line.includes(character));
  return row < 0 ? null : [row, board[row].indexOf(character)];
}

/** Whether a cell is open, or on its way to be. @param {string[]} board */
export function hasBegun(board) {
  return board.some((line) => /[^#F?]/.test(line));
}

/** Changes `board`. @param {string[]} board @param {Cell} cell @param {string} character */
export function put(board, [row, col], character) {
  board[row] = board[row].slice(0, col) + character + board[row].slice(col + 1);
}

/**
 * The cells that a reveal or a chord opens, before any flood.
 * @param {string[]} board
 * @param {MinesweeperMove} move
 * @returns {Cell[]}
 */
export function targets(board, { action, row, col }) {
  if (action === "reveal") return isOpenable(board, [row, col]) ? [[row, col]] : [];
  if (String(flagsAround(board, [row, col])) !== board[row][col]) return [];
  return neighbours(board, [row, col]).filter((cell) => isOpenable(board, cell));
}

/**
 * Plays a move on `board`, changing it. What is under a cell is for `open` to say.
 * @param {string[]} board
 * @param {MinesweeperMove} move
 * @param {Terms} terms
 * @param {(cells: Cell[]) => void} open
 */
export function apply(board, move, { rules, start }, open) {
  const { action, row, col } = move;
  if (action === "reveal" || action === "chord") {
    const missesStart = start && (start[0] !== row || start[1] !== col) && !hasBegun(board);
    if (!missesStart) open(targets(board, move));
    return;
  }
  const changeable = rules === "permanent_flags" ? "#?" : "#?F";
  const tooEarly = action === "flag" && rules !== "classic" && !hasBegun(board);
  if (changeable.includes(board[row][col]) && !tooEarly) put(board, [row, col], MARKS[action]);
}

/**
 * The board as it will be, as far as that can be known before the server answers.
 * @param {string[]} board
 * @param {MinesweeperMove[]} moves
 * @param {Terms} terms
 */
export function predict(board, moves, terms) {
  const predicted = [...board];
  for (const move of moves) {
    apply(predicted, move, terms, (cells) => {
      for (const cell of cells) put(predicted, cell, PRESSED);
    });
  }
  return predicted;
}
