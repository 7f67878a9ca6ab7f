/** Sentences about a game. */

import { duration, percent } from "../../app/format.js";

/** @import {GameReview, MinesweeperGame, ReviewedGuess} from "../../client.js" */

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return number === 1 ? `one ${noun}` : `${number} ${noun}s`;
}

export const ROUGH_ODDS = "This board is tangled, so the chances are rough.";

/** Never 0% or 100%, which would claim certainty. @param {number} risk */
export function chance(risk) {
  if (risk < 0.01) return "under 1%";
  return risk > 0.99 ? "over 99%" : percent(risk);
}

/** @param {number} risk Above 0. */
export function aRiskOf(risk) {
  if (risk < 0.01) return "a tiny risk";
  const figure = percent(risk === 1 ? risk : Math.min(risk, 0.99));
  return `${/^(8|11|18)/.test(figure) ? "an" : "a"} ${figure} risk`;
}

/**
 * What a review comes to.
 * @param {GameReview} review
 * @param {MinesweeperGame} game
 */
export function verdictOn({ guesses, exact }, { status, challenge }) {
  const fatal = guesses.find((guess) => guess.fatal);
  if (fatal) return ofLoss(fatal);
  if (!exact) return "Parts of this game were too tangled to review.";
  if (status === "lost") return `This game was given up${challenge ? ", or ran out of time" : ""}.`;
  if (guesses.length === 0) return "No move was a guess.";
  return guesses.length === 1 ? "One move was a guess." : `${guesses.length} moves were guesses.`;
}

/** @param {ReviewedGuess} guess */
function ofLoss({ action, risk, safe_cell }) {
  const [odds, what] = [aRiskOf(risk), action === "flag" ? "that flag" : "that move"];
  const move = risk === 1 ? `the numbers showed ${what} to be wrong` : `${what} was ${odds}`;
  if (safe_cell) return `This loss was avoidable: ${move}, and the ringed cell was certainly safe.`;
  if (risk === 1) return `This loss was avoidable: ${move}.`;
  return `Bad luck: no cell was certainly safe, so a guess was needed. It was ${odds}.`;
}

/**
 * A finished game's figures, by name. 3BV counts the clicks that open every safe cell with floods,
 * so it says nothing of a game without floods, or of one that was won by flags.
 * @param {MinesweeperGame} game
 * @returns {Record<string, string>}
 */
export function figuresOf({ stats, status, flood, board, taken_over }) {
  if (!stats) return {};
  const wonByFlags = status === "won" && board?.some((line) => /[#?]/.test(line));
  if (wonByFlags || !flood || taken_over) return { Clicks: String(stats.clicks) };
  if (status === "lost") {
    return {
      "3BV cleared": `${stats.bbbv_solved} of ${stats.bbbv}`,
      ...(stats.estimated_time_ms && { "Heading for": duration(stats.estimated_time_ms) }),
    };
  }
  return {
    "3BV": String(stats.bbbv),
    ...(stats.bbbv_per_second && { "3BV/s": stats.bbbv_per_second.toFixed(2) }),
    Clicks: String(stats.clicks),
    ...(stats.efficiency && { Efficiency: percent(stats.efficiency) }),
  };
}
