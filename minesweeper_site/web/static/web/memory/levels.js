import { LEVELS_BY_KIND } from "../app/catalogue.js";
import { t, tn } from "../app/language.js";
import { levelChoice } from "../app/level-choice.js";
import { cardFace } from "./cards.js";
import { howToPlay } from "./help.js";

/** @param {AbortSignal} signal @param {string} [problem] */
export function levelsPage(signal, problem) {
  const levels = Object.entries(LEVELS_BY_KIND.memory).map(([name, { pairs, faces }]) => ({
    name,
    about: tn("{count} pair", "{count} pairs", pairs),
    sample: [0, 0.3, 0.55].map((along) => cardFace(faces[Math.floor(along * faces.length)])),
  }));
  const invitation = t("Find all the pairs. Choose your cards:");
  return levelChoice(
    { kind: "memory", heading: t("Memory"), invitation, levels, help: howToPlay },
    signal,
    problem,
  );
}
