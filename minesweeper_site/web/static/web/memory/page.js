/** The Memory page: choosing a level, and playing it. */

import { client } from "../app/api.js";
import { confirm, helpButton } from "../app/dialog.js";
import { button, fill, h, setText } from "../app/dom.js";
import { duration, replayLink } from "../app/format.js";
import { enterGrid } from "../app/grid.js";
import { figureList, standing } from "../app/standing.js";
import { Table } from "../app/table.js";
import { TableView } from "../app/table-view.js";
import { Cards } from "./cards.js";
import { bestTimes, levelCards } from "./levels.js";
import { playSound, soundSwitch } from "./sounds.js";

/** @import {MemoryGame} from "../client.js" */

const CHEERS = ["A pair!", "Well spotted!", "Great memory!", "You got it!"];
const HELP = [
  "Every card has a twin. Turn over two cards. If they match, they stay. If not, remember them: they turn back when you pick your next card.",
  "Find all the pairs as fast as you can. A game that you pause does not count for best times.",
  "Arrow keys move, Space turns a card, N starts anew and P pauses.",
];

/** @type {import("../app/router.js").Page} */
export async function page(visit) {
  const cards = new Cards(flip);
  const table = new Table("memory", { client, ask: confirm, changed: render });
  const view = new TableView(table, visit.signal, { n: again });
  const message = h("p", { class: "message", role: "status" });
  const progress = h("span");
  const result = h("div", { "aria-live": "polite" });
  const stage = h("div", { class: "play" });
  /** @type {MemoryGame | undefined} */
  let shown;

  /** @param {number} card */
  function flip(card) {
    const { session } = table;
    const faces = session?.game.cards;
    if (!session || !faces || session.isOver) return;
    const isMatched = faces.filter((face) => face && face === faces[card]).length === 2;
    if (isMatched) return;
    playSound("flip");
    session.play({ action: "flip", card });
  }

  function render() {
    const { session } = table;
    view.update();
    if (table.problem) setText(message, table.problem);
    if (!session) return;
    const { game } = session;
    const lifted = session.pending.map((move) => move.card);
    cards.draw(game.cards ?? Array(2 * game.pairs).fill(null), lifted);
    setText(progress, `${game.pairs_found} of ${game.pairs} pairs`);
    const before = shown?.id === game.id ? shown : undefined;
    if (game.version === before?.version) return;
    shown = game;
    const foundPair = before !== undefined && game.pairs_found > before.pairs_found;
    if (foundPair) playSound(session.isOver ? "win" : "match");
    message.textContent = encouragement(game, foundPair);
    fill(result, game.status === "won" && summary(game, again));
  }

  function again() {
    if (shown && cards.element.isConnected) start(shown.difficulty);
  }

  /** @param {string} difficulty */
  async function start(difficulty) {
    await table.start({ difficulty }).catch(table.showError);
    if (!cards.element.isConnected) showGame();
    enterGrid(cards.element);
  }

  function showLevels() {
    fill(stage, h("p", {}, "Find all the pairs. Choose your cards:"), levelCards(start));
  }

  function showGame() {
    fill(
      stage,
      h("p", { class: "row tally" }, progress, h("span", {}, view.clock, " s")),
      message,
      result,
      h("div", { class: "pausable" }, cards.element, view.pauseCover),
      h(
        "div",
        { class: "row controls" },
        view.pauseButton,
        button("Restart", again),
        button("Levels", showLevels),
        soundSwitch(),
      ),
    );
  }

  if (await table.resume(visit.query.get("id"))) showGame();
  else showLevels();
  return h(
    "div",
    { class: "play memory" },
    h("h1", {}, "Memory"),
    stage,
    helpButton(() => HELP.map((text) => h("p", {}, text))),
  );
}

/** @param {MemoryGame} game @param {boolean} foundPair */
function encouragement({ status, pairs, pairs_found, cards }, foundPair) {
  const left = pairs - pairs_found;
  if (status === "paused") return "Take your time.";
  if (status === "won" || status === "lost") return "";
  if (foundPair) {
    const toGo = left === 1 ? "Just one more!" : `${left} to go.`;
    return `${CHEERS[pairs_found % CHEERS.length]} ${left * 2 === pairs ? "Halfway there!" : toGo}`;
  }
  const up = (cards ?? []).filter(Boolean).length - 2 * pairs_found;
  return ["Pick a card.", "Now find its twin.", "Not a pair. Remember them!"][up];
}

/** @param {MemoryGame} game @param {() => void} again */
function summary(game, again) {
  return h(
    "section",
    { class: "panel result" },
    h("h2", {}, "You found them all!"),
    figureList({ Time: duration(game.time_ms), Turns: String(game.turns) }),
    standing(game),
    bestTimes(game.difficulty),
    h(
      "p",
      { class: "row" },
      button("Play again", again, { class: "primary" }),
      replayLink("memory", game.id),
    ),
  );
}
