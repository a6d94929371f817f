/** What is asked of the engine, what it answered, and the world and the traces that follow. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { plainOf, worldIn } from "../drawing.js";
import { language } from "../language.js";
import { NONE } from "../maze.js";
import { Nowhere } from "../world/nowhere.js";
import { boards, drawingsOf, given } from "./boards.js";
import { clock } from "./clock.js";
import { awaitsClick, isEmbedded, isWatching, space } from "./place.js";
import { isBoardless } from "./playing.js";
import { ownListing, puzzle } from "./puzzle.js";
import { chosenPicture, linesFrom } from "./tree.js";

/** @typedef {import("../drawing.js").GridDrawing} GridDrawing */
/** @typedef {import("../drawing.js").GraphDrawing} GraphDrawing */
/** @typedef {import("../replay/trace.js").Trace} Trace */
/** @typedef {Record<"search" | "world" | "frontier" | "tree", string | null>} Choice null leaves it to Dédale */
/** With no traces, it is a refusal. @typedef {{subject: string, world: import("../world.js").World, traces: Trace[]}} Answer */
/** How a run is being looked at. @typedef {Omit<import("../formats/link.js").Extras, "lesson"> & {searches: string[]}} Viewing */

/** @type {Choice} */
export const NO_CHOICE = { search: null, world: null, frontier: null, tree: null };
/** @type {Trace[]} */
const NO_TRACES = [];

/** Several, when they are compared. */
export const searches = signal(boot.opening.searches);
/** The program in the editor, as it was when Run was last pressed. Nothing runs before that. */
export const launched = signal(/** @type {import("../engine.js").Program | null} */ (null));
export const wasStopped = signal(false);
export const choice = signal(NO_CHOICE);
/** Whether a program is to run on its own data, if it has any. */
export const wantsOwnData = signal(boot.watching?.own ?? false);
export const hasOwnData = signal(wantsOwnData.value);
/** The graph of a program's own data, once its vertices have been moved. */
export const arranged = signal(/** @type {import("../graph.js").Graph | null} */ (null));
/** Each counts the times that a run was asked for again: from a blank board, or over the last one. */
export const [restarts, reruns] = [signal(0), signal(0)];

export const answer = signal(/** @type {Answer | null} */ (null));
/** Whether the next answer is so long in coming that the last one would mislead. */
export const isOverdue = signal(false);

/** The names of what the boards show: the searches, or the learner's program. */
export const titles = computed(() => {
  if (isWatching.value) return ["program"];
  return ownListing.value ? [ownListing.value] : searches.value;
});
export const givenWorld = computed(() => worldIn(given.value));
export const plainRun = computed(() => ({ ...plainOf(given.value), searches: searches.value }));

const wantsTree = computed(
  () => ["tree", "both"].includes(chosenPicture.value ?? "") && searches.value.length === 1,
);

export const request = computed(() => {
  if (puzzle.value)
    return { ...plainRun.value, language: language.value, linesFrom: linesFrom.value };
  if (!isWatching.value)
    return wantsTree.value ? { ...plainRun.value, tree: true } : plainRun.value;
  const watch = { own: wantsOwnData.value, ...choice.value, lines_from: linesFrom.value };
  return { ...plainRun.value, watch, ...(boot.watching ? {} : { program: launched.value }) };
});
export const wantsLines = computed(
  () =>
    !isWatching.value &&
    !ownListing.value &&
    clock.chosenStepSize.value === "line" &&
    searches.value.length === 1,
);

/** An answer about another subject is never shown, even for a moment. */
export const subject = computed(() => `${restarts.value} ${titles.value}`);
/** It changes whenever the answer may. Moving a vertex changes no graph, and so no run. */
export const question = computed(() =>
  JSON.stringify([subject.value, reruns.value, request.value], (key, value) =>
    key === "positions" ? null : value,
  ),
);

const waitsForRun = computed(() => space.value === "code" && !launched.value);
/** A program that has its own data may not need the board. */
const needsBoard = computed(() => !waitsForRun.value && !(isWatching.value && wantsOwnData.value));

/** This is the key of the sentence that asks for an end which every search needs, if one is lacking. */
export const missingEnd = computed(() => {
  if (!needsBoard.value) return null;
  const [drawing, { start, goal }] = [given.value, givenWorld.value];
  if (start === NONE) return "page.needs_start";
  return goal === NONE && drawing.kind === "grid" && !drawing.all ? "page.needs_goal" : null;
});

/** This is the key of the sentence that says what a run still lacks, if anything. */
export const obstacle = computed(() => {
  if (awaitsClick.value) return "embed.waiting";
  if (waitsForRun.value) return wasStopped.value ? "code.stopped" : "code.press_run";
  if (!needsBoard.value || missingEnd.value) return missingEnd.value;
  const [drawing, { goal }] = [given.value, givenWorld.value];
  const informed = titles.value.some((search) => boot.informed.includes(search));
  const needsGoal = titles.value.some((search) => boot.needingGoals.includes(search));
  if (goal === NONE && needsGoal) return "page.needs_aim";
  const lacksEstimates = drawing.kind === "graph" && drawing.graph.estimates.includes(null);
  return informed && lacksEstimates ? "page.needs_estimates" : null;
});

/** The last answer, if it is about this board or one that differs only by a few strokes. */
const fitting = computed(() => {
  const last = answer.value;
  return last?.subject === subject.value && givenWorld.value.hasNodesOf(last.world) ? last : null;
});
export const traces = computed(() => (!isOverdue.value && fitting.value?.traces) || NO_TRACES);
export const isRefused = computed(() => fitting.value?.traces.length === 0);

export const programTrace = computed(() =>
  isWatching.value ? fitting.value?.traces[0] : undefined,
);
export const isOnOwnData = computed(
  () => wantsOwnData.value && Boolean(programTrace.value?.observed?.own_data),
);

/** What the user sees, and what an edit begins from. @type {import("@preact/signals-core").ReadonlySignal<import("../drawing.js").Drawing>} */
export const shown = computed(() => {
  const world = isOnOwnData.value ? programTrace.value?.world : undefined;
  const settings = { push: "reversed", diagonal: false, order: "RDLU", alphabetical: false };
  if (world?.kind === "grid") return { ...settings, kind: "grid", maze: world.maze, all: true };
  if (world?.kind !== "graph") return given.value;
  const graph = arranged.value?.names === world.graph.names ? arranged.value : world.graph;
  return { ...settings, kind: "graph", graph };
});

/** For the controls of one kind of world. While they are hidden, it is Explorer's of that kind. @param {import("../drawing.js").Kind} kind */
function shownOf(kind) {
  return shown.value.kind === kind ? shown.value : drawingsOf(kind, boards.value.explorer).at(-1);
}
export const grid = computed(() => /** @type {GridDrawing} */ (shownOf("grid")));
export const network = computed(() => /** @type {GraphDrawing} */ (shownOf("graph")));

/** A program may have run on no world that can be drawn on. Until it has run, nobody knows. */
export const world = computed(() => {
  const isUnknown = boot.watching || isEmbedded ? wantsOwnData.value : isBoardless.value;
  if (isUnknown && !fitting.value) return new Nowhere();
  const [drawnWorld, ran] = [worldIn(shown.value), programTrace.value?.world];
  const isOther = ran && (ran.kind !== drawnWorld.kind || ran.size !== drawnWorld.size);
  return isOther ? ran : drawnWorld;
});
