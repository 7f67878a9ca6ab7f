/** The server remembers a `?lang=`, so it leaves the address, which may be shared. */

{
  const menu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
  menu.addEventListener("change", () => location.replace(`?lang=${menu.value}${location.hash}`));
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
