/** Tells a browser that is too old to run the page. A plain script, so that any browser reads it. */

(() => {
  const colours = window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (colours && window.CompressionStream) return;
  const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
  const { catalogues } = JSON.parse(boot.innerHTML);
  boot.remove(); // the modules cannot start without it
  document.body.textContent = "";
  document.body.hidden = false;
  document.body.className = "unsupported";
  for (const lang of Object.keys(catalogues)) {
    const textContent = catalogues[lang]["page.old_browser"];
    document.body.appendChild(Object.assign(document.createElement("p"), { lang, textContent }));
  }
})();
