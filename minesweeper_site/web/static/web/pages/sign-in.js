/** Logging in, registering, and resetting a forgotten password. */

import { account } from "../app/account.js";
import { client } from "../app/api.js";
import { h, rich } from "../app/dom.js";
import { form, input, inputs, NOT_SAVED, refusal } from "../app/forms.js";
import { t } from "../app/language.js";
import { address, rewriteAddress, signInAddress } from "../app/router.js";
import { NetworkError, persist } from "../client.js";

/** @import {Page} from "../app/router.js" */

const DONE = "Your password is changed. Log in with it.";
const WAS_ENDED =
  "You were logged out, because the password was changed, the account was closed or banned, or a month has passed.";

/** Signing in shows the page again, in every tab, and it then leads on. @type {Page} */
export function loginPage({ query }) {
  if (client.user) return leadOn(query);
  return card(
    "Log in",
    account.wasEnded && h("p", {}, WAS_ENDED),
    form("Log in", [inputs.email(), inputs.password()], async (values) => {
      checkEmail(values);
      await client.login(values);
    }),
    link("New here? Register", "register"),
    link("Forgot your password?", "reset"),
  );
}

/** @type {Page} */
export async function registerPage({ query, signal }) {
  if (client.user) return leadOn(query);
  const { registration } = await client.site({ signal });
  if (registration === "closed") {
    return card(
      "Register",
      h("p", {}, "This site takes no new accounts. You can still play as a guest."),
      link("Log in", "login"),
    );
  }
  // An invitation's link leads here, and is where the newcomer goes next.
  const invite = new URLSearchParams(query.get("next")?.split("#/join?")[1]).get("code");
  let mayExist = false;

  /** @param {{username: string, email: string, password: string}} values */
  async function register(values) {
    // An answer that was lost may have been a yes.
    if (mayExist) await client.login(values).catch(() => {});
    if (client.user) return;
    await client.register(values).catch((error) => {
      mayExist ||= error instanceof NetworkError;
      throw error;
    });
  }

  const fields = [inputs.username(), inputs.email(), inputs.newPassword("Password", "password")];
  if (invite || registration === "invite") {
    fields.push(
      input("Invitation code", "invite", {
        value: invite ?? "",
        autocomplete: "off",
        autocapitalize: "characters",
      }),
    );
  }
  return card(
    "Register",
    invite && h("p", {}, "You are invited to a club. Make an account to join it."),
    form("Register", fields, register),
    link("Have an account? Log in", "login"),
  );
}

/** @type {Page} */
export async function resetPage({ query, signal }) {
  const token = query.get("token");
  const [{ mail }, owner] = await Promise.all([
    client.site({ signal }),
    token && ownerOfLink(token, signal),
  ]);

  /** @param {{email: string}} values */
  async function ask(values) {
    checkEmail(values);
    await client.request("POST", "/api/password_reset", values);
    return mail
      ? "If that email has an account, a link is on its way. It works for an hour."
      : "If that email has an account, its link is now with whoever runs this site. Ask them for it within an hour.";
  }

  /** @param {object} values */
  async function confirm(values) {
    await client
      .request("POST", "/api/password_reset/confirm", { ...values, token })
      .catch(async (error) => {
        if (!(error instanceof NetworkError)) throw error;
        // The answer was lost. A link works once, so it tells whether the request arrived.
        if (await ownerOfLink(token, signal)) throw refusal(NOT_SAVED);
      });
    rewriteAddress("reset", { done: "" });
    if (client.user?.username === owner) await client.logout();
    return DONE;
  }

  const heading = t("Reset your password");
  if (query.has("done")) return card(heading, h("p", {}, DONE), link(t("Log in"), "login"));
  if (owner) {
    const name = h("b", {}, h("bdi", {}, owner));
    const whose = h("p", {}, ...rich(t("This link sets a new password for {name}."), { name }));
    return card(
      heading,
      whose,
      form(t("Set password"), [inputs.newPassword()], confirm),
      link(t("Log in"), "login"),
    );
  }
  return card(
    heading,
    token &&
      h("p", { class: "error" }, t("This link has expired or been used. Ask for a new one.")),
    !mail && h("p", {}, t("This site cannot send mail, so you will need its admin's help.")),
    form(mail ? t("Mail me a link") : t("Make a link"), [inputs.email()], ask),
    link(t("Log in"), "login"),
  );
}

/** Null if it no longer works. @param {string | null} token @param {AbortSignal} signal @returns {Promise<string | null>} */
function ownerOfLink(token, signal) {
  return persist(() => client.request("POST", "/api/password_reset/check", { token }, { signal }), {
    signal,
  }).then(
    ({ username }) => username,
    (error) => (error.status === 400 ? null : Promise.reject(error)),
  );
}

/** @param {{email: string}} values */
function checkEmail({ email }) {
  if (!email.includes("@"))
    throw refusal({ email: ["Type your account's email address, not its name."] });
}

/** @param {URLSearchParams} query */
function leadOn(query) {
  const next = query.get("next");
  location.replace(next?.startsWith("#/") ? next : address(""));
  return h("div");
}

/** @param {string} text @param {string} page */
function link(text, page) {
  return h("p", {}, h("a", { href: signInAddress(page) }, text));
}

/** @param {string} heading @param {...import("../app/dom.js").Child} content */
function card(heading, ...content) {
  return h("section", { class: "panel narrow" }, h("h1", {}, heading), ...content);
}
