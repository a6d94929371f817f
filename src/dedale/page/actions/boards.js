/** Edits what is on the board, lays an example over it, and goes back. */

import { drawingOf, kindOf, plainOf, settingsOf } from "../drawing.js";
import { emptied } from "../edits/graph.js";
import { cleared, withFarGoal } from "../edits/maze.js";
import { areSame } from "../same.js";
import {
  board,
  boards,
  drawingsOf,
  drawn,
  exerciseDrawing,
  given,
  OPENING,
} from "../state/boards.js";
import { viewing } from "../state/links.js";
import { arranged, isOnOwnData, shown, wantsOwnData } from "../state/run.js";
import { chosenTools } from "../state/tools.js";
import { changeBoard, travel, undoable } from "./history.js";
import { restart, view } from "./viewing.js";

/** @typedef {import("../drawing.js").Drawing} Drawing */
/** @typedef {import("../drawing.js").Parts} Parts */

/** It replaces the user's drawing on show. Made from anything else, it is a new one. @param {Drawing} drawing */
function draw(drawing) {
  const others = board.value.drawings.filter((other) => other !== shown.value);
  changeBoard({ kind: drawing.kind, drawings: [...others, drawing], example: null });
}

/** @param {Drawing["kind"]} kind */
function drawingsExcept(kind) {
  return board.value.drawings.filter((drawing) => drawing.kind !== kind);
}

/** A part of an edit, such as one move of a stroke. A program's own maze gets a goal. @param {Parts} parts */
export function change(parts) {
  const drawing = /** @type {Drawing} */ ({ ...shown.value, ...parts });
  if (isOnOwnData.value && drawing.kind === "grid" && !("all" in parts))
    draw({ ...drawing, maze: withFarGoal(drawing.maze), all: false });
  else draw(drawing);
}

/** Moving its vertices leaves a program's own data the program's. @param {import("../graph.js").Graph} graph */
export function arrange(graph) {
  if (isOnOwnData.value) arranged.value = graph;
  else change({ graph });
}

/** @param {Parts} parts */
export function edit(parts) {
  undoable(() => change(parts));
}

/** Those that the user chose, and not a lesson's. @param {Drawing["kind"]} kind */
function ownSettings(kind) {
  return settingsOf(drawingsOf(kind, boards.value.explorer)[0]);
}

export function clear() {
  const drawing = shown.value;
  const { all: _, ...settings } = board.value.example ? ownSettings(drawing.kind) : {};
  if (drawing.kind === "grid") return edit({ ...settings, maze: cleared(drawing.maze) });
  if (drawing.kind === "puzzle") return;
  edit({ ...settings, graph: emptied(drawing.graph) });
  chooseTool("add");
}

/** @param {string} name */
export function chooseTool(name) {
  chosenTools.value = { ...chosenTools.value, [shown.value.kind]: name };
}

/** A file or one of the examples. @param {import("../drawing.js").Content} content */
export function openContent(content) {
  const kind = kindOf(content);
  const drawing = drawingOf({ ...ownSettings(kind), ...content, all: false });
  const others = board.value.drawings.filter((other) => other !== drawingsOf(kind).at(-1));
  undoable(() => changeBoard({ kind, drawings: [...others, drawing], example: null }));
  restart();
}

/** Beside the user's other drawings. @param {Drawing} drawing */
export function addDrawing(drawing) {
  const drawings = [...board.value.drawings, drawing];
  undoable(() => changeBoard({ kind: drawing.kind, drawings, example: null }));
}

/** @param {Drawing["kind"]} kind */
export function showKind(kind) {
  changeBoard({ kind, example: null });
  restart();
}

/** A lesson's, a link's, or the board that a program fails on. @param {Drawing} drawing */
export function showExample(drawing) {
  const before = board.value.example?.before ?? viewing.value;
  changeBoard({ example: { drawing, before } });
  restart();
}

/** What an address holds. In a tab that holds no work yet, it is the user's own. @param {Drawing} drawing */
export function showAddressed(drawing, isArrival = false) {
  if (isArrival && boards.value === OPENING && !exerciseDrawing.value)
    changeBoard({ kind: drawing.kind, drawings: [...drawingsExcept(drawing.kind), drawing] });
  else if (!areSame(plainOf(drawing), plainOf(given.value))) showExample(drawing);
}

/** Takes off the example; or else the latest drawing, which can be undone. */
export function goBack() {
  const { example, drawings } = board.value;
  if (example) {
    changeBoard({ example: null });
    return view(example.before);
  }
  undoable(() => changeBoard({ drawings: drawings.filter((other) => other !== drawn.value) }));
  restart();
}

export function showExerciseDrawing() {
  const kind = exerciseDrawing.value?.kind ?? "grid";
  changeBoard({ kind: null, example: null });
  if (drawingsOf(kind).length) undoable(() => changeBoard({ drawings: drawingsExcept(kind) }));
  restart();
}

export function showOwnData() {
  undoable(() => {
    wantsOwnData.value = true;
  });
  restart();
}

export function undo() {
  if (board.value.example) goBack();
  else travel("past", "future");
}

export function redo() {
  travel("future", "past");
}

export function leaveOwnData() {
  wantsOwnData.value = false;
}
