/** Sentences about a game. */

import { duration, percent } from "../../app/format.js";

/** @import {GameReview, MinesweeperGame, ReviewedGuess} from "../../client.js" */

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return number === 1 ? `one ${noun}` : `${number} ${noun}s`;
}

/** Only certainty is 0% or 100%. @param {number} risk */
export function chance(risk) {
  if (risk < 0.01) return "under 1%";
  return risk > 0.99 ? "over 99%" : percent(risk);
}

/**
 * What a review comes to.
 * @param {GameReview} review
 * @param {MinesweeperGame} game
 */
export function verdictOn({ guesses, exact }, { status }) {
  const fatal = guesses.find((guess) => guess.fatal);
  if (fatal) return ofLoss(fatal);
  if (!exact) return "Parts of this game were too tangled to review.";
  if (status === "lost") return "This game was given up.";
  if (guesses.length === 0) return "No move was a guess.";
  return guesses.length === 1 ? "One move was a guess." : `${guesses.length} moves were guesses.`;
}

/** @param {ReviewedGuess} guess */
function ofLoss({ risk, safe_cell }) {
  const odds = risk < 0.01 ? "a tiny risk" : `a ${Math.min(Math.round(100 * risk), 99)}% risk`;
  const move = risk === 1 ? "the numbers showed that move to be wrong" : `that move was ${odds}`;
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
export function figuresOf({ stats, status, flood, board, start, challenge }) {
  if (!stats) return {};
  const wonByFlags = status === "won" && board?.some((line) => /[#?]/.test(line));
  if (wonByFlags || !flood) return { Clicks: String(stats.clicks) };
  if (status === "lost") {
    // A board that is played again may have been taken over half solved, which has no pace.
    const headingFor = start && !challenge ? null : stats.estimated_time_ms;
    return {
      "3BV cleared": `${stats.bbbv_solved} of ${stats.bbbv}`,
      ...(headingFor && { "Heading for": duration(headingFor) }),
    };
  }
  return {
    "3BV": String(stats.bbbv),
    ...(stats.bbbv_per_second && { "3BV/s": stats.bbbv_per_second.toFixed(2) }),
    Clicks: String(stats.clicks),
    ...(stats.efficiency && { Efficiency: percent(stats.efficiency) }),
  };
}
