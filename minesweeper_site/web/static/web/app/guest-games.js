/** The games played here as a guest, kept so that signing in can claim them. */

import { ApiError, gamesPath, persist } from "../client.js";
import { client } from "./api.js";
import { inBrowser } from "./storage.js";

/** @typedef {{kind: import("../client.js").Kind, id: string, token: string, won: boolean}} Entry */

const MOST_KEPT = 20;

/** @returns {Entry[]} Newest first. */
export function guestGames() {
  return inBrowser.load("guest-games", []);
}

/** @param {import("../client.js").Session<any, any>} session */
export function rememberIfGuest({ kind, game, claimToken }) {
  const known = guestGames();
  const token = claimToken ?? known.find(({ id }) => id === game.id)?.token;
  if (!token || game.owner) return;
  const entry = { kind, id: game.id, token, won: game.status === "won" };
  const all = [entry, ...known.filter(({ id }) => id !== game.id)];
  // Counted apart, so that a run of restarts cannot push out a win.
  const kept = [true, false].flatMap((won) => all.filter((e) => e.won === won).slice(0, MOST_KEPT));
  inBrowser.save(
    "guest-games",
    all.filter((each) => kept.includes(each)),
  );
}

export async function claimGuestGames() {
  for (const { kind, id, token } of guestGames()) {
    const claim = () =>
      client.request("POST", `${gamesPath(kind, id)}/claim`, { claim_token: token });
    // One that is too old, or gone, is simply not ours any more.
    await persist(claim).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
    inBrowser.save(
      "guest-games",
      guestGames().filter((entry) => entry.id !== id),
    );
  }
}
