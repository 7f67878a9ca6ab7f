/** Building elements. Strings always become text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} attributes A function listens: `{click: handler}`.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, /** @type {EventListener} */ (value));
    } else {
      setAttribute(element, name, value);
    }
  }
  fill(element, ...children);
  // It holds a name, which a browser that translates the page must leave alone.
  if (tag === "bdi") element.setAttribute("translate", "no");
  return element;
}

/**
 * `false` and `undefined` remove it. An unchanged one is left alone, to spare the browser work.
 * @param {Element} element @param {string} name @param {unknown} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : String(value);
  if (value === false || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * A sentence with elements in it. `{name}` is replaced by that part, and `<name>words</name>` by
 * a copy of that element around the words. A part is never read as either, so it may be a player's text.
 * @param {string} sentence @param {Record<string, Element | string>} parts
 */
export function rich(sentence, parts) {
  return sentence.split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((piece) => {
    const [, blank, tag, words] = piece.match(/^(?:\{(\w+)\}|<(\w+)>(.*)<\/\w+>)$/) ?? [];
    if (!tag) return parts[blank] ?? piece;
    const element = /** @type {Element} */ (/** @type {Element} */ (parts[tag]).cloneNode());
    element.append(words);
    return element;
  });
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} label @param {() => unknown} click @param {Record<string, unknown>} [more] */
export function button(label, click, more = {}) {
  return h("button", { type: "button", click: () => click(), ...more }, label);
}

/** @param {Element} element @param {boolean} pressed */
export function setPressed(element, pressed) {
  setAttribute(element, "aria-pressed", String(pressed));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function fromTemplate(id) {
  return /** @type {HTMLTemplateElement} */ (byId(id)).content.cloneNode(true);
}

/** @param {string[]} headings @param {HTMLTableRowElement[]} rows */
export function table(headings, rows) {
  const head = h(
    "tr",
    {},
    ...headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td"))),
  );
  return h("table", { class: "list" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {...Child} cells */
export function tableRow(...cells) {
  return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
}

/** @param {string} heading @param {...Child} content */
export function panel(heading, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, heading), ...content);
}

/** @param {Record<string, string>} figures */
export function figureList(figures) {
  const entries = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, ...entries);
}
