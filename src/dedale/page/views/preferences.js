/** The language and the theme, which this browser remembers. */

import { boot } from "../boot.js";
import { onClick } from "../dom.js";
import { language } from "../language.js";
import { theme } from "../state/display.js";
import { fetchStored, store } from "../storage.js";
import { switchLanguage, switchTheme } from "./appearance.js";

const system = matchMedia("(prefers-color-scheme: light)");

function followSystem() {
  const kept = fetchStored("localStorage", "theme") ?? "";
  if (kept in boot.themes) theme.value = kept;
  else theme.value = system.matches ? "light" : "dark";
}
followSystem();
system.addEventListener("change", followSystem);
onClick("theme", () => {
  switchTheme();
  store("localStorage", "theme", theme.value);
});

// This tab's choice comes first, then the command line's, then this browser's.
const ofTab = fetchStored("sessionStorage", "language");
const chosen = ofTab ?? boot.language ?? fetchStored("localStorage", "language") ?? "";
if (chosen in boot.catalogues) language.value = chosen;
onClick("language", () => {
  switchLanguage();
  store("sessionStorage", "language", language.value);
  store("localStorage", "language", language.value);
});
