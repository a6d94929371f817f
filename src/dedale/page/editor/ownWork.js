/** Keeps the learner's maze, and their graph, while examples take its place, and brings it back. */

import { byId, onClick } from "../dom.js";
import { placeAt } from "../replay/clock.js";
import { Signal } from "../signal.js";
import { commit } from "./history.js";
import { change, onBoard, setup } from "./setup.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */
/** @typedef {import("./setup.js").Setup} Setup */

/**
 * @typedef {object} Work
 * @property {Setup} setup
 * @property {number} speed
 * @property {import("../replay/stops.js").StepSize} stepSize
 * @property {ReturnType<Clock["bookmark"]>} bookmark
 */

/** At most one for the grid, and one for the graph. */
export const ownWork = new Signal(/** @type {Work[]} */ ([]));
/** What a lesson last put on the board. @type {ReturnType<typeof onBoard> | null} */
let example = null;

/** @param {boolean} onGraph */
function workOn(onGraph) {
  return ownWork.value.find((work) => work.setup.onGraph === onGraph);
}

/** Unless earlier work is already waiting. @param {Clock} clock @param {boolean} onGraph */
export function setAside(clock, onGraph) {
  if (workOn(onGraph)) return;
  const [speed, stepSize] = [clock.speed.value, clock.chosenStepSize.value];
  const work = { setup: { ...setup.value, onGraph }, speed, stepSize, bookmark: clock.bookmark() };
  ownWork.set([...ownWork.value, work]);
}

/**
 * For when the learner begins other work there: the settings that were their own, and not a lesson's.
 * @param {boolean} onGraph @returns {Partial<Setup>}
 */
export function takeOwnSettings(onGraph) {
  const work = workOn(onGraph);
  ownWork.set(ownWork.value.filter((other) => other !== work));
  const { push, alphabetical, diagonal, order } = work?.setup ?? setup.value;
  return onGraph ? { onGraph, push, alphabetical } : { onGraph, push, diagonal, order };
}

/** Examples that follow one another are one step to undo. @param {Clock} clock @param {Partial<Setup>} shown */
export function showExample(clock, shown) {
  setAside(clock, setup.value.onGraph);
  clock.load([], placeAt(0));
  clock.chooseStepSize("cell");
  (onBoard() === example ? change : commit)(shown);
  example = onBoard();
}

/** @param {Clock} clock */
export function listenToOwnWork(clock) {
  /** @param {Work} work @param {(setup: Partial<Setup>) => void} apply */
  function restore({ setup: own, speed, stepSize, bookmark }, apply) {
    const { onGraph, graph, maze, all, searches } = own;
    clock.pause();
    clock.load([], placeAt(bookmark.step, bookmark.stepSize));
    clock.speed.set(speed);
    clock.chosenStepSize.set(stepSize);
    apply({ ...takeOwnSettings(onGraph), ...(onGraph ? { graph } : { maze, all }), searches });
  }
  onClick("own-work", () => {
    const work = workOn(setup.value.onGraph);
    if (work) restore(work, commit);
  });
  onClick("undo", () => {
    const work = workOn(setup.value.onGraph);
    if (work && onBoard(work.setup) === onBoard()) restore(work, change);
  });
  function show() {
    const work = workOn(setup.value.onGraph);
    byId("own-work").hidden = !work || onBoard(work.setup) === onBoard();
  }
  ownWork.follow(show);
  setup.follow(show);
}
