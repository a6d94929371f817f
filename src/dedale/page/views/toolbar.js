/** The controls around the board: the kind of world, the tools, and the ways back. */

import * as actions from "../actions/boards.js";
import { seeAsGraph } from "../actions/loading.js";
import { openInExplorer } from "../actions/places.js";
import { boot } from "../boot.js";
import { onClick } from "../dom.js";
import { say } from "../language.js";
import { board, canGoBack, exerciseDrawing, timeline } from "../state/boards.js";
import { space } from "../state/place.js";
import { declaration } from "../state/playing.js";
import {
  grid,
  hasOwnData,
  isOnOwnData,
  programTrace,
  shown,
  wantsOwnData,
  world,
} from "../state/run.js";
import { mudCost, needs, tool } from "../state/tools.js";
import { aria, data, mode, select, switches, visible } from "./bind.js";

const MUD_COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

const isOnShow = (/** @type {string} */ kind) => world.value.kind === kind;
switches("#worlds button", isOnShow, (kind) => {
  if (!isOnShow(kind)) actions.showKind(/** @type {import("../drawing.js").Kind} */ (kind));
});
onClick("as-graph", seeAsGraph);
visible("as-graph", () => isOnShow("grid") && world.value.size <= boot.limits.vertices);

switches("#tools button", (name) => name === tool.value, actions.chooseTool);
data("stage", "tool", () => tool.value);
visible("mud-cost", () => tool.value === "mud");
select(
  "mud-cost",
  () => MUD_COSTS.map((factor) => [String(factor), say("page.times", { factor })]),
  () => mudCost.value,
  (cost) => {
    mudCost.value = Number(cost);
  },
);
for (const control of document.querySelectorAll("[data-needs]"))
  if (control instanceof HTMLElement)
    visible(control, () => needs.value[control.dataset.needs ?? ""]);
mode("look-only", () => !needs.value.board);

onClick("clear", actions.clear);
onClick("undo", actions.undo);
onClick("redo", actions.redo);
aria("undo", "disabled", () => !timeline.value.past.length && !board.value.example);
aria("redo", "disabled", () => !timeline.value.future.length);

const isOffExercise = () =>
  exerciseDrawing.value && (exerciseDrawing.value !== shown.value || isOnShow("nowhere"));
/** A file that ran with no board may still define a function that takes one. */
function mayTakeBoard() {
  const isBare = hasOwnData.value && isOnOwnData.value && isOnShow("nowhere");
  const hasFunction = programTrace.value?.observed?.has_uncalled;
  return isBare && hasFunction && !declaration.value && (!boot.watching || needs.value.any);
}
/** @type {Record<string, [isShown: () => unknown, action: () => void]>} */
const OFFERS = {
  "own-work": [() => canGoBack.value && !isOnOwnData.value, actions.goBack],
  "exercise-board": [isOffExercise, actions.showExerciseDrawing],
  "own-data": [
    () => hasOwnData.value && !wantsOwnData.value && !declaration.value,
    actions.showOwnData,
  ],
  "on-board": [mayTakeBoard, actions.leaveOwnData],
  "to-explorer": [
    () => space.value === "code" && isOnOwnData.value && isOnShow("graph"),
    openInExplorer,
  ],
};
for (const [id, [isShown, action]] of Object.entries(OFFERS)) {
  visible(id, isShown);
  onClick(id, action);
}
visible("diagonal-reminder", () => isOnShow("grid") && grid.value.diagonal);
