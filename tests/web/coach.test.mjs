/** What hints, reviews and charts are turned into. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { scaleOver } from "../../minesweeper_site/web/static/web/app/charts.js";
import { wasCutShort } from "../../minesweeper_site/web/static/web/minesweeper/state/film.js";
import {
  findingsOf,
  momentsOf,
} from "../../minesweeper_site/web/static/web/minesweeper/state/findings.js";
import { Lesson } from "../../minesweeper_site/web/static/web/minesweeper/state/lesson.js";

function said(board, [row, col], verdict, ...steps) {
  const reason = steps.map((step) => ({ mines: [], safe: [], uses_total: false, ...step }));
  const lesson = new Lesson({ row, col, verdict, reason, probability: 0.004, exact: true }, board);
  for (const _ of steps.slice(1)) lesson.next();
  return lesson.advice(false).text;
}

test("a pair says how many mines the shared cells hold", () => {
  const step = {
    logic: "pair",
    numbers: [
      [1, 2],
      [1, 1],
    ],
    mines: [[0, 3]],
    safe: [[0, 0]],
  };
  assert.equal(
    said(["F###", "1121"], [0, 0], "safe", step),
    "The ringed cell is safe. With the 1 there, the shaded cells can hold only one mine. So the 2 " +
      "needs one mine outside them (red), and the rest around the 1 are safe. Take its flag off first.",
  );
});

test("mines found in earlier steps are not counted among the shared ones", () => {
  const earlier = { logic: "single", numbers: [[1, 4]], mines: [[0, 3]] };
  const step = {
    logic: "pair",
    numbers: [
      [1, 1],
      [1, 2],
    ],
    mines: [[0, 0]],
  };
  assert.match(said(["####0", "12211"], [0, 0], "mine", earlier, step), /hold only one mine/);
});

test("a pair counts the mines that earlier steps found outside the shared cells", () => {
  const found = (...mines) => ({ logic: "single", numbers: [[1, 1]], mines });
  const numbers = [
    [1, 1],
    [1, 2],
  ];
  const board = ["####", "#32#", "####"];
  assert.match(
    said(board, [1, 0], "mine", found([0, 0], [0, 3]), { logic: "pair", numbers, mines: [[1, 0]] }),
    /With the 2 and its red mine there, .* only one mine. So the 3 needs 2 mines outside them/,
  );
  assert.match(
    said(board, [1, 3], "safe", found([0, 0], [1, 0], [0, 3]), {
      logic: "pair",
      numbers,
      safe: [[1, 3]],
    }),
    /the 3 needs one mine in the shaded cells. Then the 2, with its red mine, needs no more/,
  );
});

test("counting and guessing say what they are", () => {
  const step = { logic: "counting", numbers: [[0, 0]], safe: [[0, 2]], uses_total: true };
  assert.match(said(["1##"], [0, 2], "safe", step), /Count the mines: if it were a mine/);
  assert.match(said(["1##"], [0, 2], "guess"), /guess the ringed one.* under 1%/);
});

function reviewOf(steps, more) {
  const numbered = steps.map(([logic, think_ms], seq) => ({ seq, logic, think_ms }));
  return { steps: numbered, guesses: [], wasted: 0, ...more };
}
const easy = Array(8).fill(["single", 250]);

test("a slow pattern is a stall, and worth practising", () => {
  const review = reviewOf([["start", 0], ...easy, ["pair", 6000]]);
  assert.deepEqual(momentsOf(review), [{ seq: 9, kind: "stall", name: "Stall of 6.00\u00a0s" }]);
  const [pattern, stall, clicks] = findingsOf(review, 10);
  assert.match(
    pattern,
    /^Two-number patterns were 1 of 9 moves, and took 75% of the time. Practise/,
  );
  assert.match(stall, /^The longest stall took 6.00\ss/);
  assert.equal(clicks, "Every click changed something.");
});

test("only a guess beside a safe cell is needless, and an even pace has no stall", () => {
  const guess = (seq, safe_cell_existed) => ({ seq, safe_cell_existed, risk: 0.5 });
  const guesses = [guess(0, true), guess(1, false), guess(2, true)];
  const review = reviewOf(Array(4).fill(["guess", 5000]), { guesses, wasted: 3 });
  assert.deepEqual(
    momentsOf(review).map(({ seq, kind }) => [seq, kind]),
    [
      [0, "guess"],
      [2, "guess"],
    ],
  );
  assert.match(findingsOf(review, 7)[0], /^2 moves were guesses.* 75% risk/);
  assert.equal(findingsOf(review, 7).at(-1), "Of 7 clicks, 3 changed nothing.");
});

test("a needless permanent flag is a moment, though it opened nothing", () => {
  const guesses = [{ seq: 1, safe_cell_existed: true, risk: 0.8 }];
  const review = reviewOf([["start", 0]], { guesses });
  assert.deepEqual(momentsOf(review), [{ seq: 1, kind: "guess", name: "Needless guess" }]);
  assert.match(findingsOf(review, 2)[0], /an 80% risk/);
});

test("a game that ran out of permanent flags cannot be taken over at its end", () => {
  const game = { status: "lost", board: ["1*!"], rules: "permanent_flags", flags: 1, mines: 1 };
  assert.equal(wasCutShort(game), false);
  assert.equal(wasCutShort({ ...game, rules: "classic" }), true);
});

test("a chart's scale has round ticks and holds its values, even a single one", () => {
  assert.deepEqual(scaleOver(97.5, 190, 0.1).ticks, [50, 100, 150, 200]);
  assert.deepEqual(scaleOver(0, 1, 1).ticks, [0, 1]);
  for (const [low, high] of [
    [5, 5],
    [0, 0],
    [0.73, 0.74],
    [12, 86_400],
  ]) {
    const { of } = scaleOver(low, high, 0.1);
    assert.ok(of(high) >= 0 && of(high) <= of(low) && of(low) <= 1, `${low} to ${high}`);
  }
});
