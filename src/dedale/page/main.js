/** Starts the page: a player, and an editor that feeds it. */

import { listenToBoardKeys } from "./board/keyboard.js";
import { listenToPointer } from "./board/pointer.js";
import { boot } from "./boot.js";
import { listenToDesk, restorePlace } from "./code/desk.js";
import { abilities, editable } from "./editor/abilities.js";
import { keepAddress } from "./editor/address.js";
import { beginStroke, tool } from "./editor/brush.js";
import { listenToDialogs } from "./editor/dialogs.js";
import { listenToExports } from "./editor/exporter.js";
import { listenToFiles } from "./editor/files.js";
import { listenToGenerator } from "./editor/generator.js";
import { showEstimateFields } from "./editor/graph/estimates.js";
import { GraphPresses } from "./editor/graph/presses.js";
import { listenToGraphSettings } from "./editor/graph/settings.js";
import { listenToText } from "./editor/graph/text.js";
import { listenToVertexDialog } from "./editor/graph/vertex.js";
import { editorShortcuts } from "./editor/keys.js";
import { listenToLessons } from "./editor/lessons.js";
import { listenToMenu } from "./editor/menu.js";
import { notify, report } from "./editor/notice.js";
import { listenToOwnWork } from "./editor/ownWork.js";
import { Prediction } from "./editor/predict.js";
import { listenToPrint } from "./editor/print.js";
import { rerunOnEdits } from "./editor/rerun.js";
import { listenToSettings } from "./editor/settings.js";
import { currentWorld, obstacle, onShow, setup } from "./editor/setup.js";
import { listenToShare } from "./editor/share.js";
import { listenToSpaces } from "./editor/spaces.js";
import { listenToSearches, listenToTools, listenToWorlds } from "./editor/toolbar.js";
import { listenToReadings, watchProgram } from "./editor/watching.js";
import { listenToClassCheck } from "./exercises/classCheck.js";
import { listenToExercises } from "./exercises/list.js";
import { language } from "./language.js";
import { Player } from "./player.js";
import { started } from "./python/host.js";
import { afterFirstScreen, keepForOffline } from "./python/site.js";
import { listenToShortcuts, listShortcuts } from "./shortcuts.js";
import { space } from "./space.js";
import { Nowhere } from "./world/nowhere.js";

listenToDialogs();
listenToSettings();
listenToTools();

export const player = new Player(setup.value.own ? new Nowhere() : currentWorld(), onShow());
const { clock, stage } = player;
const prediction = new Prediction(player);
const onGraph = new GraphPresses(stage);

/** A maze that lacks an end must be given one before anything can be predicted. */
const predicting = () => clock.held && !obstacle();

/** @type {import("./board/pointer.js").Presses} */
const presses = {
  beginStroke(point) {
    if (predicting() || !editable.value) return null;
    return setup.value.onGraph ? onGraph.beginStroke(point) : beginStroke(point, stage.view);
  },
  tap(point) {
    if (predicting()) prediction.pick(stage.nodeAt(point));
    else if (setup.value.onGraph && editable.value) onGraph.tap(point);
  },
  nudge(node, arrow) {
    if (setup.value.onGraph && editable.value && !predicting()) onGraph.nudge(node, arrow);
    return setup.value.onGraph;
  },
};

function hintKey() {
  if (predicting()) return "hint.predict";
  if (!editable.value) {
    const takesOthers = !abilities.value || abilities.value.grid || abilities.value.graph;
    return takesOthers ? "watch.point" : "watch.look_only";
  }
  if (setup.value.onGraph) return `hint.${tool.value}`;
  if (setup.value.maze.thinWalls) return "hint.draw_thin";
  if (space.value === "code") return "hint.code";
  return boot.watching ? "hint.watch" : "hint.draw";
}

function showHint() {
  if (hintKey() !== player.hint.value) player.hint.set(hintKey());
}

listenToWorlds(clock);
listenToGraphSettings();
listenToVertexDialog();
listenToText();
showEstimateFields(stage);
for (const signal of [setup, space, tool, clock.changed, editable, abilities])
  signal.follow(showHint);
listenToSearches(clock);
listenToGenerator(clock);
listenToFiles(clock);
listenToLessons(clock);
listenToOwnWork(clock);
listenToMenu();
listenToExports(clock);
listenToPrint(clock);
listenToShare(clock);
listenToPointer(stage, presses);
const takeOver = listenToBoardKeys(stage, presses);
const shortcuts = editorShortcuts(
  stage,
  () => {
    const { canvas } = stage.boards[0];
    canvas.focus();
    takeOver(canvas);
  },
  onGraph,
);
listenToShortcuts(shortcuts);
listShortcuts(shortcuts);
const { notice } = boot;
if (notice && !location.hash) notify(() => notice[language.value], "read");
listenToSpaces(clock);
const reloaded = await keepAddress(clock);
const runs = rerunOnEdits(player);
listenToReadings(player, runs);
if (boot.watching) watchProgram(player, runs);
else {
  if (reloaded) restorePlace();
  const fetchEditor = listenToDesk(clock, runs);
  listenToExercises(clock);
  listenToClassCheck(clock);
  // The site takes in all its files now, since the network or the release may be gone later.
  if (boot.site) afterFirstScreen().then(started).then(fetchEditor).then(keepForOffline, report);
}
