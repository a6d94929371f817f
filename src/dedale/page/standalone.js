/** Starts the player alone, on the trace that an exported file holds. */

import { effect } from "@preact/signals-core";
import { listenToBoardKeys } from "./board/keyboard.js";
import { listenToPointer } from "./board/pointer.js";
import { stage } from "./board/stage.js";
import { boot } from "./boot.js";
import { byId, onClick, setAria, setText } from "./dom.js";
import { say } from "./language.js";
import { fromBase64 } from "./python/files.js";
import { unpack } from "./replay/trace.js";
import { clock, placeAt } from "./state/clock.js";
import { theme } from "./state/display.js";
import { chosenPicture } from "./state/tree.js";
import { switchLanguage, switchTheme } from "./views/appearance.js";
import { startPlayer } from "./views/player.js";
import { listenToShortcuts, PLAYER_SHORTCUTS } from "./views/shortcuts.js";

const EDITOR_PARTS =
  "#desk, #exercises, #spaces, #python-coming, #searches, #search-links, #actions, #worlds, #as-graph, #menu-button, #tools, #puzzle-tools, #hand, #undo, #edits, #own-work, #own-data, #choices, #notice, #predict, dialog";

const { packed, picture, step, stepSize, title } = boot.film;
const [trace] = await unpack(fromBase64(packed).buffer);
for (const part of document.querySelectorAll(EDITOR_PARTS)) part.remove();
if (!trace.hasLines) document.querySelector("#step-size [value=line]")?.remove();
Object.assign(byId("diagonal-reminder"), {
  hidden: !(trace.world.kind === "grid" && trace.world.diagonal),
  tabIndex: -1,
});
document.body.classList.add("standalone");
chosenPicture.value = picture;
theme.value = boot.film.theme;

stage.show(trace.world, [trace.search]);
clock.chosenStepSize.value = stepSize;
clock.place.value = placeAt(step, stepSize);
clock.load([trace]);
startPlayer({ value: trace.observed ? "watch.point" : "hint.point" }, { value: "page.searching" });
listenToPointer(() => ({}));
listenToBoardKeys(() => ({}));
listenToShortcuts(PLAYER_SHORTCUTS);
onClick("language", switchLanguage);
onClick("theme", switchTheme);
effect(() => {
  document.title = title ?? trace.title ?? say(`${trace.search}.title`);
  setText(byId("title"), document.title);
});
setAria(byId("main"), "busy", "false");
Object.assign(window, { dedale: { stage } });
