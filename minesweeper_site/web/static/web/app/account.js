/** Who is signed in. Every tab follows it, and so does every device when it is next looked at. */

import { ApiError } from "../client.js";
import { client } from "./api.js";
import { byId } from "./dom.js";
import { cameByCard, claimGuestGames } from "./guest-games.js";
import { inBrowser } from "./storage.js";

const menu = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));

/**
 * Fires `change` for a new name too, and `switch` only when it is someone else, or nobody. Before
 * that it fires `leave`, if a player has chosen to go.
 */
class Account extends EventTarget {
  #known = client.user;

  /** Whether it was the server that ended the last sign-in here, and not the player. */
  get wasEnded() {
    return inBrowser.load("was-ended", false);
  }

  /** Asks the server. The answer is the signed-in player, or null. */
  async check() {
    await client.refresh().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
    claimGuestGames();
    return client.user;
  }

  /** @param {import("../client.js").Credentials} credentials */
  async logIn(credentials) {
    const before = cameByCard();
    // Set first, since signing in begins to claim the games that were played here.
    inBrowser.save("came-by-card", !credentials.email.includes("@"));
    await client.login(credentials).catch((error) => {
      inBrowser.save("came-by-card", before);
      throw error;
    });
    if (cameByCard())
      inBrowser.save("before-card", {
        theme: menu("theme").value,
        language: menu("language").value,
      });
  }

  /** A pupil hands the device on as they found it. @param {string} next The address to show. */
  async logOut(next) {
    const found = cameByCard() ? inBrowser.load("before-card", {}) : {};
    // The tokens are forgotten here whatever the server says.
    const told = client.logout().catch(() => {});
    location.hash = next;
    // Another language loads the page anew, which would cut that request short.
    await told;
    for (const [id, value] of Object.entries(found)) {
      if (menu(id).value === value) continue;
      menu(id).value = value;
      menu(id).dispatchEvent(new Event("change"));
    }
  }

  /** The server ended the sign-in, but only because the player had deleted their account. */
  noteDeletion() {
    inBrowser.save("was-ended", false);
    this.dispatchEvent(new Event("leave"));
  }

  /** Call when this tab or another may have changed the tokens. @param {ApiError} [ending] */
  follow(ending) {
    const [before, now] = [this.#known, client.user];
    if (now === before) return;
    this.#known = now;
    if (ending || now) inBrowser.save("was-ended", Boolean(ending));
    claimGuestGames();
    this.dispatchEvent(new Event("change"));
    if (now?.id === before?.id) return;
    if (before && !this.wasEnded) this.dispatchEvent(new Event("leave"));
    if (!now) inBrowser.save("came-by-card", false);
    this.dispatchEvent(new Event("switch"));
  }
}

export const account = new Account();
client.subscribe((ending) => account.follow(ending));
