/** Everyone's progress. Rows are kept and changed in place, so that a poll never eats a click. */

import { button, h, setAttribute, setText } from "../app/dom.js";
import { duration } from "../app/format.js";
import { replayLink } from "../app/links.js";

/** @import {Challenge, Placing} from "../client.js" */

export class Standings {
  element = h("ol", { class: "standings", "aria-label": "Standings" });
  /** @type {Map<number, ReturnType<typeof newRow>>} */
  #rows = new Map();
  #remove;

  /** @param {(placing: Placing) => void} [remove] Given to the host. */
  constructor(remove) {
    this.#remove = remove;
  }

  /** @param {Challenge} challenge @param {number} [own] The reader's entry. */
  draw({ standings, status }, own) {
    for (const [entry, row] of this.#rows) {
      if (standings.some((placing) => placing.entry === entry)) continue;
      row.element.remove();
      this.#rows.delete(entry);
    }
    standings.forEach((placing, index) => {
      const row = this.#rows.get(placing.entry) ?? newRow(placing, this.#remove);
      this.#rows.set(placing.entry, row);
      const there = this.element.children[index];
      if (there !== row.element) this.element.insertBefore(row.element, there ?? null);
      setAttribute(row.element, "aria-current", placing.entry === own && "true");
      setAttribute(row.element, "data-outcome", placing.status);
      row.element.style.setProperty("--progress", `${100 * placing.progress}%`);
      setText(row.rank, status === "waiting" ? "" : String(placing.rank));
      setText(row.name, placing.name);
      setText(row.figure, status === "waiting" ? "" : figureOf(placing));
      if (placing.game && !row.replay.firstChild)
        row.replay.append(replayLink("minesweeper", placing.game) ?? "");
    });
  }
}

/** @param {Placing} placing */
export function figureOf({ status, progress, time_ms }) {
  if (status === "won") return duration(time_ms ?? 0);
  const percent = `${Math.floor(100 * progress)}%`;
  return status === "lost" ? `out at ${percent}` : percent;
}

/** @param {Placing} placing @param {(placing: Placing) => void} [remove] */
function newRow(placing, remove) {
  const [rank, name, figure, replay] = [h("b"), h("bdi"), h("span"), h("span")];
  const removal =
    remove &&
    button("×", () => remove(placing), {
      class: "quiet remove",
      "aria-label": `Remove ${placing.name}`,
    });
  // A guest may have taken a player's name.
  const who = h("span", { class: "who" }, name, placing.guest && h("small", {}, " guest"));
  return { element: h("li", {}, rank, who, figure, replay, removal), rank, name, figure, replay };
}
