/** The Minesweeper page: it draws the state, and decides nothing about the game. */

import { client } from "../../app/api.js";
import { CurrentGame } from "../../app/current-game.js";
import { confirm, helpButton } from "../../app/dialog.js";
import { button, fill, h, setAttribute } from "../../app/dom.js";
import { noteClicksOn } from "../../app/double-clicks.js";
import { GameControls } from "../../app/game-controls.js";
import { enterGrid } from "../../app/grid.js";
import { replayLink } from "../../app/links.js";
import { rankOfWin, whyUnranked } from "../../app/ranking.js";
import { address } from "../../app/router.js";
import { Adviser } from "../state/adviser.js";
import { Play } from "../state/play.js";
import { ROUGH_ODDS } from "../state/words.js";
import { Console } from "./console.js";
import { howToPlay } from "./help.js";
import { LevelBar } from "./levels.js";
import { Message } from "./message.js";
import { figures, verdict } from "./result.js";
import { openSettings } from "./settings.js";
import { Tools } from "./tools.js";

/**
 * @import {MinesweeperGame} from "../../client.js"
 * @import {Advice} from "../state/lesson.js"
 */

/** @type {import("../../app/router.js").Page} */
export function page(visit) {
  return new MinesweeperPage(visit).element;
}

class MinesweeperPage {
  #current = new CurrentGame("minesweeper", {
    client,
    ask: confirm,
    changed: () => this.#render(),
  });
  #play = new Play(this.#current);
  #adviser = new Adviser(this.#current);
  #message = new Message(() => this.#adviser.explain());
  #result = h("div", { "aria-live": "polite" });
  /** @type {{id?: string, lights: Advice["lights"]}} The finished game shown, and its ring. */
  #reviewed = { lights: [] };
  #console;
  #controls;
  #levels;
  #tools;

  /** @param {import("../../app/router.js").Visit} visit */
  constructor({ query, signal }) {
    const [play, redraw] = [this.#play, () => this.#render()];
    const again = () => this.#begin();
    this.#controls = new GameControls(this.#current, signal, {
      n: again,
      f2: again,
      h: () => this.#adviser.explain(),
    });
    const { clock, pauseButton, pauseCover } = this.#controls;
    const face = h("button", { "aria-label": "New game", click: again });
    this.#console = new Console({ play, clock, face, redraw, signal });
    const { viewport } = this.#console;
    const settings = button("Settings", () => openSettings(() => viewport.resetSize()), {
      class: "quiet",
    });
    this.#levels = new LevelBar(play, this.#current.showError, settings, helpButton(howToPlay));
    this.#tools = new Tools(this.#adviser, pauseButton);

    noteClicksOn(this.#result);
    viewport.element.append(pauseCover);
    this.element = h(
      "div",
      { class: "sweeper", "data-game": true },
      h("h1", { class: "unseen" }, "Minesweeper"),
      this.#levels.element,
      viewport.room,
      this.#console.element,
      h("div", { class: "dock" }, this.#tools.element, this.#message.element, this.#result),
    );

    signal.addEventListener("abort", () => play.forgetStart());
    if (!play.resumeStart()) this.#arrive(query);
  }

  /** @param {URLSearchParams} query */
  async #arrive(query) {
    const [play, original] = [this.#play, query.get("from")];
    if (original) await play.retry(original, Number(query.get("seq")));
    else if (query.has("daily") && client.user)
      await play.start({ difficulty: "daily" }).catch(this.#current.showError);
    else await this.#controls.resume(query.get("id"), () => play.again());
    play.learnOptions();
  }

  /** @param {string} [original] The game whose board to play again. */
  #begin(original) {
    // The button that was pressed is about to go.
    enterGrid(this.#console.element);
    return original ? this.#play.retry(original) : this.#play.again();
  }

  #render() {
    const game = this.#current.session?.game;
    const finished = this.#current.session?.isOver ? game : undefined;
    // An attempt is played beside its standings.
    if (game?.challenge && this.element.isConnected) {
      return location.replace(address("challenge", { id: game.challenge }));
    }
    this.#controls.update();
    this.#adviser.follow();
    this.#showResult(finished);

    const { board } = this.#console.viewport;
    const advice = () => this.#adviser.advice(board.isTurned) ?? adviceToStart(game);
    this.#console.draw(game, advice()?.lights ?? this.#reviewed.lights, this.#adviser.odds?.grid);
    setAttribute(this.element, "data-status", game?.status ?? "loading");
    // Worded after the drawing, which may have turned the board.
    const news = this.#news(advice());
    this.#message.show(news ?? { text: finished ? "" : rankingNote(game) });
    setAttribute(this.#message.element, "data-aside", !news);
    this.#levels.show(game);
    this.#tools.show(game?.status === "playing");
  }

  /** @param {Advice | null} advice */
  #news(advice) {
    if (this.#current.notice) return { text: this.#current.notice };
    const isRough = this.#adviser.odds?.exact === false;
    return advice ?? (isRough ? { text: ROUGH_ODDS } : null);
  }

  /** @param {MinesweeperGame} [game] The game, if it is finished. */
  #showResult(game) {
    // A claim changes what there is to say of it.
    const id = game && `${game.id} ${game.version}`;
    if (id === this.#reviewed.id) return;
    this.#reviewed = { id, lights: [] };
    fill(this.#result, game && this.#summary(game));
  }

  /** @param {MinesweeperGame} game */
  #summary(game) {
    const won = game.status === "won";
    const reviewed = this.#reviewed;
    return h(
      "section",
      { class: "panel result" },
      h("h2", {}, won ? "You won!" : "You lost"),
      won && rankOfWin(game),
      verdict(game, client.review(game.id), (cell) => {
        reviewed.lights = [[cell, "safe"]];
        if (this.element.isConnected) this.#render();
      }),
      figures(game),
      game.difficulty === "daily" && h("p", {}, "The next daily comes at midnight UTC."),
      h(
        "p",
        { class: "row" },
        button("New game", () => this.#begin(), { class: "primary" }),
        game.solution && button("Try this board again", () => this.#begin(game.id)),
        replayLink("minesweeper", game.id),
      ),
    );
  }
}

/** @param {MinesweeperGame} [game] @returns {Advice | null} */
function adviceToStart(game) {
  if (!game?.start || game.status !== "ready") return null;
  return {
    lights: [[game.start, "safe"]],
    text: "Same mines, so unranked. The ring is your safe start.",
  };
}

/** @param {MinesweeperGame} [game] */
function rankingNote(game) {
  return !game || game.ranked ? "Any help, or a pause, unranks this game." : whyUnranked(game);
}
