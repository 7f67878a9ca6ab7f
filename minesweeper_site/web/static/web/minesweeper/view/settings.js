/** The dialog for the settings. Each takes effect as it is chosen. */

import { openDialog } from "../../app/dialog.js";
import { h } from "../../app/dom.js";
import { field } from "../../app/forms.js";
import { loadSettings, saveSettings } from "../state/settings.js";

/** @typedef {[value: unknown, text: string]} Choice */

/** @type {[keyof import("../state/settings.js").Settings, label: string, Choice[]][]} */
const MENUS = [
  [
    "cellSize",
    "Cell size",
    [
      ["auto", "Automatic"],
      ["fit", "Fit the whole board on the screen"],
      ...inUnits([16, 20, 24, 28, 32, 40, 48, 64], "pixels"),
    ],
  ],
  [
    "numbersChord",
    "A click or tap on a number",
    [
      [true, "Opens around it, if it has all its flags"],
      [false, "Does nothing, as in the classic game"],
    ],
  ],
  [
    "questionMarks",
    "Question marks",
    [
      [false, "Off: marking a flag again removes it"],
      [true, "On: flag, then question mark, then none"],
    ],
  ],
  ["holdMs", "A long press takes", inUnits([150, 200, 250, 350, 500, 750], "milliseconds")],
];

/** @param {() => void} changed */
export function openSettings(changed) {
  const settings = loadSettings();
  const fields = MENUS.map(([name, label, choices]) => {
    const options = choices.map(([value, text]) =>
      h("option", { value: String(value), selected: value === settings[name] }, text),
    );
    const menu = h("select", { name }, ...options);
    menu.addEventListener("change", () => {
      saveSettings({ [name]: choices[menu.selectedIndex][0] });
      changed();
    });
    return field(label, menu);
  });
  openDialog("Settings", ...fields, h("p", { class: "note" }, "These are kept in this browser."));
}

/** @param {number[]} values @param {string} unit @returns {Choice[]} */
function inUnits(values, unit) {
  return values.map((value) => [value, `${value} ${unit}`]);
}
