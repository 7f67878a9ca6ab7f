/** Starts the site: the frame around the pages, and which page each address shows. */

import { client } from "./app/api.js";
import { byId, fill, h } from "./app/dom.js";
import { address, startRouter } from "./app/router.js";
import { withStyles } from "./app/styles.js";
import { persist } from "./client.js";
import { GAMES } from "./games.js";

const accountLink = h("a", { id: "account-link" });
fill(
  byId("pages"),
  ...GAMES.map(({ title, route }) => h("a", { href: address(route) }, title)),
  h("a", { href: address("fame") }, "Hall of fame"),
  h("a", { href: address("games") }, "My games"),
  accountLink,
);

function showAccount() {
  accountLink.textContent = client.user?.username ?? "Log in";
  accountLink.href = address(client.user ? "account" : "login");
}

async function showOutage() {
  const banner = byId("offline");
  if (!banner.hidden) return;
  banner.hidden = false;
  await persist(() => client.request("GET", "/api/health"));
  banner.hidden = true;
}

showAccount();
client.subscribe(() => (client.online ? showAccount() : showOutage()));
addEventListener("storage", showAccount);
addEventListener("offline", showOutage);

const gamePages = GAMES.map(({ route, play, styles }) => [
  route,
  async () => (await withStyles(play(), styles)).page,
]);

startRouter({
  ...Object.fromEntries(gamePages),
  fame: async () => (await import("./pages/fame.js")).famePage,
  players: async () => (await import("./pages/player.js")).playerPage,
  games: async () => (await import("./pages/my-games.js")).myGamesPage,
  replay: async () => (await import("./pages/replay.js")).replayPage,
  login: async () => (await import("./pages/sign-in.js")).loginPage,
  register: async () => (await import("./pages/sign-in.js")).registerPage,
  reset: async () => (await import("./pages/sign-in.js")).resetPage,
  account: async () => (await import("./pages/account.js")).accountPage,
});
