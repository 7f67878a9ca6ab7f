/** Names, times and shares, as players read them. */

import { t } from "./language.js";

/** Players compare times in seconds, as far as the classic clock's 999. @param {number} ms */
export function duration(ms) {
  const [seconds, minutes] = [Math.floor(ms / 1000), Math.floor(ms / 60_000)];
  if (seconds < 1000) return `${(ms / 1000).toFixed(2)}\u00a0s`;
  if (minutes < 60) return `${minutes}\u00a0min ${seconds % 60}\u00a0s`;
  return `${Math.floor(minutes / 60)}\u00a0h ${minutes % 60}\u00a0min`;
}

/** To two places. @param {number} value */
export function decimal(value) {
  return value.toFixed(2);
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/** @param {string} instant Or a date alone, which is a UTC day wherever the reader is. */
export function day(instant) {
  const timeZone = instant.includes("T") ? undefined : "UTC";
  return new Date(instant).toLocaleDateString([], { dateStyle: "medium", timeZone });
}

/** @param {string} instant */
export function dayAndTime(instant) {
  return new Date(instant).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  beginner: t("Beginner"),
  intermediate: t("Intermediate"),
  expert: t("Expert"),
  daily: t("Daily"),
  custom: t("Custom"),
  rookie: t("Rookie"),
  experienced: t("Experienced"),
  hero: t("Hero"),
  single: t("One number"),
  pair: t("Two numbers"),
  counting: t("Counting"),
};

/** A level that a site has added goes by its own name. @param {string} name Such as `expert-no-guess` or `memory-hero`. @returns {string} */
export function title(name) {
  const [, kind, plain, noGuess] = /^(memory-|puzzles-)?(.+?)(-no-guess)?$/.exec(name) ?? [];
  const level = LEVEL_NAMES[plain] ?? plain[0].toUpperCase() + plain.slice(1).replace("-", " ");
  if (noGuess) return t("{level}, no guessing", { level });
  if (kind)
    return kind === "memory-" ? t("Memory: {level}", { level }) : t("Puzzles: {level}", { level });
  return level;
}

/** Other programs' levels are not ours, so an imported game goes by its size. @param {{difficulty: string, imported?: boolean, rows?: number, cols?: number}} game */
export function levelOf(game) {
  return game.imported ? `${game.cols}×${game.rows}` : title(game.difficulty);
}

/** The reader's own date, such as `2026-12-26`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The reader's time zone, unless the browser does not know it. */
export function timeZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === "Etc/Unknown" ? undefined : timeZone;
}
