import { h, table, tableRow } from "../../app/dom.js";

const CONTROLS = [
  ["Open", "Left click", "Tap", "Space"],
  ["Flag", "Right click", "Hold, or switch to Flag", "F"],
  ["Chord", "Left, middle or both buttons", "Tap or hold", "Space"],
  ["Question mark", "Turn on in Settings", "Turn on in Settings", "Q"],
];
const TERMS = [
  ["To chord", ", pick a number that has all its flags: its other neighbours open."],
  [
    "A press",
    " follows the mouse. Let go off the board to cancel it. On a touch screen, drag to move a large board and pinch to zoom.",
  ],
  ["Arrow keys", " move, N starts anew, P pauses and H gives a hint."],
  [
    "Hint",
    " rings a cell and gives the reason. Mine chances writes on each covered cell its chance of being a mine, in percent. Help of any kind, pausing and custom games keep a win out of the hall of fame.",
  ],
  ["No guessing", " deals a board that logic alone can clear. The daily is one such board a day."],
  [
    "3BV",
    " is the fewest clicks that clear a board without flags. 3BV/s is that divided by your time, and efficiency is that divided by your clicks.",
  ],
];

export function howToPlay() {
  return [
    h(
      "p",
      {},
      "Open every cell that has no mine. A number says how many of the eight cells around it are mines. Your first cell is safe.",
    ),
    table(
      ["To", "Mouse", "Touch", "Keys"],
      CONTROLS.map((row) => tableRow(...row)),
    ),
    ...TERMS.map(([term, rest]) => h("p", {}, h("b", {}, term), rest)),
  ];
}
