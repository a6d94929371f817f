/** Puts the world on the stage, and sends each press there to the tool in hand or to the game. */

import { computed } from "@preact/signals-core";
import { beginStroke } from "../actions/brush.js";
import { pick } from "../actions/game.js";
import { listenToBoardKeys } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { stage } from "../board/stage.js";
import { boot } from "../boot.js";
import { progress } from "../python/files.js";
import { clock } from "../state/clock.js";
import { presenting } from "../state/display.js";
import { isEmbedded, space } from "../state/place.js";
import { grid, isRefused, obstacle, shown, titles, world } from "../state/run.js";
import { abilities, needs, tool } from "../state/tools.js";
import * as graphPresses from "./graph/presses.js";

/** @typedef {import("../board/pointer.js").Presses} Presses */

/** @type {Record<import("../drawing.js").Kind, Presses>} */
const EDITING = {
  grid: { beginStroke: (point) => beginStroke(point, stage.view) },
  graph: graphPresses,
  puzzle: {},
};
/** @type {Presses} */
const PICKING = { tap: (point) => pick(stage.nodeAt(point)) };

/** A maze that lacks an end must be given one before anything can be predicted. */
const isPredicting = computed(() => clock.held.value && !obstacle.value);
export const isEditable = computed(
  () => needs.value.board && !isPredicting.value && !presenting.value && !isEmbedded,
);

function presses() {
  if (isPredicting.value) return PICKING;
  return isEditable.value ? EDITING[shown.value.kind] : {};
}

export const hint = computed(() => {
  if (isPredicting.value) return "hint.predict";
  if (isEmbedded) return "watch.point";
  if (!needs.value.board)
    return !abilities.value || needs.value.any ? "watch.point" : "watch.look_only";
  if (shown.value.kind === "graph") return `hint.${tool.value}`;
  if (grid.value.maze.thinWalls) return "hint.draw_thin";
  if (space.value === "code") return "hint.code";
  return boot.watching ? "hint.watch" : "hint.draw";
});

export const idle = computed(() => {
  if (obstacle.value) return obstacle.value;
  if (isRefused.value) return "page.no_result";
  return progress.value === null ? "page.searching" : "python.waiting";
});

computed(() => ({ on: world.value, names: titles.value })).subscribe(({ on, names }) =>
  stage.show(on, names),
);
listenToPointer(presses);
listenToBoardKeys(presses);
