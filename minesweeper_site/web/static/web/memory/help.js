import { h } from "../app/dom.js";
import { t } from "../app/language.js";

export function howToPlay() {
  return [
    t(
      "Every card has a twin. Turn over two cards. If they match, they stay. If not, remember them: they turn back when you pick your next card.",
    ),
    t(
      "Find all the pairs as fast as you can. A game that you pause does not count for best times.",
    ),
    t("Arrow keys move, Space turns a card, N starts anew and P pauses."),
  ].map((text) => h("p", {}, text));
}
