/** The one client. */

import { Client, persist } from "../client.js";
import { LANGUAGE } from "./language.js";
import { inBrowser } from "./storage.js";

export const client = new Client({
  storage: inBrowser,
  language: LANGUAGE === "en" ? undefined : LANGUAGE,
});

/**
 * Reads from the API, waiting out a lost connection.
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export function get(path, signal) {
  return persist(() => client.request("GET", path, undefined, { signal }), { signal });
}
