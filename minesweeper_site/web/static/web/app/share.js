import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";

const THANKS_MS = 2000;

/** The link to give to others. @param {string} fragment */
export function publicLink(fragment) {
  return `${document.documentElement.dataset.publicUrl || location.origin}/${fragment}`;
}

/** Copies it, or shows it where the clipboard is out of reach, as over HTTP. @param {string} url */
export function copyLinkButton(url) {
  const copy = button(
    "Copy link",
    async () => {
      try {
        await navigator.clipboard.writeText(url);
        copy.textContent = "Copied";
        setTimeout(() => copy.replaceChildren("Copy link"), THANKS_MS);
      } catch {
        const link = h("input", { readonly: true, value: url, "aria-label": "Link" });
        openDialog("Copy this link", h("div", { class: "field" }, link));
        link.select();
      }
    },
    { "aria-live": "polite" },
  );
  return copy;
}

/**
 * A file that needs the player's token, and so cannot be a plain link.
 * @param {string} name @param {string} text
 */
export function downloadCsv(name, text) {
  // The mark that tells a spreadsheet the encoding was dropped in reading it.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), THANKS_MS);
}
