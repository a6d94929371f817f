/** Starts the page: a player, and an editor that feeds it. */

import { listenToBoardKeys } from "./board/keyboard.js";
import { listenToPointer } from "./board/pointer.js";
import { boot } from "./boot.js";
import { keepAddress } from "./editor/address.js";
import { beginStroke } from "./editor/brush.js";
import { listenToDialogs } from "./editor/dialogs.js";
import { listenToExports } from "./editor/exporter.js";
import { listenToFiles } from "./editor/files.js";
import { listenToGenerator } from "./editor/generator.js";
import { editorShortcuts } from "./editor/keys.js";
import { listenToLessons } from "./editor/lessons.js";
import { notify } from "./editor/notice.js";
import { Prediction } from "./editor/predict.js";
import { rerunOnEdits } from "./editor/rerun.js";
import { listenToSettings } from "./editor/settings.js";
import { onShow, setup } from "./editor/setup.js";
import { listenToSearches, listenToTools } from "./editor/toolbar.js";
import { rerunOnSaves } from "./editor/watching.js";
import { language } from "./language.js";
import { cellUnder } from "./maze.js";
import { Player } from "./player.js";
import { listenToShortcuts, listShortcuts } from "./shortcuts.js";

listenToDialogs();
listenToSettings();
listenToTools();

export const player = new Player(setup.value.maze, onShow());
const { clock, stage } = player;
const prediction = new Prediction(player);

/** @param {import("./board/pointer.js").Point} point */
function press(point) {
  if (!clock.held) return beginStroke(point, stage.view);
  return { move() {}, cancel() {}, end: () => prediction.pick(cellUnder(stage.maze, point)) };
}

function showHint() {
  const hint = clock.held
    ? "hint.predict"
    : setup.value.maze.thinWalls
      ? "hint.draw_thin"
      : boot.watching
        ? "hint.watch"
        : "hint.draw";
  if (hint !== player.hint.value) player.hint.set(hint);
}

for (const signal of [setup, clock.changed]) signal.follow(showHint);
listenToSearches(clock);
listenToGenerator(clock);
listenToFiles(clock);
listenToLessons(clock);
listenToExports(clock);
listenToPointer(stage, press);
const takeOver = listenToBoardKeys(stage, press);
const shortcuts = editorShortcuts(stage, () => {
  const { canvas } = stage.boards[0];
  canvas.focus();
  takeOver(canvas);
});
listenToShortcuts(shortcuts);
listShortcuts(shortcuts);
const { notice } = boot;
if (notice && !location.hash) notify(() => notice[language.value], "read");
await keepAddress(clock);
rerunOnEdits(player);
if (boot.watching) rerunOnSaves();
