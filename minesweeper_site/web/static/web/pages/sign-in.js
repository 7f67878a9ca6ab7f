/** Logging in, registering, and resetting a forgotten password. */

import { client } from "../app/api.js";
import { h } from "../app/dom.js";
import { form, inputs } from "../app/forms.js";
import { claimGuestGames } from "../app/guest-games.js";
import { address } from "../app/router.js";

/** @import {Page} from "../app/router.js" */

/** @type {Page} */
export function loginPage({ query }) {
  const fields = [inputs.email(), inputs.password()];
  return card(
    "Log in",
    form("Log in", fields, (values) => client.login(values).then(() => welcome(query))),
    link("New here? Register", "register", query),
    link("Forgot your password?", "reset", query),
  );
}

/** @type {Page} */
export function registerPage({ query }) {
  const fields = [inputs.username(), inputs.email(), inputs.newPassword("Password", "password")];
  return card(
    "Register",
    form("Register", fields, (values) => client.register(values).then(() => welcome(query))),
    link("Have an account? Log in", "login", query),
  );
}

/** @type {Page} */
export function resetPage({ query }) {
  const token = query.get("token");
  const ask = async (/** @type {object} */ values) => {
    await client.request("POST", "/api/password_reset", values);
    return "If that email has an account, a link is on its way.";
  };
  const confirm = async (/** @type {object} */ values) => {
    await client.request("POST", "/api/password_reset/confirm", { ...values, token });
    await client.logout();
    return "Your password is changed. Log in with it.";
  };
  return card(
    "Reset your password",
    token
      ? form("Set password", [inputs.newPassword()], confirm)
      : form("Mail me a link", [inputs.email()], ask),
    link("Log in", "login", query),
  );
}

/** @param {URLSearchParams} query */
async function welcome(query) {
  await claimGuestGames();
  location.hash = query.get("next") || address("");
}

/** @param {string} text @param {string} page @param {URLSearchParams} query */
function link(text, page, query) {
  const next = query.get("next");
  return h("p", {}, h("a", { href: address(page, next ? { next } : {}) }, text));
}

/** @param {string} heading @param {...HTMLElement} content */
function card(heading, ...content) {
  return h("section", { class: "panel narrow" }, h("h1", {}, heading), ...content);
}
