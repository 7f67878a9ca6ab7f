import { title } from "../app/format.js";

/** @import {ChallengeSummary} from "../client.js" */

/** @param {ChallengeSummary} challenge */
export function nameOf(challenge) {
  return (
    challenge.title ||
    `${title(challenge.difficulty)} ${challenge.mode === "race" ? "race" : "challenge"}`
  );
}

/** @param {ChallengeSummary} challenge */
export function aboutBoard({ rows, cols, mines, no_guess }) {
  return `${rows}×${cols} with ${mines} mines${no_guess ? ", no guessing" : ""}`;
}

/** @param {ChallengeSummary} challenge */
export function stateOf({ status, mode, closes_at }) {
  if (status === "closed") return "Closed";
  if (mode === "race") return status === "waiting" ? "Waiting to start" : "Running";
  return `Open until ${new Date(closes_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}
