import { LEVELS_BY_KIND } from "../app/catalogue.js";
import { h } from "../app/dom.js";
import { t } from "../app/language.js";
import { levelChoice } from "../app/level-choice.js";

/** @type {Record<string, [numbers: string, about: string]>} */
const ABOUT = {
  single: ["1", t("Start here. One number finds a mine, and another clears a cell.")],
  pair: ["12", t("Patterns such as 1-1, 1-2 and 1-2-1.")],
  counting: ["123", t("Three numbers or more, or the mine count.")],
};

/** @param {AbortSignal} signal @param {string} [problem] */
export function levelsPage(signal, problem) {
  const levels = Object.keys(LEVELS_BY_KIND.puzzles).map((name) => {
    const [numbers, about] = ABOUT[name];
    return { name, about, sample: [...numbers].map((number) => h("b", {}, number)) };
  });
  const invitation = t(
    "Find a cell that is certainly safe, ten times over. Choose what to practise:",
  );
  return levelChoice(
    { kind: "puzzles", heading: t("Puzzles"), invitation, levels, help: howToPlay },
    signal,
    problem,
  );
}

export function howToPlay() {
  return [
    t("In each puzzle, pick one cell that the numbers prove to be safe. A lucky guess is wrong."),
    t(
      "Ten right picks win, and the third wrong one loses. The clock runs while you read why a pick was wrong.",
    ),
    t(
      "To note a mine, hold a finger on its cell, or click it with the right button. The counter shows all the board's mines.",
    ),
    t("Arrow keys move, Space picks, F flags, N starts anew and P pauses."),
  ].map((text) => h("p", {}, text));
}
