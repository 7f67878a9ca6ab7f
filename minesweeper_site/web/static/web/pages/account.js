import { account } from "../app/account.js";
import { client, get } from "../app/api.js";
import { confirm } from "../app/dialog.js";
import { button, h, panel } from "../app/dom.js";
import { form, inputs, refusal } from "../app/forms.js";
import { address, signInAddress } from "../app/router.js";
import { inBrowser, inTab } from "../app/storage.js";
import { AuthError, NetworkError, persist } from "../client.js";
import { GAMES } from "../games.js";

const NOT_SAVED = { form: ["The connection dropped, and nothing was changed. Try again."] };

/** @type {import("../app/router.js").Page} */
export async function accountPage({ signal }) {
  if (!(await account.check())) {
    if (location.hash === address("account")) location.replace(signInAddress());
    return h("div");
  }
  let me = await get("/api/me", signal);
  const publicPage = h("a", { href: address("players", { name: me.username }) }, "My player page");

  /** @param {"username" | "email"} name @param {Record<string, string>} values */
  async function change(name, values) {
    const before = await client.request("GET", "/api/me");
    if (values[name].trim() === before[name]) {
      throw refusal({ [name]: [`That is your ${name} already, so nothing was changed.`] });
    }
    // Only the server knows what became of a request whose answer was lost.
    await client.changeAccount(values).catch(rethrowUnlessLost);
    me = await get("/api/me", signal);
    if (me[name] === before[name]) throw refusal(NOT_SAVED);
    await account.check();
    publicPage.hash = address("players", { name: me.username });
    return "Saved.";
  }

  /** @param {{password: string, new_password: string}} values */
  async function changePassword(values) {
    await client.changePassword(values).catch(async (error) => {
      rethrowUnlessLost(error);
      const withNew = () => client.login({ email: me.email, password: values.new_password });
      await persist(withNew).catch((failure) => {
        throw failure instanceof AuthError ? refusal(NOT_SAVED) : failure;
      });
    });
    return "Changed. Your other devices are logged out.";
  }

  /** @param {{password: string}} values */
  async function remove(values) {
    const warning = "Your games and scores go with it. This cannot be undone.";
    if (!(await confirm("Delete your account?", warning, "Delete it")) || signal.aborted) return;
    await client.deleteAccount(values);
    leave();
  }

  function logOut() {
    // The tokens are forgotten here whatever the server says.
    client.logout().catch(() => {});
    leave();
  }

  /**
   * Another tab may have signed in as someone else before this one has heard of it.
   * @param {string} heading @param {string} action @param {HTMLElement[]} fields
   * @param {(values: any) => Promise<unknown>} submit
   */
  function setting(heading, action, fields, submit) {
    const ifStillMine = async (/** @type {unknown} */ values) =>
      client.user?.id === me.id ? submit(values) : account.follow();
    return panel(heading, form(action, fields, ifStillMine));
  }

  const current = () => inputs.password("Current password");
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Account"),
    h("p", { class: "row" }, publicPage, button("Log out", logOut)),
    setting("Name", "Change name", [inputs.username(me.username)], (v) => change("username", v)),
    setting("Email", "Change email", [inputs.email(me.email), current()], (v) =>
      change("email", v),
    ),
    setting("Password", "Change password", [current(), inputs.newPassword()], changePassword),
    setting("Leave for good", "Delete account", [current()], remove),
  );
}

/** @param {unknown} error */
function rethrowUnlessLost(error) {
  if (!(error instanceof NetworkError)) throw error;
}

/** The next person at this browser starts with games of their own. */
function leave() {
  for (const { kind } of GAMES) {
    for (const store of [inTab, inBrowser]) store.save(`current-${kind}`, null);
  }
  location.hash = address("");
}
