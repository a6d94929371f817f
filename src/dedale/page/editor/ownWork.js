/** Keeps the learner's drawing and settings while lessons show theirs, and brings them back. */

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

export const ownWork = new Signal(/** @type {Work | null} */ (null));
/** What a lesson last put on the board. @type {ReturnType<typeof onBoard> | null} */
let example = null;

/** Examples that follow one another are one step to undo. @param {Clock} clock @param {Partial<Setup>} shown */
export function showExample(clock, shown) {
  ownWork.set(
    ownWork.value ?? {
      setup: setup.value,
      speed: clock.speed.value,
      stepSize: clock.chosenStepSize.value,
      bookmark: clock.bookmark(),
    },
  );
  clock.load([], placeAt(0));
  clock.chooseStepSize("cell");
  (onBoard() === example ? change : commit)(shown);
  example = onBoard();
}

/** @param {Clock} clock */
export function listenToOwnWork(clock) {
  /** @param {Work} work @param {(setup: Setup) => void} apply */
  function restore({ setup: own, speed, stepSize, bookmark }, apply) {
    ownWork.set(null);
    clock.pause();
    clock.load([], placeAt(bookmark.step, bookmark.stepSize));
    clock.speed.set(speed);
    clock.chosenStepSize.set(stepSize);
    apply(own);
  }
  onClick("own-work", () => ownWork.value && restore(ownWork.value, commit));
  onClick("undo", () => {
    if (ownWork.value && onBoard(ownWork.value.setup) === onBoard()) restore(ownWork.value, change);
  });
  ownWork.follow((work) => {
    byId("own-work").hidden = !work;
  });
}
