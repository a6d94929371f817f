/** Undo and redo, of all that is set up but the choice of searches. */

import { Signal } from "../signal.js";
import { change, setup } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */

const MAX_UNDOS = 200;

export const timeline = new Signal({
  past: /** @type {Setup[]} */ ([]),
  future: /** @type {Setup[]} */ ([]),
});

/** Makes one step to undo of all that has changed since then. @param {Setup} before */
export function remember(before) {
  const names = /** @type {(keyof Setup)[]} */ (Object.keys(before));
  if (names.every((name) => name === "searches" || before[name] === setup.value[name])) return;
  timeline.set({ past: [...timeline.value.past, before].slice(-MAX_UNDOS), future: [] });
}

/** A change that can be undone. @param {Partial<Setup>} changes */
export function commit(changes) {
  const before = setup.value;
  change(changes);
  remember(before);
}

export function undo() {
  const { past, future } = timeline.value;
  travel(past.at(-1), past.slice(0, -1), [...future, setup.value]);
}

export function redo() {
  const { past, future } = timeline.value;
  travel(future.at(-1), [...past, setup.value], future.slice(0, -1));
}

/** @param {Setup | undefined} to @param {Setup[]} past @param {Setup[]} future */
function travel(to, past, future) {
  if (!to) return;
  change({ ...to, searches: setup.value.searches });
  timeline.set({ past, future });
}
