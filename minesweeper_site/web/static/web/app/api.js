/** The one client. */

import { Client, persist } from "../client.js";
import { inBrowser } from "./storage.js";

export const client = new Client({ storage: inBrowser });

/**
 * Reads from the API, waiting out a lost connection.
 * @param {string} path
 */
export function get(path) {
  return persist(() => client.request("GET", path));
}
