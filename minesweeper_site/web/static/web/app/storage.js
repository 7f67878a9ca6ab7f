/** What the site remembers. Where storage is blocked or full, it lasts until the page is closed. */

class Store {
  /** @type {Map<string, string>} What the browser would not take. */
  #unsaved = new Map();
  #open;

  /** @param {() => Storage} open Even naming a blocked storage throws. */
  constructor(open) {
    this.#open = open;
  }

  /** Whether all that was saved will outlive a reload. */
  get isKept() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} key */
  getItem(key) {
    try {
      return this.#unsaved.get(key) ?? this.#open().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} value */
  setItem(key, value) {
    try {
      this.#open().setItem(key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /**
   * @template T
   * @param {string} name
   * @param {T} fallback
   * @returns {T}
   */
  load(name, fallback) {
    try {
      return JSON.parse(this.getItem(`minesweeper.${name}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} name @param {unknown} value */
  save(name, value) {
    this.setItem(`minesweeper.${name}`, JSON.stringify(value));
  }
}

/** Shared by all the tabs, and kept. */
export const inBrowser = new Store(() => localStorage);
/** One tab's own, which outlives a reload. */
export const inTab = new Store(() => sessionStorage);
