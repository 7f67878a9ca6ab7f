/** Names, times and links, as players read them. */

import { h } from "./dom.js";
import { address } from "./router.js";

/** Players compare times in seconds, as far as the classic clock's 999. @param {number} ms */
export function duration(ms) {
  const [seconds, minutes] = [Math.floor(ms / 1000), Math.floor(ms / 60_000)];
  if (seconds < 1000) return `${(ms / 1000).toFixed(2)}\u00a0s`;
  if (minutes < 60) return `${minutes}\u00a0min ${seconds % 60}\u00a0s`;
  return `${Math.floor(minutes / 60)}\u00a0h ${minutes % 60}\u00a0min`;
}

/** @param {string} instant Or a date alone, which is a UTC day wherever the reader is. */
export function day(instant) {
  const timeZone = instant.includes("T") ? undefined : "UTC";
  return new Date(instant).toLocaleDateString([], { dateStyle: "medium", timeZone });
}

/** @param {string} name Such as `expert-no-guess` or `memory-hero`. */
export function title(name) {
  const words = name.replace("-no-guess", ", no guessing").replace("-", " ");
  return words[0].toUpperCase() + words.slice(1);
}

/** @param {string} name */
export function playerLink(name) {
  return h("a", { href: address("players", { name }) }, h("bdi", {}, name));
}

/** @param {import("../client.js").Kind} kind @param {string | null} id */
export function replayLink(kind, id, label = "Replay") {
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
