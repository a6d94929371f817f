/** Asks for the lines of a long run where they are wanted. */

import { computed, effect } from "@preact/signals-core";
import { say } from "../language.js";
import { eventAt, hasLinesAt } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { choice, reruns, subject } from "../state/run.js";
import { linesFrom, tree } from "../state/tree.js";
import { notify } from "./notice.js";

/** @typedef {import("../tree/tree.js").Tree} Tree */

/** So that a few steps back need no other run. programs/watching/session.py allows for it. */
const EVENTS_BEFORE = 10;

/** It changes whenever another program, or another tree, is asked for. */
const runs = computed(() => `${subject.value} ${reruns.value} ${choice.value.tree}`);

/** Lines come from another run. A program that reads the clock may not do the same twice. */
export function keepLines() {
  /** Of the run that was on show when lines were asked for. @type {{tree: Tree, runs: string} | null} */
  let earlier = null;
  effect(() => {
    const cursor = clock.cursors.at(0);
    if (!cursor || clock.stepSize !== "line" || hasLinesAt(cursor.trace, cursor.position)) return;
    earlier = tree.value && { tree: tree.value, runs: runs.peek() };
    linesFrom.value = Math.max(0, eventAt(cursor.trace, cursor.position) - EVENTS_BEFORE);
  });
  tree.subscribe((now) => {
    if (!now || !earlier || now === earlier.tree) return;
    if (earlier.runs === runs.value && !now.isLike(earlier.tree)) notify(() => say("tree.differs"));
    earlier = null;
  });
}
