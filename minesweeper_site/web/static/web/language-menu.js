/** The server remembers a `?lang=`, so it leaves the address, which may be shared. */

{
  const menu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
  menu.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: it must be there before a reload can come.
    document.cookie = `django_language=${menu.value}; path=/; samesite=lax`;
    location.replace(`?lang=${menu.value}${location.hash}`);
  });
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
