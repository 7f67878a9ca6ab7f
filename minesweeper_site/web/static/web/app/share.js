import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";

const THANKS_MS = 2000;

/** Copies the page's address, or shows it where the clipboard is out of reach, as over HTTP. */
export function copyLinkButton() {
  const copy = button(
    "Copy link",
    async () => {
      try {
        await navigator.clipboard.writeText(location.href);
        copy.textContent = "Copied";
        setTimeout(() => copy.replaceChildren("Copy link"), THANKS_MS);
      } catch {
        const link = h("input", { readonly: true, value: location.href, "aria-label": "Link" });
        openDialog("Copy this link", h("div", { class: "field" }, link));
        link.select();
      }
    },
    { "aria-live": "polite" },
  );
  return copy;
}
