/** The client library, against the server at SERVER_URL. */

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../../minesweeper_site/web/static/web/client.js";

const baseUrl = process.env.SERVER_URL;
const realFetch = fetch;
const flag = (col) => ({ action: "flag", row: 0, col });

afterEach(() => {
  globalThis.fetch = realFetch;
});

function goOffline() {
  globalThis.fetch = () => Promise.reject(new TypeError("offline"));
}

function newStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

test("moves that two tabs hold arrive once, though the game has moved on", async () => {
  const storage = newStorage();
  const first = await new Client({ baseUrl, storage }).start("minesweeper");
  goOffline();
  for (const col of [0, 1, 2]) first.play(flag(col));
  await sleep(0);
  globalThis.fetch = realFetch;
  const path = `/api/games/${first.game.id}`;
  const elsewhere = new Client({ baseUrl });
  await elsewhere.request("POST", `${path}/moves`, { moves: [flag(8)] });

  const second = await new Client({ baseUrl, storage }).open("minesweeper", first.game.id);
  await Promise.all([first.settled(), second.settled()]);
  const { seq, board } = await elsewhere.request("GET", path);
  assert.deepEqual([seq, board[0]], [4, "FFF#####F"]);
});
