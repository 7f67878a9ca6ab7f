/** A challenge for whoever is not at its board: the invitation, the standings and the results. */

import { client } from "../app/api.js";
import { fill, h, setText } from "../app/dom.js";
import { form, input } from "../app/forms.js";
import { address, signInAddress } from "../app/router.js";
import { copyLinkButton, publicLink } from "../app/share.js";
import { lastNickname } from "./entering.js";
import { figureOf, Standings } from "./standings.js";
import { aboutBoard, nameOf, stateOf } from "./words.js";

/** @import {Challenge, Placing} from "../client.js" */

const ONLY_HERE =
  "This link works only on this computer. To let phones join, open the site by this computer's network address.";

export class Lobby {
  message = h("p", { class: "error", role: "status" });
  #state = h("p", { class: "state", role: "status" });
  #podium = h("div");
  #count = h("h2");
  #standings;
  #joining;
  #invitation;
  #next = h("a", { class: "button primary" }, "Go to the rematch");

  /**
   * @param {Challenge} challenge
   * @param {{join: (nickname?: string) => Promise<unknown>, remove?: (placing: Placing) => void,
   *   tools: HTMLElement[]}} actions
   */
  constructor(challenge, { join, remove, tools }) {
    this.#standings = new Standings(remove);
    this.#joining = joinForm(join);
    this.#invitation = invitation(challenge);
    const club =
      challenge.club && h("a", { href: address("club", { id: challenge.club }) }, "Its club");
    this.element = h(
      "div",
      { class: remove ? "lobby hosting" : "lobby" },
      h(
        "header",
        {},
        h("h1", {}, h("bdi", {}, nameOf(challenge))),
        h(
          "p",
          { class: "note" },
          aboutBoard(challenge),
          challenge.host && ". Hosted by ",
          h("bdi", {}, challenge.host),
          ". ",
          club,
        ),
        this.#state,
      ),
      !remove && this.#joining,
      this.#podium,
      h("div", { class: "row" }, this.#next, ...tools, remove && this.#joining),
      this.message,
      h(
        "div",
        { class: "boards" },
        h("section", { class: "panel" }, this.#count, this.#standings.element),
        this.#invitation,
      ),
    );
  }

  /** @param {import("./watch.js").Watch} watch @param {number | undefined} entry @param {boolean} mayJoin */
  draw({ challenge, msToStart }, entry, mayJoin) {
    const { mode, status, standings, next } = challenge;
    const isClosed = status === "closed";
    const isCountingDown = !isClosed && msToStart !== null && msToStart > 0;
    const waiting =
      entry && status === "waiting"
        ? "You are in. Keep this page open: the host will start the race."
        : stateOf(challenge);
    setText(this.#state, isCountingDown ? `Starting in ${Math.ceil(msToStart / 1000)}` : waiting);
    setText(
      this.#count,
      standings.length === 1 ? "1 player" : `${standings.length || "No"} players`,
    );
    this.element.classList.toggle("closed", isClosed);
    this.element.classList.toggle("racing", mode === "race" && status === "running");
    this.#joining.hidden = isClosed || !mayJoin;
    this.#invitation.hidden = isClosed;
    this.#next.hidden = !next;
    this.#next.href = address("challenge", { id: next ?? "", ...(entry && { join: "" }) });
    this.#standings.draw(challenge, entry);
    const top = isClosed ? standings.slice(0, 3) : [];
    if (this.#podium.dataset.entries === String(top.map((each) => each.entry))) return;
    this.#podium.dataset.entries = String(top.map((each) => each.entry));
    fill(this.#podium, top.length > 0 && podium(top));
  }
}

/** @param {(nickname?: string) => Promise<unknown>} join */
function joinForm(join) {
  if (client.user)
    return h(
      "div",
      { class: "narrow" },
      form("Join in", [], () => join()),
    );
  const nickname = input("Your nickname", "name", {
    value: lastNickname(),
    maxlength: 30,
    autocomplete: "nickname",
  });
  const logIn = h(
    "p",
    { class: "note" },
    "Or ",
    h("a", { href: signInAddress() }, "log in"),
    " to play under your own name.",
  );
  return h(
    "div",
    { class: "panel narrow" },
    form("Join in", [nickname], ({ name }) => join(name)),
    logIn,
  );
}

/** @param {Challenge} challenge */
function invitation({ id }) {
  const link = publicLink(address("challenge", { id }));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return h(
    "section",
    { class: "panel invitation" },
    h("h2", {}, "Scan to join"),
    h("img", { src: `/qr/challenge/${id}.svg`, alt: "A QR code of the link", loading: "lazy" }),
    h("p", { class: "link" }, link),
    copyLinkButton(link),
    isLocal && h("p", { class: "note" }, ONLY_HERE),
  );
}

/** @param {Placing[]} top */
function podium(top) {
  const steps = top.map((placing) =>
    h(
      "li",
      {},
      h("bdi", {}, placing.name),
      h("span", {}, figureOf(placing)),
      h("b", {}, String(placing.rank)),
    ),
  );
  return h("ol", { class: "podium", "aria-label": "Podium" }, ...steps);
}
