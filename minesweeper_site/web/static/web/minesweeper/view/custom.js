/** The form for a game of the player's own size and rules. */

import { openDialog } from "../../app/dialog.js";
import { button, fill, h } from "../../app/dom.js";
import { field, form, input, refusal } from "../../app/forms.js";
import { LEVELS, LONGEST_SIDE, sizeErrors, sizeOf } from "../state/options.js";

const PERMANENT_FLAG_SIZES = [5, 10, 15].map((mines) => ({ rows: 10, cols: 10, mines }));
const RULE_NAMES = {
  classic: "Classic",
  flag_all: "Flag all: flagging exactly the mines also wins",
  permanent_flags: "Permanent flags: one for each mine, and they stay",
};

/** @param {import("../state/play.js").Play} play */
export function openCustom(play) {
  const current = play.options;
  const size = sizeOf(current);
  const rules = h(
    "select",
    { name: "rules" },
    ...Object.entries(RULE_NAMES).map(([value, name]) => h("option", { value }, name)),
  );
  rules.value = current.rules ?? "classic";
  const presets = h("div", { class: "row presets" });
  const side = { type: "number", min: 1, max: LONGEST_SIDE };
  const numbers = h(
    "div",
    { class: "columns" },
    input("Rows", "rows", { ...side, value: size.rows }),
    input("Columns", "cols", { ...side, value: size.cols }),
    input("Mines", "mines", { type: "number", min: 1, value: size.mines }),
  );
  const flood = h("input", { type: "checkbox", checked: current.flood ?? true });
  const fields = [
    field("Rules", rules),
    presets,
    numbers,
    h("label", {}, flood, " An empty cell opens its neighbours"),
    field(
      "Or paste a board, with * for each mine",
      h("textarea", { name: "layout", rows: 3, wrap: "off", spellcheck: "false" }),
    ),
  ];
  const custom = form("Play", fields, async ({ rows, cols, mines, rules, layout }) => {
    const typed = { rows: Number(rows), cols: Number(cols), mines: Number(mines) };
    const errors = layout.trim() ? {} : sizeErrors(typed);
    if (Object.keys(errors).length > 0) throw refusal(errors);
    const board = layout.trim()
      ? { layout: layout.split(/\r?\n/) }
      : { ...typed, no_guess: current.no_guess };
    await play.start({ ...board, rules, flood: flood.checked });
    dialog.close();
  });

  /** @param {import("../state/options.js").Size} preset */
  const presetButton = (preset) =>
    button(`${preset.rows}×${preset.cols}, ${preset.mines} mines`, () => {
      for (const [name, value] of Object.entries(preset)) custom[name].value = value;
    });
  const offerPresets = () => {
    const sizes = rules.value === "permanent_flags" ? PERMANENT_FLAG_SIZES : Object.values(LEVELS);
    fill(presets, ...sizes.map(presetButton));
  };
  rules.addEventListener("change", offerPresets);
  offerPresets();
  const dialog = openDialog("Custom game", custom);
}
