/**
 * What the user drew, and the board that is derived from it. Explorer's board is one, and each
 * exercise has another. An example is only ever laid over a drawing, so it cannot take its place.
 */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { drawingOf } from "../drawing.js";
import { areSame } from "../same.js";
import { draft } from "./drafts.js";
import { draftId, isWatching, space } from "./place.js";

/** @typedef {import("../drawing.js").Drawing} Drawing */
/** @typedef {import("../drawing.js").Kind} Kind */
/** @typedef {{drawing: Drawing, before: import("./run.js").Viewing}} Example */
/**
 * @typedef {object} Board
 * @property {Kind | null} kind of the world on show; null leaves it to the exercise
 * @property {Drawing[]} drawings an example that is drawn on is added, and the earlier ones wait
 * @property {Example | null} example
 */
/** What an edit can change. @typedef {{board: Board, wantsOwnData: boolean}} Snapshot */
/** @typedef {{past: Partial<Snapshot>[], future: Partial<Snapshot>[]}} Timeline */

/** @type {Board} */
const UNTOUCHED = { kind: null, drawings: [], example: null };

const OPENING_PUZZLE = drawingOf(boot.opening.puzzle);

/** @type {Record<string, Board>} */
export const OPENING = {
  explorer: { kind: boot.opening.kind, drawings: openingDrawings(), example: null },
};

/** By their owner. */
export const boards = signal(OPENING);
export const timelines = signal(/** @type {Record<string, Timeline>} */ ({}));
/** The graph in the Text dialog. Typing that was not applied is kept until the graph is no longer as written. */
export const typedGraph = signal({ written: "", typed: "" });

/** A phone opens on a smaller maze, unless one was asked for. */
function openingDrawings() {
  const { grid, graph } = boot.opening;
  const isUsual = areSame(grid.maze, boot.examples.welcome);
  const isSmall = isUsual && (innerWidth < 600 || innerHeight < 480);
  return [isSmall ? { ...grid, maze: boot.examples.pocket } : grid, graph]
    .map(drawingOf)
    .concat(OPENING_PUZZLE);
}

/** The drawing that each draft's board stands for. A graph holds still only if it stays the same object. */
const revived = /** @type {WeakMap<object, Drawing>} */ (new WeakMap());

/** That of the exercise that is open. It is kept in its draft. */
export const exerciseDrawing = computed(() => {
  const content = space.value === "code" ? draft.value?.board : null;
  if (!content) return null;
  if (!revived.has(content)) revived.set(content, drawingOf({ ...content, all: true }));
  return revived.get(content) ?? null;
});

export const owner = computed(() =>
  exerciseDrawing.value ? `draft ${draftId.value}` : "explorer",
);
export const board = computed(() => boards.value[owner.value] ?? UNTOUCHED);
export const timeline = computed(() => timelines.value[owner.value] ?? { past: [], future: [] });

/** The user's drawings of that kind on this board, the latest last. @param {Kind} kind */
export function drawingsOf(kind, { drawings } = board.value) {
  return drawings.filter((drawing) => drawing.kind === kind);
}

/** No program is given a puzzle. @param {Kind | null} kind */
const isOffered = (kind) => kind !== "puzzle" || !isWatching.value;

/** What lies under an example. An exercise that has nothing of that kind borrows from Explorer. */
export const drawn = computed(() => {
  const ofExercise = exerciseDrawing.value;
  const chosen = isOffered(board.value.kind) ? board.value.kind : null;
  const kind = chosen ?? ofExercise?.kind ?? "grid";
  const latest = drawingsOf(kind).at(-1);
  if (latest) return latest;
  if (ofExercise?.kind === kind) return ofExercise;
  return drawingsOf(kind, boards.value.explorer).at(-1) ?? OPENING_PUZZLE;
});

/** What a search or a program is given. */
export const given = computed(() => {
  const example = board.value.example?.drawing;
  return example && isOffered(example.kind) ? example : drawn.value;
});

/** Whether a drawing of the user's waits under what is on the board. */
export const canGoBack = computed(() => {
  const count = drawingsOf(drawn.value.kind).length;
  return count > (board.value.example ? 0 : 1);
});
