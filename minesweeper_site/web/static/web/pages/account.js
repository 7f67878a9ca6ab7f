import { client, get } from "../app/api.js";
import { confirm } from "../app/dialog.js";
import { button, h } from "../app/dom.js";
import { form, inputs } from "../app/forms.js";
import { address } from "../app/router.js";
import { inBrowser, inTab } from "../app/storage.js";
import { GAMES } from "../games.js";
import { loginPage } from "./sign-in.js";

/** @type {import("../app/router.js").Page} */
export async function accountPage(visit) {
  if (!client.user) return loginPage(visit);
  const me = await get("/api/me");
  const publicPage = h("a", { href: address("players", { name: me.username }) }, "My player page");

  /** @param {{username?: string}} values */
  async function change(values) {
    await client.changeAccount(values);
    publicPage.hash = address("players", { name: client.user?.username ?? "" });
    return "Saved.";
  }

  /** @param {{password: string, new_password: string}} values */
  async function changePassword(values) {
    await client.changePassword(values);
    return "Changed. Your other devices are logged out.";
  }

  /** @param {{password: string}} values */
  async function remove(values) {
    const warning = "Your games and scores go with it. This cannot be undone.";
    if (!(await confirm("Delete your account?", warning, "Delete it"))) return;
    await client.deleteAccount(values);
    leave();
  }

  function logOut() {
    client.logout();
    leave();
  }

  const current = () => inputs.password("Current password");
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Account"),
    h("p", { class: "row" }, publicPage, button("Log out", logOut)),
    panel("Name", form("Change name", [inputs.username(me.username)], change)),
    panel("Email", form("Change email", [inputs.email(me.email), current()], change)),
    panel("Password", form("Change password", [current(), inputs.newPassword()], changePassword)),
    panel("Leave for good", form("Delete account", [current()], remove)),
  );
}

/** The next person at this browser starts with games of their own. */
function leave() {
  for (const { kind } of GAMES) {
    for (const store of [inTab, inBrowser]) store.save(`current-${kind}`, null);
  }
  location.hash = address("");
}

/** @param {string} heading @param {HTMLElement} content */
function panel(heading, content) {
  return h("section", { class: "panel" }, h("h2", {}, heading), content);
}
