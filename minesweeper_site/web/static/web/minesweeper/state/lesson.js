/** A hint's reason, step by step: what to light on the board, and what to say of it. */

import { neighbours } from "../../client.js";
import { chance, count } from "./words.js";

/**
 * @import {Explanation, ReasonStep} from "../../client.js"
 * @import {Cell} from "./cells.js"
 * @typedef {"safe" | "mine" | "guess" | "proof" | "known-safe" | "known-mine" | "shared"
 *   | "next"} Colour
 * @typedef {[Cell, Colour]} Light
 * @typedef {object} Advice
 * @property {Light[]} lights The first is the cell advised.
 * @property {string} text
 * @property {string} [places] Where the lights are, for those who cannot see them.
 * @property {string} [onward] What leads to another step, if there are several.
 *
 * @typedef {{name: string, inside: number, outside: number}} Partner One of a pair of numbers, with
 *   how many of its mines are in the cells that they share, and how many are not.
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
    const { numbers } = step;
    const why = this.#why(step, mines, onScreen);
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

  /**
   * @param {ReasonStep} step @param {Cell[]} mines All that are known by now.
   * @param {(cell: Cell) => Cell} onScreen
   */
  #why(step, mines, onScreen) {
    if (step.logic === "counting") return ofCounting(step);
    const needs = step.numbers.map(([row, col]) => Number(this.#board[row][col]));
    if (step.logic === "single") return ofSingle(step, needs[0]);
    const [shared, named] = [this.#shared(step.numbers), names(needs, step.numbers.map(onScreen))];
    const [first, second] = step.numbers.map((number, index) => {
      const own = neighbours(this.#board, number).filter((cell) => !has(shared, cell));
      const outside = own.filter((cell) => has(mines, cell)).length;
      return { name: named[index], outside, inside: needs[index] - outside };
    });
    return ofPair(step, first, second);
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
    ? `No cell that you can open is certainly safe, so guess the ringed one. The chance of a mine is ${chance(probability)}.`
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

/** @param {ReasonStep} step @param {Partner} first @param {Partner} second */
function ofPair({ mines, safe }, first, second) {
  const held = count(second.inside, "mine");
  const red = second.outside === 1 ? "its red mine" : `its ${second.outside} red mines`;
  if (mines.length === 0) {
    const satisfied = second.outside > 0 ? `${second.name}, with ${red},` : second.name;
    return `To be right, ${first.name} needs ${held} in the shaded cells. Then ${satisfied} needs no more, so the rest of its cells are safe.`;
  }
  const limit = second.outside > 0 ? `${second.name} and ${red}` : second.name;
  const most = second.inside === 0 ? "no mine" : `only ${held}`;
  const rest = safe.length > 0 ? `, and the rest around ${second.name} are safe` : "";
  return `With ${limit} there, the shaded cells can hold ${most}. So ${first.name} needs ${count(first.outside, "mine")} outside them (red)${rest}.`;
}

/** @param {ReasonStep} step */
function ofCounting({ numbers, safe, uses_total }) {
  const otherwise = `If it were ${safe.length > 0 ? "a mine" : "safe"}`;
  if (!uses_total)
    return `${otherwise}, the ${numbers.length} outlined numbers could not all be right.`;
  const given = numbers.length > 0 ? "satisfying what is outlined" : "the board";
  return `Count the mines: ${otherwise.toLowerCase()}, ${given} would leave the wrong total.`;
}

/** Two equal numbers are told apart by where they are drawn. @param {number[]} values @param {Cell[]} drawnAt */
function names(values, drawnAt) {
  if (values[0] !== values[1]) return values.map((value) => `the ${value}`);
  const [[row, col], [otherRow, otherCol]] = drawnAt;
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
