/**
 * A client for the Minesweeper server. It has no dependencies and touches no DOM, so it can be
 * copied into any project that has `fetch`.
 */

/**
 * @typedef {"minesweeper" | "memory"} Kind
 * @typedef {{id: number, leaderboard: string, status: "ranked" | "held", rank: number | null,
 *   personal_best: boolean}} Standing
 * @typedef {{id: string, owner: string | null, difficulty: string,
 *   status: "ready" | "playing" | "paused" | "won" | "lost", version: number, seq: number,
 *   time_ms: number, ranked: boolean, unranked_reason: string | null, score: Standing | null,
 *   created_at: string, started_at: string | null, finished_at: string | null,
 *   claim_token?: string}} Game
 * @typedef {{bbbv: number, openings: number, islands: number, clicks: number,
 *   bbbv_per_second: number | null, efficiency: number | null, no_flags: boolean}} Stats
 * @typedef {"classic" | "flag_all" | "permanent_flags"} Rules
 * @typedef {Game & {rows: number, cols: number, mines: number, rules: Rules, no_guess: boolean,
 *   flood: boolean, start: [number, number] | null, board: string[] | null, flags: number,
 *   mines_left: number, solution: string[] | null, stats: Stats | null}} MinesweeperGame
 * @typedef {{action: "reveal" | "flag" | "question" | "unflag" | "chord", row: number,
 *   col: number}} MinesweeperMove
 * @typedef {{difficulty?: string, rows?: number, cols?: number, mines?: number, layout?: string[],
 *   from_game?: string, no_guess?: boolean, flood?: boolean, rules?: Rules}} Options
 * @typedef {Game & {pairs: number, pairs_found: number, turns: number,
 *   cards: (string | null)[] | null}} MemoryGame
 * @typedef {{action: "flip", card: number}} MemoryMove
 * @typedef {{minesweeper: Session<MinesweeperGame, MinesweeperMove>,
 *   memory: Session<MemoryGame, MemoryMove>}} Sessions
 * @typedef {{row: number, col: number, verdict: "safe" | "mine" | "guess", probability: number,
 *   because: [number, number][], text: string}} Explanation
 * @typedef {{explain: Explanation, probabilities: {grid: number[][], exact: boolean},
 *   mine: {row: number, col: number}, square: {row: number, col: number}}} Hints
 * @typedef {{access: string, refresh: string}} Tokens
 * @typedef {{getItem(key: string): string | null | undefined,
 *   setItem(key: string, value: string): void}} TokenStorage
 */

const TOKENS_KEY = "minesweeper.tokens";
const TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const RESEND_MS = 1500;
const MOVES_PER_REQUEST = 1000;

/** Any failed request. Branch on the subclass or on `code`; show `message`. */
export class ApiError extends Error {
  /** @param {number} status @param {any} body */
  constructor(status, body) {
    super(body.detail);
    this.status = status;
    /** @type {string} */
    this.code = body.code;
    /** @type {Record<string, string[]>} The messages for each field, on a 400. */
    this.errors = body.errors ?? {};
    /** @type {any} The current game, when its state is the reason. */
    this.game = body.game;
    /** @type {number} On `out_of_sync`, how many of the request's leading moves the game has. */
    this.matched = body.matched ?? 0;
    /** @type {number} On a 429, the seconds to wait. */
    this.retryAfter = body.retryAfter;
  }
}
export class ValidationError extends ApiError {}
export class AuthError extends ApiError {}
export class ConflictError extends ApiError {}
export class RateLimitError extends ApiError {}
/** The server could not be reached, or cannot serve just now. Trying again may work. */
export class NetworkError extends ApiError {}

/** @type {Record<number, typeof ApiError>} */
const ERRORS = { 400: ValidationError, 401: AuthError, 409: ConflictError, 429: RateLimitError };

class Observable {
  /** @type {Set<(error?: ApiError) => void>} */
  #listeners = new Set();

  /**
   * Calls `listener` after each change, until the function that this returns is called.
   * @param {(error?: ApiError) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @protected @param {ApiError} [error] */
  notify(error) {
    for (const listener of [...this.#listeners]) listener(error);
  }
}

/** The server, and who is signed in to it. Subscribers hear when `user` or `online` may change. */
export class Client extends Observable {
  online = true;
  #baseUrl;
  #storage;
  /** @type {Promise<void> | null} */
  #refreshing = null;

  /**
   * @param {{baseUrl?: string, storage?: TokenStorage}} [options] Give `localStorage`, or the
   *   like, to stay signed in across reloads and tabs.
   */
  constructor({ baseUrl = "", storage = inMemory() } = {}) {
    super();
    this.#baseUrl = baseUrl.replace(/\/$/, "");
    this.#storage = storage;
  }

  /** @returns {{id: number, username: string} | null} */
  get user() {
    const claims = this.#tokens && claimsOf(this.#tokens.access);
    return claims && { id: claims.user_id, username: claims.username };
  }

  /** @param {{username: string, email: string, password: string, bot?: boolean}} account */
  async register(account) {
    this.#tokens = await this.#send("POST", "/api/register", account);
  }

  /** @param {{email: string, password: string}} credentials */
  async login(credentials) {
    this.#tokens = await this.#send("POST", "/api/login", credentials);
  }

  async logout() {
    const tokens = this.#tokens;
    this.#tokens = null;
    if (tokens) await persist(() => this.#send("POST", "/api/logout", { refresh: tokens.refresh }));
  }

  /** @param {{username?: string, email?: string, password?: string}} changes */
  async changeAccount(changes) {
    await this.request("PATCH", "/api/me", changes);
    await this.#refresh();
  }

  /** @param {{password: string, new_password: string}} passwords */
  async changePassword(passwords) {
    this.#tokens = await this.request("POST", "/api/me/password", passwords);
  }

  /** @param {{password: string}} confirmation */
  async deleteAccount(confirmation) {
    await this.request("DELETE", "/api/me", confirmation);
    this.#tokens = null;
  }

  /**
   * Starts a game, waiting for the network if need be.
   * @template {Kind} K
   * @param {K} kind
   * @param {Options} [options]
   */
  start(kind, options = {}) {
    return this.#session(kind, () => this.request("POST", gamesPath(kind), options));
  }

  /**
   * Takes up a game that exists.
   * @template {Kind} K
   * @param {K} kind
   * @param {string} id
   */
  open(kind, id) {
    return this.#session(kind, () => this.request("GET", gamesPath(kind, id)));
  }

  /**
   * Calls any route as the signed-in player, refreshing their token when it is stale.
   * @param {string} method
   * @param {string} path Such as `/api/me`, or a page's `next` link.
   * @param {unknown} [body]
   * @returns {Promise<any>}
   */
  async request(method, path, body) {
    const { access } = this.#tokens ?? {};
    try {
      return await this.#send(method, path, body, access);
    } catch (error) {
      if (!(access && error instanceof AuthError)) throw error;
      if (this.#tokens?.access === access) await this.#refresh();
      // Never again as a guest: a player's new game must not quietly become nobody's.
      if (!this.#tokens) throw error;
      return this.#send(method, path, body, this.#tokens.access);
    }
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {() => Promise<any>} load
   * @returns {Promise<Sessions[K]>}
   */
  async #session(kind, load) {
    return /** @type {any} */ (new Session(this, kind, await persist(load)));
  }

  /** Requests that find the token stale together share one refresh. */
  #refresh() {
    const renew = async (/** @type {string | undefined} */ refresh) => {
      const fresh = await this.#send("POST", "/api/refresh", { refresh }).catch((error) => {
        if (!(error instanceof AuthError)) throw error;
      });
      // Unless the player signed out, or in again, meanwhile.
      if (this.#tokens?.refresh === refresh) this.#tokens = fresh ? { ...fresh, refresh } : null;
    };
    this.#refreshing ??= renew(this.#tokens?.refresh).finally(() => {
      this.#refreshing = null;
    });
    return this.#refreshing;
  }

  /** @param {string} method @param {string} path @param {unknown} body @param {string} [access] */
  async #send(method, path, body, access) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    let response;
    let answer;
    try {
      // Only the path of a link is used, so that the token goes to no other host.
      response = await fetch(this.#baseUrl + path.replace(/^https?:\/\/[^/]+/, ""), {
        method,
        headers: {
          ...(body !== undefined && { "Content-Type": "application/json" }),
          ...(access && { Authorization: `Bearer ${access}` }),
        },
        body: JSON.stringify(body),
        signal: abort.signal,
      });
      answer = response.status === 204 ? null : await response.json();
    } catch {
      response = null;
    } finally {
      clearTimeout(timer);
    }

    const wasOnline = this.online;
    this.online = response !== null && response.status <= 500;
    if (this.online !== wasOnline) this.notify();
    if (!response || !this.online) {
      const detail = "The server cannot be reached. Check your connection.";
      throw new NetworkError(response?.status ?? 0, { code: "unavailable", detail });
    }
    if (response.ok) return answer;
    const retryAfter = Number(response.headers.get("Retry-After"));
    throw new (ERRORS[response.status] ?? ApiError)(response.status, { ...answer, retryAfter });
  }

  /** @returns {Tokens | null} */
  get #tokens() {
    return JSON.parse(this.#storage.getItem(TOKENS_KEY) ?? "null");
  }

  set #tokens(tokens) {
    this.#storage.setItem(TOKENS_KEY, JSON.stringify(tokens));
    this.notify();
  }
}

/**
 * One game being played. Subscribers hear of each change to `game` or `pending`, and are given the
 * error if moves were refused.
 * @template {Game} G
 * @template M
 */
export class Session extends Observable {
  /** @type {M[]} Moves that the server has not acknowledged. Draw them over `game`. */
  pending = [];
  #client;
  #path;
  /** The position of `pending[0]` among the game's moves. */
  #first = 0;
  /** Rises when `pending` is renumbered, which makes the requests in flight meaningless. */
  #numbering = 0;
  #failures = 0;
  #clockZero;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #resend;

  /** @param {Client} client @param {Kind} kind @param {G} game */
  constructor(client, kind, game) {
    super();
    this.#client = client;
    this.#path = gamesPath(kind, game.id);
    this.#clockZero = performance.now() - game.time_ms;
    this.kind = kind;
    this.game = game;
    /** Set on a guest's new game. Keep it, to `claim` the game after signing in. */
    this.claimToken = game.claim_token;
  }

  get isOver() {
    return this.game.status === "won" || this.game.status === "lost";
  }

  /** The server's clock, carried on between its answers. */
  get timeMs() {
    const { status, time_ms } = this.game;
    return status === "playing" ? performance.now() - this.#clockZero : time_ms;
  }

  /**
   * Sends a move at once, with any earlier ones that may not have arrived.
   * @param {M} move
   */
  play(move) {
    if (this.isOver) return;
    if (this.pending.length === 0) this.#first = this.game.seq;
    this.pending = [...this.pending, move];
    this.#flush();
    this.notify();
  }

  /** @returns {Promise<G>} The game, once no move is pending. */
  settled() {
    return new Promise((resolve) => {
      const check = () => {
        if (this.pending.length > 0) return;
        unsubscribe();
        resolve(this.game);
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  async pause() {
    await this.#post("pause");
  }

  async resume() {
    await this.#post("resume");
  }

  async resign() {
    await this.#post("resign");
  }

  /** @param {string} [claimToken] */
  async claim(claimToken = this.claimToken) {
    await this.#post("claim", { claim_token: claimToken });
  }

  /**
   * Makes the game unranked.
   * @template {keyof Hints} H
   * @param {H} kind
   * @returns {Promise<Hints[H]>}
   */
  async hint(kind) {
    const { seq } = await this.settled();
    return (await this.#post("hint", { kind, seq })).hint;
  }

  /** @param {string} route @param {object} [body] */
  async #post(route, body = {}) {
    await this.settled();
    try {
      const answer = await persist(() =>
        this.#client.request("POST", `${this.#path}/${route}`, body),
      );
      this.#accept(answer.game ?? answer);
      return answer;
    } catch (error) {
      if (error instanceof ApiError && error.game) this.#accept(error.game);
      throw error;
    } finally {
      this.notify();
    }
  }

  async #flush() {
    const [seq, numbering] = [this.#first, this.#numbering];
    const moves = this.pending.slice(0, MOVES_PER_REQUEST);
    if (moves.length === 0) return;
    // A request can vanish without failing, and sending it twice is harmless.
    this.#flushIn(RESEND_MS + backoff(this.#failures));
    try {
      this.#accept(await this.#client.request("POST", `${this.#path}/moves`, { seq, moves }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (numbering === this.#numbering) this.#recover(error, seq);
      return;
    }
    this.#failures = 0;
    if (numbering === this.#numbering) this.#acknowledge(seq + moves.length);
    this.notify();
  }

  /** @param {ApiError} error @param {number} seq */
  #recover(error, seq) {
    if (error instanceof NetworkError) {
      if (this.pending.length > 0) this.#flushIn(backoff(this.#failures++));
      return;
    }
    // A game with fewer moves than we have seen counted was restored from a backup: believe it.
    if (error.game) this.#accept(error.game, error.game.seq < seq);
    this.#numbering++;
    if (error.code === "out_of_sync") {
      // Another tab has moved. Ours that did not count go after its moves.
      this.#acknowledge(seq + error.matched);
      this.#first = this.game.seq;
      this.#flush();
      this.notify();
    } else {
      this.#acknowledge(Number.POSITIVE_INFINITY);
      this.notify(error);
    }
  }

  /** @param {number} end The position after the last move that needs no more sending. */
  #acknowledge(end) {
    const done = this.isOver ? this.pending.length : Math.max(0, end - this.#first);
    this.#first += Math.min(done, this.pending.length);
    this.pending = this.pending.slice(done);
    if (this.pending.length === 0) clearTimeout(this.#resend);
  }

  /** @param {G} game */
  #accept(game, evenIfOlder = false) {
    if (game.version < this.game.version && !evenIfOlder) return;
    // The answer that was least delayed gives the truest start, so the clock never steps back.
    const zero = performance.now() - game.time_ms;
    this.#clockZero = this.game.status === "playing" ? Math.min(zero, this.#clockZero) : zero;
    this.game = game;
  }

  /** @param {number} ms */
  #flushIn(ms) {
    clearTimeout(this.#resend);
    this.#resend = setTimeout(() => this.#flush(), ms);
  }
}

/** @param {Kind} kind @param {string} [id] */
export function gamesPath(kind, id) {
  const games = kind === "minesweeper" ? "/api/games" : `/api/${kind}/games`;
  return id ? `${games}/${encodeURIComponent(id)}` : games;
}

/**
 * Tries again for as long as the network is what fails. Only for what is safe to repeat.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function persist(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof NetworkError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
    }
  }
}

/** @param {number} failures */
function backoff(failures) {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, SLOWEST_RETRY_MS);
}

/** @param {string} token */
function claimsOf(token) {
  return JSON.parse(atob(token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/")));
}

/** @returns {TokenStorage} */
function inMemory() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: (key, value) => void items.set(key, value) };
}
