/** A challenge's page: it joins, and shows the lobby or the player's own board as things go on. */

import { account } from "../app/account.js";
import { client } from "../app/api.js";
import { connection } from "../app/connection.js";
import { confirm } from "../app/dialog.js";
import { button, fill, h, setText } from "../app/dom.js";
import { enterGrid } from "../app/grid.js";
import { tool } from "../app/icons.js";
import { t } from "../app/language.js";
import { ifMissing, inWords } from "../app/messages.js";
import { address } from "../app/router.js";
import { downloadCsv } from "../app/share.js";
import { ApiError } from "../client.js";
import { Attempt } from "./attempt.js";
import { enter, mayHaveEntered } from "./entering.js";
import { Lobby } from "./lobby.js";
import { Watch } from "./watch.js";

/** @import {Challenge, Placing} from "../client.js" */

const GONE =
  "This challenge has been deleted, is in a club that you are not in, or its link is cut short.";
const OFFLINE = "The connection is lost, so the standings may be old.";
const COUNTDOWN_TICK_MS = 100;

/** @type {import("../app/router.js").Page} */
export async function challengePage({ query, signal }) {
  const [challenge] = await Promise.all([
    client
      .challenge(query.get("id") || "none", { signal })
      .catch(ifMissing(GONE, ["Play with friends", address("friends")])),
    account.check(),
  ]);
  const page = new ChallengePage(challenge, signal);
  if (mayHaveEntered(challenge) || query.has("join")) await page.join().catch(page.showError);
  page.draw();
  return page.element;
}

class ChallengePage {
  element = h("div");
  /** @type {{entry: number, game: string | undefined} | null} */
  #own = null;
  /** @type {{view: Attempt, leaving: AbortController} | null} */
  #attempt = null;
  #problem = "";
  #isRemoved = false;
  #isAwayFromBoard = false;
  #back = button("Back to your board", () => this.#leaveBoard(false), { class: "primary" });
  #start = button("Start the race", () => this.#run("start"), { class: "primary" });
  #close = button("Close it now", () => this.#closeEarly());
  #rematch = button("Rematch", () => this.#run("rematch"), { class: "primary" });
  #delete = button("Delete", () => this.#deleteForGood());
  #download = button("Download CSV", () =>
    this.#try(async (now) =>
      downloadCsv("standings.csv", await client.standingsCsv(this.#id, now)),
    ),
  );
  #id;
  #isHost;
  #hadRematch;
  #signal;
  #watch;
  #lobby;

  /** @param {Challenge} challenge @param {AbortSignal} signal */
  constructor(challenge, signal) {
    this.#id = challenge.id;
    this.#isHost = challenge.host === client.user?.username;
    this.#hadRematch = Boolean(challenge.next);
    this.#signal = signal;
    this.#watch = new Watch(challenge, {
      client,
      changed: () => this.draw(),
      signal,
      tab: document,
    });
    const hosts = this.#isHost ? [this.#start, this.#rematch, this.#close, this.#delete] : [];
    this.#lobby = new Lobby(challenge, {
      join: (nickname) => this.join(nickname),
      remove: this.#isHost ? (placing) => this.#remove(placing) : undefined,
      tools: [this.#back, ...hosts, this.#download],
    });
    const ticker = setInterval(
      () => (this.#watch.msToStart ?? -1000) > -1000 && this.draw(),
      COUNTDOWN_TICK_MS,
    );
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#attempt?.leaving.abort();
    });
    connection.addEventListener("change", () => this.draw(), { signal });
  }

  /** @param {string} [nickname] */
  async join(nickname) {
    const { challenge, entry, game } = await enter(this.#id, nickname, this.#signal);
    this.#own = { entry, game: game?.id };
    this.#problem = "";
    this.#watch.take(challenge);
    this.draw();
  }

  /** @param {unknown} error */
  showError = (error) => {
    if (this.#signal.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    this.#isRemoved ||= error.code === "removed";
    this.#problem = inWords(error);
    this.draw();
  };

  draw() {
    const { challenge, end } = this.#watch;
    if (end)
      return this.#show(
        h(
          "section",
          { class: "panel narrow" },
          h("p", {}, GONE),
          h("a", { href: address("friends") }, "Play with friends"),
        ),
      );
    if (challenge.next && !this.#hadRematch) return this.#goToRematch(challenge.next);
    if (this.#own && !challenge.standings.some(({ entry }) => entry === this.#own?.entry)) {
      [this.#own, this.#isRemoved] = [null, true];
      this.#problem = "The host has removed you from this challenge.";
    }

    const hasBegun = challenge.mode === "anytime" || challenge.starts_at !== null;
    const isOn = hasBegun && challenge.status !== "closed";
    this.#back.hidden = !(isOn && this.#own);
    const game = isOn && !this.#isAwayFromBoard && this.#own?.game;
    if (this.#own && game) this.#drawAttempt({ entry: this.#own.entry, game });
    else this.#drawLobby();
  }

  /** @param {{entry: number, game: string}} own */
  #drawAttempt(own) {
    if (!this.#attempt) {
      const leaving = new AbortController();
      const tools = [tool("standings", t("Standings"), () => this.#leaveBoard())];
      this.#attempt = { view: new Attempt(this.#watch, own, leaving.signal, tools), leaving };
    }
    this.#attempt.view.draw();
    this.#show(this.#attempt.view.element);
  }

  #drawLobby() {
    const { status, starts_at, standings, next } = this.#watch.challenge;
    this.#start.hidden = status !== "waiting" || starts_at !== null;
    this.#start.disabled = standings.length === 0;
    this.#close.hidden = status !== "running";
    this.#rematch.hidden = status !== "closed" || next !== null;
    this.#download.hidden = status !== "closed";
    this.#show(this.#lobby.element);
    this.#lobby.draw(this.#watch, this.#own?.entry, !this.#own && !this.#isRemoved);
    setText(this.#lobby.message, this.#problem || (connection.isLost ? OFFLINE : ""));
  }

  #leaveBoard(isAway = true) {
    this.#isAwayFromBoard = isAway;
    this.draw();
  }

  /** @param {HTMLElement} view */
  #show(view) {
    if (view.parentElement === this.element) return;
    if (view !== this.#attempt?.view.element) {
      this.#attempt?.leaving.abort();
      this.#attempt = null;
    }
    fill(this.element, view);
    scrollTo(0, 0);
    enterGrid(view);
  }

  /** Those who played are entered again, and those who watched go on watching. @param {string} id */
  #goToRematch(id) {
    this.#hadRematch = true;
    location.hash = address("challenge", this.#own ? { id, join: "" } : { id });
  }

  /** @param {"start" | "close" | "rematch"} action */
  #run(action) {
    return this.#try((now) => client.runChallenge(this.#id, action, now));
  }

  async #closeEarly() {
    const warning = "Whoever is still playing is out, and nobody else can join.";
    if (await confirm("Close this challenge?", warning, "Close it")) await this.#run("close");
  }

  async #deleteForGood() {
    if (
      !(await confirm(
        "Delete this challenge?",
        "Its standings and replays go with it.",
        "Delete it",
      ))
    )
      return;
    await this.#try(async (now) => {
      await client.deleteChallenge(this.#id, now);
      location.hash = address("friends");
    });
  }

  /** @param {Placing} placing */
  async #remove({ entry, name }) {
    if (!(await confirm(`Remove ${name}?`, "They cannot join this challenge again.", "Remove")))
      return;
    await this.#try((now) => client.removeEntry(this.#id, entry, now));
  }

  /** @param {(options: {signal: AbortSignal}) => Promise<unknown>} request */
  async #try(request) {
    this.#problem = "";
    await connection.promptly(request).then(() => this.#watch.poll(), this.showError);
  }
}
