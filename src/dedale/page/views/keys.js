/** The editor's shortcuts, beside the player's, and their list. */

import { saveBackup, saveProgram } from "../actions/backups.js";
import { chooseTool, edit, redo, undo } from "../actions/boards.js";
import { placeEnd } from "../actions/brush.js";
import { saveText } from "../actions/exports.js";
import { undoable } from "../actions/history.js";
import { checkProgram, runProgram } from "../actions/program.js";
import { pressSearch } from "../actions/viewing.js";
import { goToBoard } from "../board/keyboard.js";
import { stage } from "../board/stage.js";
import { boot } from "../boot.js";
import { make, on } from "../dom.js";
import { say } from "../language.js";
import { NONE } from "../maze.js";
import { dialog } from "../state/display.js";
import { isWatching, space } from "../state/place.js";
import { shown } from "../state/run.js";
import { children } from "./bind.js";
import { isEditable } from "./board.js";
import { openDialog } from "./dialogs.js";
import { addNearCursor, removePointed } from "./graph/presses.js";
import { listenToShortcuts, PLAYER_SHORTCUTS } from "./shortcuts.js";

const SAVES = { explore: saveText, code: saveProgram, exercises: saveBackup, teacher: saveBackup };

/** @param {"start" | "goal"} end */
function put(end) {
  const drawing = shown.value;
  if (!isEditable.value || stage.pointed === NONE) return;
  if (drawing.kind === "graph") edit({ graph: { ...drawing.graph, [end]: stage.pointed } });
  else undoable(() => placeEnd(end, stage.pointed));
}

/** @param {() => void} act */
const forGraphs = (act) => () => isEditable.value && shown.value.kind === "graph" && act();
/** @param {Record<string, string>} names */
const take = (names) => () => chooseTool(names[shown.value.kind] ?? "");

const searches = Object.fromEntries(
  boot.searches.map((search, i) => [
    `Digit${i + 1}`,
    () => isWatching.value || pressSearch(search),
  ]),
);

/** @type {import("./shortcuts.js").Shortcuts} */
const SHORTCUTS = {
  ...PLAYER_SHORTCUTS,
  ...(boot.watching ? {} : { searches }),
  board: { g: goToBoard },
  move: {}, // these three are board/keyboard.js's
  press: {},
  draw: {},
  put: { s: () => put("start"), e: () => put("goal") },
  tools: {
    w: take({ grid: "wall", graph: "move" }),
    m: take({ grid: "mud", graph: "join" }),
    x: () => chooseTool("eraser"),
  },
  vertex: { a: forGraphs(addNearCursor), delete: forGraphs(removePointed) },
  undo: { "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo },
  save: {},
  help: { "?": () => openDialog("shortcuts-dialog") },
};
listenToShortcuts(SHORTCUTS);
children("shortcuts", () =>
  Object.keys(SHORTCUTS).flatMap((name) => [
    make("dt", {}, say(`shortcut.${name}_keys`)),
    make("dd", {}, say(`shortcut.${name}`)),
  ]),
);

// These work wherever the focus is, even while typing.
on(window, "keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const runs = event.key === "Enter" && space.value === "code" && !dialog.value;
  const saves = event.key.toLowerCase() === "s" && !event.shiftKey;
  if (saves || runs) event.preventDefault();
  if (event.repeat) return;
  if (saves) SAVES[space.value]();
  if (runs && event.shiftKey) checkProgram();
  else if (runs) runProgram();
});
