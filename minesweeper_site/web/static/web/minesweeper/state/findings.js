/** What a review has to teach: the moments worth a look, and a few plain findings. */

import { duration, percent } from "../../app/format.js";
import { aRiskOf } from "./words.js";

/**
 * @import {GameReview, ReviewedStep} from "../../client.js"
 * @typedef {{seq: number, kind: "stall" | "guess", name: string}} Moment
 */

/** @type {Record<string, string>} */
export const LOGIC = {
  single: "one number",
  pair: "two numbers",
  counting: "counting",
  guess: "a guess",
};
const MOST_OF_A_KIND = 3;
/** A stall is long both for anyone and for this player. */
const [SHORTEST_STALL_MS, TIMES_THE_MEDIAN] = [1000, 3];
/** How much slower than single numbers a kind of move must be for practice to be advised. */
const WORTH_PRACTISING = 1.5;
const PATTERNS = {
  pair: ["Two-number patterns", "Practise seeing 1-1, 1-2 and 1-2-1 at a glance."],
  counting: ["Moves that needed counting", "Look elsewhere first: an easier move may be waiting."],
};

/** The longest stalls and the riskiest needless guesses, in order. @param {GameReview} review @returns {Moment[]} */
export function momentsOf(review) {
  const riskiest = needlessGuesses(review).sort((a, b) => b.risk - a.risk);
  /** @type {Moment[]} */
  const guesses = riskiest.map(({ seq }) => ({ seq, kind: "guess", name: "Needless guess" }));
  /** @type {Moment[]} */
  const stalls = stallsOf(review).map(({ seq, think_ms }) => {
    return { seq, kind: "stall", name: `Stall of ${duration(think_ms)}` };
  });
  return [...stalls, ...guesses.slice(0, MOST_OF_A_KIND)].sort((a, b) => a.seq - b.seq);
}

/** At most three, the most useful first. @param {GameReview} review @param {number} clicks */
export function findingsOf(review, clicks) {
  if (clicks < 2) return [];
  const all = [ofGuesses(review), ofPatterns(review), ofStalls(review)].filter(Boolean);
  const wasted =
    review.wasted > 0
      ? `Of ${clicks} clicks, ${review.wasted} changed nothing.`
      : "Every click changed something.";
  // A few idle clicks matter less than anything else that was found.
  const before = review.wasted > clicks / 10 ? all.slice(0, 2) : all;
  return [...before, wasted].slice(0, 3);
}

/** @param {GameReview} review */
function needlessGuesses({ guesses }) {
  return guesses.filter((guess) => guess.safe_cell_existed);
}

/** @param {GameReview} review */
function stallsOf({ steps }) {
  const slowest = [...steps].sort((a, b) => b.think_ms - a.think_ms);
  const median = slowest[slowest.length >> 1]?.think_ms ?? 0;
  const least = Math.max(SHORTEST_STALL_MS, TIMES_THE_MEDIAN * median);
  return slowest.slice(0, MOST_OF_A_KIND).filter((step) => step.think_ms >= least);
}

/** @param {GameReview} review */
function ofGuesses(review) {
  const needless = needlessGuesses(review);
  if (needless.length === 0) return "";
  const survival = needless.reduce((chance, guess) => chance * (1 - guess.risk), 1);
  const these =
    needless.length === 1 ? "One move was a guess" : `${needless.length} moves were guesses`;
  return `${these} while another cell was certainly safe. That was ${aRiskOf(1 - survival)} of losing.`;
}

/** Of the two harder kinds of move, the one that took longer. @param {GameReview} review */
function ofPatterns(review) {
  const steps = review.steps.filter((step) => step.logic !== "start");
  const by = (/** @type {string} */ logic) => steps.filter((step) => step.logic === logic);
  const logic =
    timeOf(by("counting")) > timeOf(by("pair")) || by("pair").length === 0 ? "counting" : "pair";
  const [hard, easy, [name, advice]] = [by(logic), by("single"), PATTERNS[logic]];
  const all = steps.length === 1 ? "1 move" : `${steps.length} moves`;
  if (hard.length === 0)
    return easy.length > 0 ? `One number at a time was enough for ${easy.length} of ${all}.` : "";
  const moves = `${name} were ${hard.length} of ${all}`;
  if (timeOf(steps) === 0) return `${moves}.`;
  const isSlow = timeOf(hard) / hard.length > (WORTH_PRACTISING * timeOf(easy)) / easy.length;
  return `${moves}, and took ${percent(timeOf(hard) / timeOf(steps))} of the time.${isSlow ? ` ${advice}` : ""}`;
}

/** @param {GameReview} review */
function ofStalls(review) {
  const stalls = stallsOf(review);
  if (stalls.length === 0) return "";
  const which = stalls.length === 1 ? "stall" : `${stalls.length} stalls`;
  const share = percent(timeOf(stalls) / timeOf(review.steps));
  return `The longest ${which} took ${duration(timeOf(stalls))}, which is ${share} of the time.`;
}

/** @param {ReviewedStep[]} steps */
function timeOf(steps) {
  return steps.reduce((sum, step) => sum + step.think_ms, 0);
}
