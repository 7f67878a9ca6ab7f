/** Which key was meant, on any keyboard layout. */

/**
 * The key's name in lower case; empty if it is part of a browser's shortcut. A Latin letter is
 * taken as printed. Layouts of other scripts also have the QWERTY letters printed on their keys.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">} event
 */
export function keyName({ key = "", code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return "";
  // Greek and Hebrew have punctuation where Q is.
  const isOtherScript =
    /^[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (code === "KeyQ" && ";/".includes(key));
  return (isOtherScript && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
