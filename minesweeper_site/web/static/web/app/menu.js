/** What a small screen folds away: a page's own extras, the other pages, and the footer. */

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { tool } from "./icons.js";
import { t } from "./language.js";

/** @param {...HTMLElement} extras */
export function menuButton(...extras) {
  const open = () => openMenu([...extras, byId("pages"), byId("footer")]);
  return tool("menu", "", open, { class: "menu", "aria-label": t("Menu") });
}

/** The parts are lent and not copied, so that each has one state. @param {HTMLElement[]} parts */
function openMenu(parts) {
  const places = parts.map(() => new Comment());
  parts.forEach((part, index) => void part.before(places[index]));
  const dialog = openDialog(t("Menu"), ...parts);
  dialog.classList.add("folded");
  dialog.addEventListener("close", () => {
    places.forEach((place, index) => void place.replaceWith(parts[index]));
  });
  // Before the control acts, since it may open a dialog of its own or move the focus.
  dialog.addEventListener(
    "click",
    ({ target }) => /** @type {Element} */ (target).closest("a, button") && dialog.close(),
    { capture: true },
  );
}
