/** A hint's reason, step by step: what to light on the board, and what to say of it. */

import { neighbours } from "./cells.js";
import { chance, count } from "./words.js";

/**
 * @import {Explanation, ReasonStep} from "../../client.js"
 * @import {Cell} from "./cells.js"
 * @typedef {"safe" | "mine" | "guess" | "proof" | "shared" | "known-safe" | "known-mine"} Colour
 * @typedef {[Cell, Colour]} Light
 * @typedef {object} Advice
 * @property {Light[]} lights The first is the cell advised. Where a cell has two, the first shows.
 * @property {string} text
 * @property {string} [places] Where the lights are, for those who cannot see them.
 * @property {string} [onward] What leads to another step, if there are several.
 */

export class Lesson {
  #index = 0;
  #hint;
  #board;

  /** @param {Explanation} hint @param {string[]} board The one that it is for. */
  constructor(hint, board) {
    this.#hint = hint;
    this.#board = board;
  }

  /** After the last step comes the first. */
  next() {
    this.#index = (this.#index + 1) % (this.#hint.reason.length || 1);
  }

  /** @param {boolean} isTurned Whether rows are drawn as columns. @returns {Advice} */
  advice(isTurned) {
    const { row, col, verdict, reason } = this.#hint;
    /** @type {Light} */
    const ring = [[row, col], verdict];
    const unflag =
      verdict !== "mine" && this.#board[row][col] === "F" ? " Take its flag off first." : "";
    if (verdict === "guess") return { lights: [ring], text: ofGuess(this.#hint) + unflag };

    const [step, soFar] = [reason[this.#index], reason.slice(0, this.#index + 1)];
    const mines = soFar.flatMap((each) => each.mines);
    const onScreen = (/** @type {Cell} */ [r, c]) =>
      /** @type {Cell} */ (isTurned ? [c, r] : [r, c]);
    const numbers = step.numbers;
    const why = this.#why(step, mines, names(this.#board, numbers, onScreen));
    const isLast = soFar.length === reason.length;
    const lead = reason.length > 1 ? `Step ${soFar.length} of ${reason.length}: ` : "";
    return {
      lights: [
        ring,
        ...lit(numbers, "proof"),
        ...lit(mines, "known-mine"),
        ...lit(
          soFar.flatMap((each) => each.safe),
          "known-safe",
        ),
        ...lit(step.logic === "pair" ? this.#shared(numbers) : [], "shared"),
      ],
      text: `The ringed cell is ${verdict === "safe" ? "safe" : "a mine"}. ${lead}${why}${isLast ? unflag : ""}`,
      places: places(step, onScreen),
      onward: lead && (isLast ? "From the start" : "Next step"),
    };
  }

  /** @param {ReasonStep} step @param {Cell[]} mines All that are known by now. @param {string[]} named */
  #why(step, mines, [first, second]) {
    if (step.logic === "counting") return ofCounting(step);
    const numbers = step.numbers;
    const [row, col] = numbers[numbers.length - 1];
    const needs = Number(this.#board[row][col]);
    if (step.logic === "single") return ofSingle(step, needs);
    // What the second still needs from the shared cells is what the first must have there.
    const shared = this.#shared(numbers);
    const own = neighbours(this.#board, [row, col]).filter((cell) => !has(shared, cell));
    return ofPair(step, first, second, needs - own.filter((cell) => has(mines, cell)).length);
  }

  /** @param {Cell[]} pair */
  #shared([first, second]) {
    const around = neighbours(this.#board, second);
    return neighbours(this.#board, first).filter(
      ([row, col]) => /\D/.test(this.#board[row][col]) && has(around, [row, col]),
    );
  }
}

/** @param {Explanation} hint */
function ofGuess({ probability, exact }) {
  return exact
    ? `No cell is certainly safe, so guess the ringed one. The chance of a mine is ${chance(probability)}.`
    : `This board is too tangled to work out, so guess the ringed cell. The chance of a mine is roughly ${chance(probability)}.`;
}

/** @param {ReasonStep} step @param {number} needs */
function ofSingle({ mines }, needs) {
  if (needs === 0) return "The outlined blank touches no mines.";
  const all = needs === 1 ? "its mine" : `its ${needs} mines`;
  if (mines.length === 0) {
    return `The outlined ${needs} already has ${all} (red), so all else that it touches is safe.`;
  }
  return `The outlined ${needs} has only ${count(needs, "place")} for ${all} (red).`;
}

/** @param {ReasonStep} step @param {string} first @param {string} second @param {number} inShared */
function ofPair({ mines, safe }, first, second, inShared) {
  const held = count(inShared, "mine");
  if (mines.length === 0) {
    return `To be right, ${first} needs ${held} in the shaded cells. Then ${second} needs no more, so the rest of its cells are safe.`;
  }
  const most = inShared === 0 ? "no mine" : `only ${held}`;
  const rest = safe.length > 0 ? `, and the rest around ${second} are safe` : "";
  return `With ${second} there, the shaded cells can hold ${most}. So ${first} needs ${count(mines.length, "mine")} outside them (red)${rest}.`;
}

/** @param {ReasonStep} step */
function ofCounting({ numbers, safe, uses_total }) {
  const otherwise = `If it were ${safe.length > 0 ? "a mine" : "safe"}`;
  if (!uses_total)
    return `${otherwise}, the ${numbers.length} outlined numbers could not all be right.`;
  const given = numbers.length > 0 ? "satisfying what is outlined" : "the board";
  return `Count the mines: ${otherwise.toLowerCase()}, ${given} would leave the wrong total.`;
}

/**
 * Two equal numbers are told apart by where they are drawn.
 * @param {string[]} board @param {Cell[]} numbers @param {(cell: Cell) => Cell} onScreen
 */
function names(board, numbers, onScreen) {
  const values = numbers.map(([row, col]) => board[row][col]);
  if (values[0] !== values[1]) return values.map((value) => `the ${value}`);
  const [[row, col], [otherRow, otherCol]] = numbers.map(onScreen);
  const sides = row === otherRow ? ["left", "right"] : ["upper", "lower"];
  if ((row - otherRow || col - otherCol) > 0) sides.reverse();
  return sides.map((side) => `the ${side} ${values[0]}`);
}

/** @param {ReasonStep} step @param {(cell: Cell) => Cell} onScreen */
function places({ numbers, mines, safe }, onScreen) {
  const place = (/** @type {Cell} */ [row, col]) => `row ${row + 1}, column ${col + 1}`;
  return Object.entries({ Outlined: numbers, Mines: mines, Safe: safe })
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => ` ${name}: ${list.map(onScreen).map(place).join("; ")}.`)
    .join("");
}

/** @param {Cell[]} list @param {Colour} colour @returns {Light[]} */
function lit(list, colour) {
  return list.map((cell) => [cell, colour]);
}

/** @param {Cell[]} list @param {Cell} cell */
function has(list, [row, col]) {
  return list.some(([r, c]) => r === row && c === col);
}
