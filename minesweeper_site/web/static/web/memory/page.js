/** The Memory page: choosing a level, and playing it. */

import { client } from "../app/api.js";
import { CurrentGame } from "../app/current-game.js";
import { confirm, helpButton } from "../app/dialog.js";
import { button, figureList, fill, h, setText } from "../app/dom.js";
import { noteClicksOn } from "../app/double-clicks.js";
import { duration } from "../app/format.js";
import { GameControls } from "../app/game-controls.js";
import { enterGrid } from "../app/grid.js";
import { replayLink } from "../app/links.js";
import { rankOfWin } from "../app/ranking.js";
import { Cards } from "./cards.js";
import { bestTimes, levelCards } from "./levels.js";
import { playSound, soundSwitch } from "./sounds.js";
import { Turns } from "./turns.js";

/** @import {MemoryGame} from "../client.js" */

const CHEERS = ["A pair!", "Well spotted!", "Great memory!", "You got it!"];
const HELP = [
  "Every card has a twin. Turn over two cards. If they match, they stay. If not, remember them: they turn back when you pick your next card.",
  "Find all the pairs as fast as you can. A game that you pause does not count for best times.",
  "Arrow keys move, Space turns a card, N starts anew and P pauses.",
];

/** @type {import("../app/router.js").Page} */
export async function page(visit) {
  const cards = new Cards((card) => turns?.flip(card) && playSound("flip"));
  const current = new CurrentGame("memory", { client, ask: confirm, changed: render });
  const view = new GameControls(current, visit.signal, { n: again });
  const message = h("p", { class: "message", role: "status" });
  const progress = h("span");
  const result = h("div", { class: "outcome", "aria-live": "polite" });
  const element = h("div", { "data-game": true });
  /** @type {Turns | null} */
  let turns = null;
  /** @type {MemoryGame | undefined} */
  let shown;
  let cheer = "";
  let isStarting = false;
  noteClicksOn(result);

  function render() {
    const { session } = current;
    view.update();
    if (turns?.session !== session) turns = session && new Turns(session);
    if (session && turns) {
      cards.draw(turns.cards);
      follow(session.game);
    }
    const words = turns?.isWaiting ? "Here they come…" : cheer;
    setText(message, current.notice || (element.contains(cards.element) ? words : ""));
  }

  /** @param {MemoryGame} game */
  function follow(game) {
    const before = shown?.id === game.id ? shown : undefined;
    if (game.version === before?.version) return;
    shown = game;
    const foundPair = before !== undefined && game.pairs_found > before.pairs_found;
    if (foundPair) playSound(game.status === "won" ? "win" : "match");
    cheer = encouragement(game, foundPair);
    setText(progress, `${game.pairs_found} of ${game.pairs} pairs`);
    fill(result, game.status === "won" && summary(game, again));
  }

  function again() {
    if (shown && element.contains(cards.element)) start(shown.difficulty);
  }

  /** @param {string} difficulty */
  async function start(difficulty) {
    if (isStarting) return;
    isStarting = true;
    if (await current.start({ difficulty }).catch(current.showError)) showGame();
    isStarting = false;
  }

  function showLevels() {
    const canGoBack = current.session && !current.session.isOver;
    element.className = "play";
    fill(
      element,
      h("h1", {}, "Memory"),
      canGoBack && button("Back to your game", showGame, { class: "primary" }),
      h("p", {}, "Find all the pairs. Choose your cards:"),
      message,
      levelCards(start),
      helpButton(help),
    );
    render();
  }

  function showGame() {
    const controls = [
      view.pauseButton,
      button("Restart", again),
      button("Levels", showLevels),
      soundSwitch(),
    ];
    cards.element.append(view.pauseCover, result);
    element.className = "memory";
    fill(
      element,
      h("h1", { class: "unseen" }, "Memory"),
      h("p", { class: "row tally" }, progress, h("span", {}, view.clock, " s")),
      message,
      cards.element,
      h("div", { class: "row controls" }, ...controls, helpButton(help)),
    );
    scrollTo(0, 0);
    enterGrid(cards.element);
    render();
  }

  await view.resume(visit.query.get("id"));
  if (current.session) showGame();
  else showLevels();
  return element;
}

function help() {
  return HELP.map((text) => h("p", {}, text));
}

/** @param {MemoryGame} game @param {boolean} foundPair */
function encouragement({ status, pairs, pairs_found, cards }, foundPair) {
  const left = pairs - pairs_found;
  if (status === "paused") return "Take your time.";
  if (status === "won") return "";
  if (status === "lost") return "This game was given up. Press Restart for a new one.";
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
    rankOfWin(game),
    bestTimes(game.difficulty),
    h(
      "p",
      { class: "row" },
      button("Play again", again, { class: "primary" }),
      replayLink("memory", game.id),
    ),
  );
}
