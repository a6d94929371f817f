/** Undo and redo. Each board has its own, and a step holds only what its edit changed. */

import { board, boards, owner, timeline, timelines } from "../state/boards.js";
import { isOnOwnData, wantsOwnData } from "../state/run.js";

/** @typedef {import("../state/boards.js").Snapshot} Snapshot */

const MAX_UNDOS = 200;

/** @returns {Snapshot} */
export function snapshot() {
  return { board: board.value, wantsOwnData: wantsOwnData.value };
}

/** Any other board takes the place of a program's own data. @param {Partial<import("../state/boards.js").Board>} parts */
export function changeBoard(parts) {
  if (isOnOwnData.value) wantsOwnData.value = false;
  restore({ board: { ...board.value, ...parts } });
}

/** @param {Partial<Snapshot>} step */
export function restore(step) {
  if (step.board) boards.value = { ...boards.value, [owner.value]: step.board };
  wantsOwnData.value = step.wantsOwnData ?? wantsOwnData.value;
}

/** The parts of an earlier snapshot that have changed since. @param {Snapshot} before @returns {Partial<Snapshot>} */
function changedSince(before) {
  /** @type {Record<string, unknown>} */
  const now = snapshot();
  return Object.fromEntries(Object.entries(before).filter(([part, was]) => was !== now[part]));
}

/** @param {import("../state/boards.js").Timeline} steps */
function setTimeline(steps) {
  timelines.value = { ...timelines.value, [owner.value]: steps };
}

/** Makes one step to undo of all that has changed since then. @param {Snapshot} before */
export function remember(before) {
  const step = changedSince(before);
  if (!Object.keys(step).length) return;
  setTimeline({ past: [...timeline.value.past, step].slice(-MAX_UNDOS), future: [] });
}

/** @param {() => void} act */
export function undoable(act) {
  const before = snapshot();
  act();
  remember(before);
}

/** @param {"past" | "future"} from @param {"past" | "future"} to */
export function travel(from, to) {
  const [steps, before] = [timeline.value, snapshot()];
  const step = steps[from].at(-1);
  if (!step) return;
  if (isOnOwnData.value) wantsOwnData.value = false; // it would hide what is undone
  restore(step);
  const back = changedSince(before);
  setTimeline({ ...steps, [from]: steps[from].slice(0, -1), [to]: [...steps[to], back] });
}
