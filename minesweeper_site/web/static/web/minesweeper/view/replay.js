/** A finished game with its coach, for the replay page. */

import { client } from "../../app/api.js";
import { button, fill, h, setPressed, setText } from "../../app/dom.js";
import { duration } from "../../app/format.js";
import { address } from "../../app/router.js";
import { positions, wasCutShort } from "../state/film.js";
import { findingsOf, LOGIC, momentsOf } from "../state/findings.js";
import { Study } from "../state/study.js";
import { ROUGH_ODDS } from "../state/words.js";
import { Message } from "./message.js";
import { figures, verdict } from "./result.js";
import { SIGNS, timeline } from "./timeline.js";
import { Viewport } from "./viewport.js";

/**
 * @import {GameReview, MinesweeperGame, MinesweeperMove} from "../../client.js"
 * @import {Projector} from "../../games.js"
 * @import {Light} from "../state/lesson.js"
 */

/** @param {MinesweeperGame} game @param {MinesweeperMove[]} moves @param {Projector} projector */
export function film(game, moves, projector) {
  return new CoachedFilm(game, moves, projector);
}

class CoachedFilm {
  #count = 0;
  #isPlaying = false;
  #showsOdds = false;
  /** @type {Light[]} What the verdict points to, on the last board. */
  #safe = [];
  /** @type {GameReview["steps"]} */
  #steps = [];
  /** @type {ReturnType<typeof timeline> | null} */
  #timeline = null;
  #track = h("div", { class: "play track" });
  #findings = h("div", { class: "play" });
  #notes = h("p", { class: "note" });
  #takeOver = h("a", { class: "button" }, "Take over from here");
  #oddsButton = button("Mine chances", () => {
    this.#showsOdds = !this.#showsOdds;
    this.#draw();
  });
  #message = new Message(() => {
    this.#study.lesson?.next();
    this.#draw();
  });
  #game;
  #moves;
  #boardAfter;
  #viewport;
  #study;

  /** @param {MinesweeperGame} game @param {MinesweeperMove[]} moves @param {Projector} projector */
  constructor(game, moves, { signal, seek }) {
    const draw = () => this.#draw();
    this.#game = game;
    this.#moves = moves;
    this.#boardAfter = positions(game, moves);
    this.#viewport = new Viewport(signal, draw);
    this.#viewport.board.grid.setAttribute("aria-readonly", "true");
    this.#study = new Study((seq, signal) => client.position(game.id, seq, { signal }), draw);
    signal.addEventListener("abort", () => this.#study.turnTo(null));

    const reviewing = client.review(game.id);
    const said = verdict(game, reviewing, (cell) => {
      this.#safe = [[cell, "safe"]];
    });
    // The verdict tells of a failure.
    reviewing.then((review) => this.#take(review, seek), draw);

    const { room, element } = this.#viewport;
    const screen = h("div", { class: "screening" }, room, h("div", { class: "console" }, element));
    this.element = h("div", { class: "play screen" }, screen, this.#track);
    const again = { class: "button primary", href: address("", { from: game.id }) };
    this.summary = h(
      "div",
      { class: "play coach" },
      this.#message.element,
      this.#notes,
      h("p", { class: "row" }, this.#oddsButton, this.#takeOver),
      h(
        "section",
        { class: "panel play" },
        h("h2", {}, "The whole game"),
        said,
        figures(game),
        this.#findings,
      ),
      game.solution && h("a", again, "Try this board"),
    );
  }

  /** @param {number} count @param {boolean} isPlaying */
  show(count, isPlaying) {
    [this.#count, this.#isPlaying] = [count, isPlaying];
    this.#study.turnTo(isPlaying || count === this.#moves.length ? null : count);
    this.#draw();
  }

  /** @param {GameReview} review @param {Projector["seek"]} seek */
  #take(review, seek) {
    const moments = momentsOf(review);
    this.#steps = review.steps;
    if (review.steps.length > 1) {
      this.#timeline = timeline(review.steps, moments, seek);
      fill(this.#track, ...this.#timeline.elements);
    }

    const findings = findingsOf(review, this.#moves.length).map((text) => h("li", {}, text));
    const buttons = moments.map(({ seq, kind, name }) =>
      button(`${SIGNS[kind]} ${name}, move ${seq}`, () => {
        seek(seq);
        this.element.scrollIntoView({ block: "nearest" });
      }),
    );
    fill(
      this.#findings,
      findings.length > 0 && h("ul", {}, ...findings),
      buttons.length > 0 && h("p", { class: "row moments" }, ...buttons),
    );
    this.#draw();
  }

  #draw() {
    const [count, { lesson, excuse }] = [this.#count, this.#study];
    const odds = this.#showsOdds ? this.#study.odds : null;
    const [cells, isEnd] = [this.#boardAfter(count), count === this.#moves.length];
    const played = lightOn(this.#moves[count - 1], "proof");
    const advice = () => lesson?.advice(this.#viewport.board.isTurned);
    const next = this.#isPlaying ? undefined : this.#steps.find(({ seq }) => seq >= count);
    const lights = advice()?.lights ?? [...played, ...(isEnd ? this.#safe : [])];
    const dashed = lightOn(next && this.#moves[next.seq], "next");
    this.#viewport.draw({
      cells,
      lights: [...lights, ...dashed],
      odds: odds?.grid,
    });
    this.#viewport.pointOut(lights.slice(0, 1).map(([cell]) => cell));
    this.#timeline?.show(count);

    const invitation = `Stop at any move${this.#timeline ? ", or tap the timeline," : ""} to see what could be known there.`;
    this.#message.show(advice() ?? { text: excuse || invitation });
    const notes = [next && ofNextStep(next), odds?.exact === false && ROUGH_ODDS];
    setText(this.#notes, notes.filter(Boolean).join(" "));
    setPressed(this.#oddsButton, this.#showsOdds);
    this.#oddsButton.hidden = isEnd;
    this.#takeOver.hidden = !this.#game.solution || (isEnd && !wasCutShort(this.#game));
    this.#takeOver.href = address("", { from: this.#game.id, seq: String(count) });
  }
}

/** @param {MinesweeperMove | undefined} move @param {Light[1]} colour @returns {Light[]} */
function lightOn(move, colour) {
  return move ? [[[move.row, move.col], colour]] : [];
}

/** @param {GameReview["steps"][number]} step */
function ofNextStep({ think_ms, logic }) {
  const how = logic && LOGIC[logic] ? `, by ${LOGIC[logic]}` : "";
  return `The next move to open a cell is dashed: ${duration(think_ms)}${how}.`;
}
