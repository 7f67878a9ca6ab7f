/** Pages live in the address's fragment, such as `#/fame?board=expert`. */

import { get } from "./api.js";
import { fill, h, setAttribute } from "./dom.js";

/**
 * @typedef {{query: URLSearchParams, signal: AbortSignal}} Visit `signal` aborts on leaving.
 * @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page
 */

/** @param {string} page @param {Record<string, string>} [query] */
export function address(page, query = {}) {
  const search = String(new URLSearchParams(query));
  return `#/${page}${search && `?${search}`}`;
}

/**
 * Records where a page has got to, with no new entry in the history, unless it has been left.
 * @param {string} page
 * @param {Record<string, string>} query
 */
export function rewriteAddress(page, query) {
  const isShown = location.hash.slice(2).split("?")[0] === page;
  const wanted = address(page, query);
  if (isShown && location.hash !== wanted) history.replaceState(null, "", wanted);
}

/** @param {Record<string, () => Promise<Page>>} pages */
export function startRouter(pages) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  let leaving = new AbortController();

  /** @param {Event} [navigation] */
  async function show(navigation) {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const [name, search] = location.hash.slice(2).split("?");
    let content;
    try {
      if (!Object.hasOwn(pages, name)) throw new Error("There is no such page.");
      // A browser never retries a module that once failed to load.
      if (!navigator.onLine) await get("/api/health");
      content = await (await pages[name]())({ query: new URLSearchParams(search), signal });
    } catch (error) {
      content = problem(/** @type {Error} */ (error));
    }
    if (signal.aborted) return;

    const focused = document.activeElement?.textContent;
    fill(main, content);
    document.title = content.querySelector("h1")?.textContent ?? "Minesweeper";
    for (const link of document.querySelectorAll(".masthead a")) {
      setAttribute(link, "aria-current", link.getAttribute("href") === address(name) && "page");
    }
    // A keyboard stays on the tab that it chose, or else starts at the top of the new page.
    const tabs = /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(".tabs a"));
    const sameTab = [...tabs].find((tab) => tab.textContent === focused);
    if (navigation) (sameTab ?? main).focus({ preventScroll: true });
    if (navigation && !sameTab) scrollTo(0, 0);
  }

  addEventListener("hashchange", show);
  show();
}

/** @param {Error} error */
function problem(error) {
  const home = h("a", { href: address("") }, "Back to the game");
  return h(
    "section",
    { class: "panel narrow" },
    h("h1", {}, "Sorry"),
    h("p", {}, error.message),
    home,
  );
}
