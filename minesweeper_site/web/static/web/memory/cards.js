/** Draws the cards, turning only those that changed. */

import { fill, h } from "../app/dom.js";
import { createGrid, gridCell, layOut } from "../app/grid.js";

/** @type {Record<string, string>} Each colour also has a shape and its name, for the colour-blind. */
const SHAPES = {
  red: "♥",
  orange: "▲",
  yellow: "★",
  lime: "✚",
  green: "♣",
  cyan: "◆",
  blue: "●",
  purple: "✿",
  pink: "♪",
  brown: "■",
  grey: "▼",
  black: "♠",
};
/** @type {Record<string, [sign: string, name: string]>} */
const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"] };
/** Asks for a sign as text, where a phone would draw an emoji. */
const AS_TEXT = "\uFE0E";

/** @param {string} face */
export function cardFace(face) {
  if (face in SHAPES) {
    const attributes = { class: "card-face", "data-colour": face };
    return h("span", attributes, SHAPES[face] + AS_TEXT, h("small", {}, face));
  }
  if (face.length === 1) return h("span", { class: "card-face" }, face);
  const suit = face.slice(-1);
  return h(
    "span",
    { class: "card-face", "data-suit": suit },
    face.slice(0, -1) + SUITS[suit][0] + AS_TEXT,
  );
}

/** @param {string} face */
function spoken(face) {
  const suit = face.length > 1 && SUITS[face.slice(-1)];
  return suit ? `${face.slice(0, -1)} of ${suit[1]}` : face;
}

export class Cards {
  element = createGrid("Cards", "cards");
  /** @type {HTMLElement[]} */
  #cards = [];

  /** @param {(card: number) => void} [flip] */
  constructor(flip) {
    /** @param {Event} event */
    const choose = (event) => {
      const card = this.#cards.findIndex((each) =>
        each.contains(/** @type {Node} */ (event.target)),
      );
      if (card >= 0) flip?.(card);
    };
    // The second click of a double click would start a new turn before this one was seen.
    this.element.addEventListener("click", (event) => event.detail < 2 && choose(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) choose(event);
    });
  }

  /**
   * @param {(string | null)[]} faces
   * @param {number[]} [lifted] Cards that were chosen, whose faces are on their way.
   */
  draw(faces, lifted = []) {
    if (faces.length !== this.#cards.length) this.#deal(faces.length);
    faces.forEach((face, index) => {
      const card = this.#cards[index];
      const isMatched = face && faces.indexOf(face) !== faces.lastIndexOf(face);
      const state = isMatched
        ? "matched"
        : face
          ? "up"
          : lifted.includes(index)
            ? "lifted"
            : "down";
      if (card.dataset.state === state) return;
      card.dataset.state = state;
      const name = `${face ? spoken(face) : "face down"}${isMatched ? ", matched" : ""}`;
      card.setAttribute("aria-label", `Card ${index + 1}: ${name}`);
      // A card that turns down keeps its face, so that the turn can be seen.
      if (face) fill(/** @type {Element} */ (card.firstElementChild), cardFace(face));
    });
  }

  /** @param {number} count */
  #deal(count) {
    this.#cards = Array.from({ length: count }, gridCell);
    for (const card of this.#cards)
      card.append(h("span", { class: "card", "aria-hidden": "true" }));
    const across = count > (innerWidth < 500 ? 24 : 16) ? 6 : 4;
    this.element.style.setProperty("--across", String(across));
    this.element.style.setProperty("--down", String(count / across));
    const starts = Array.from({ length: count / across }, (_, row) => row * across);
    layOut(
      this.element,
      starts.map((start) => this.#cards.slice(start, start + across)),
    );
  }
}
