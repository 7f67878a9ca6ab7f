/** Not a module, so that it runs before the first paint and a dark page never flashes white. */

{
  const KEY = "minesweeper.theme";
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = "auto";

  const apply = () => {
    const automatic = prefersDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "auto" ? automatic : chosen;
  };

  try {
    chosen = JSON.parse(localStorage[KEY]);
  } catch {
    // Nothing was chosen, or storage is blocked.
  }
  apply();
  prefersDark.addEventListener("change", apply);

  addEventListener("DOMContentLoaded", () => {
    const menu = /** @type {HTMLSelectElement} */ (document.getElementById("theme"));
    menu.value = chosen;
    menu.addEventListener("change", () => {
      chosen = menu.value;
      apply();
      try {
        localStorage[KEY] = JSON.stringify(chosen);
      } catch {
        // The choice then lasts until the page is closed.
      }
    });
  });
}
