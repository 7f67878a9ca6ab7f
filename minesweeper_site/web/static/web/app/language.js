/** Text for people: whole sentences with named values, such as `t("Won by {name}.", { name })`. */

/** @typedef {Record<string, string | number>} Values */

/** @param {string} message @param {Values} [values] */
export function t(message, values = {}) {
  return message.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/** For a message that has a `{count}`. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function tn(one, many, count, values = {}) {
  return t(count === 1 ? one : many, { count, ...values });
}

/** A paragraph of those that are there. @param {...(string | false | null | undefined)} list */
export function sentences(...list) {
  return list.filter(Boolean).join(" ");
}
