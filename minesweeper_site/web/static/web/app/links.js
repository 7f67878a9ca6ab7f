/** Links to the site's own pages. */

import { h } from "./dom.js";
import { t } from "./language.js";
import { address } from "./router.js";

/** @param {string} username @param {string} [name] A pupil's own, for those who may see it. */
export function playerLink(username, name = username) {
  return h("a", { href: address("players", { name: username }) }, h("bdi", {}, name));
}

/** @param {import("../client.js").Kind} kind @param {string | null} id */
export function replayLink(kind, id, label = t("Replay")) {
  return id ? h("a", { href: address("replay", { kind, id }) }, label) : null;
}

/**
 * Links of which one is the current page.
 * @param {string} label
 * @param {[text: string, href: string, current: boolean][]} links
 */
export function tabs(label, links) {
  const anchors = links.map(([text, href, current]) =>
    h("a", { href, "aria-current": current && "page" }, text),
  );
  return h("nav", { class: "tabs", "aria-label": label }, ...anchors);
}
