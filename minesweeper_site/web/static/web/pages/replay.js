/** Watching a finished game, or scrubbing through it. */

import { client } from "../app/api.js";
import { button, h, setText } from "../app/dom.js";
import { day, duration, title } from "../app/format.js";
import { playerLink } from "../app/links.js";
import { DeadEnd } from "../app/messages.js";
import { address, rewriteAddress } from "../app/router.js";
import { copyLinkButton, publicLink } from "../app/share.js";
import { withStyles } from "../app/styles.js";
import { gameOfKind } from "../games.js";
import { aroundReplay } from "../together/replay.js";

/** Long thoughts are cut short, and moves that arrived together are spread out. */
const [SHORTEST_GAP_MS, LONGEST_GAP_MS] = [40, 1500];
const NO_REPLAY =
  "There is no replay here. The link may be cut short, or its game deleted or not over yet.";
const SPEEDS = [0.5, 1, 2, 4];

/** @type {import("../app/router.js").Page} */
export async function replayPage({ query, signal }) {
  const { kind, replay, styles } = gameOfKind(query.get("kind"));
  const [{ game, moves }, maker] = await Promise.all([
    client.replay(kind, query.get("id") ?? "", { signal }).catch((error) => {
      // Another player's game is hidden until it ends, so it too is missing.
      if (![401, 404].includes(error.status)) throw error;
      throw new DeadEnd(NO_REPLAY, ["My games", address("games")]);
    }),
    withStyles(replay(), styles),
  ]);
  const challenge = "challenge" in game && game.challenge;
  const around = challenge ? await aroundReplay(challenge, game.id, signal) : null;
  const player = game.owner ? playerLink(game.owner) : around?.name && h("bdi", {}, around.name);
  const film = maker.film(game, moves, { signal, seek });
  const speeds = SPEEDS.map((value) => h("option", { value, selected: value === 1 }, `${value}×`));
  const speed = h("select", { "aria-label": "Speed" }, ...speeds);
  const slider = h("input", { type: "range", min: 0, max: moves.length, "aria-label": "Move" });
  const caption = h("p", { class: "note" });
  const playButton = button("Play", () => (timer ? seek(slider.valueAsNumber) : play()), {
    class: "primary",
  });
  let [timer, noting, shown] = [0, 0, 0];

  /** @param {number} count */
  function show(count) {
    slider.valueAsNumber = shown = count;
    caption.textContent = `Move ${count} of ${moves.length}, at ${duration(moves[count - 1]?.at_ms ?? 0)}`;
    film.show(count, timer !== 0);
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    setText(playButton, "Play");
  }

  function play() {
    step(slider.valueAsNumber < moves.length ? slider.valueAsNumber : 0);
  }

  /** @param {number} count */
  function step(count) {
    if (count === moves.length) return seek(count);
    setText(playButton, "Stop");
    const gap = moves[count].at_ms - (moves[count - 1]?.at_ms ?? 0);
    timer = setTimeout(
      () => step(count + 1),
      Math.min(Math.max(gap, SHORTEST_GAP_MS), LONGEST_GAP_MS) / Number(speed.value),
    );
    show(count);
  }

  /** @param {number} count */
  function seek(count) {
    if (timer === 0 && count === shown) return;
    stop();
    show(count);
    // Browsers limit how often the address may change.
    clearTimeout(noting);
    noting = setTimeout(() => signal.aborted || rewriteAddress("replay", place(count)), 300);
  }

  /** @param {number} count */
  function place(count) {
    return { kind, id: game.id, ...(count < moves.length && { move: String(count) }) };
  }

  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  signal.addEventListener("abort", stop);
  const wanted = Number.parseInt(query.get("move") ?? "", 10);
  show(wanted >= 0 && wanted < moves.length ? wanted : moves.length);
  return h(
    "div",
    { class: "play replay" },
    h("h1", {}, `${title(game.difficulty)} replay`),
    h(
      "p",
      {},
      title(game.status),
      player && " by ",
      player,
      ` on ${day(game.finished_at ?? game.created_at)}. `,
      around?.back,
    ),
    film.element,
    h("div", { class: "row scrubber" }, playButton, slider, speed),
    caption,
    film.summary,
    copyLinkButton(publicLink(address("replay", place(moves.length)))),
  );
}
