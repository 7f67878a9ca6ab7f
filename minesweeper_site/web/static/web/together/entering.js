/** Joining a challenge so that a reload, or a lost answer, finds the same entry. No DOM. */

import { client } from "../app/api.js";
import { inBrowser } from "../app/storage.js";

/** @typedef {{id: string, name: string, key: string}} Ticket A guest's, for one challenge. */

const TICKETS_KEPT = 50;

export function lastNickname() {
  return tickets()[0]?.name ?? "";
}

/** @param {import("../client.js").Challenge} challenge */
export function mayHaveEntered({ id, mine }) {
  return Boolean(mine) || tickets().some((ticket) => ticket.id === id);
}

/** @param {string} id @param {string | undefined} nickname For a guest's first try. @param {AbortSignal} signal */
export async function enter(id, nickname, signal) {
  const earlier = tickets().find((ticket) => ticket.id === id);
  if (client.user && !earlier) return client.joinChallenge(id, {}, { signal });
  const { name, key } = {
    name: nickname ?? earlier?.name ?? lastNickname(),
    key: earlier?.key ?? newKey(),
  };
  const others = () => tickets().filter((ticket) => ticket.id !== id);
  // Kept before it is sent, since the answer may never come.
  inBrowser.save("tickets", [{ id, name, key }, ...others()].slice(0, TICKETS_KEPT));
  return client.joinChallenge(id, { name, key }, { signal }).catch((error) => {
    if (error.status === 400 || error.status === 409) inBrowser.save("tickets", others());
    throw error;
  });
}

/** @returns {Ticket[]} Newest first. */
function tickets() {
  return inBrowser.load("tickets", []);
}

/** Not `randomUUID`, which a page served over HTTP on a school's network lacks. */
function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}
