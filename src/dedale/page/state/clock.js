/** The one clock that moves every search on show: play, pause, step, scrub. */

import { batch, signal } from "@preact/signals-core";
import { Cursor } from "../replay/cursor.js";
import { stepPastNextVisit } from "../replay/prediction.js";
import { goesByTree, stepAt, stopsOf } from "../replay/stops.js";
import { eventAt, hasSteps, pathColour, positionOfEvent } from "../replay/trace.js";

/** @typedef {import("../replay/stops.js").StepSize} StepSize */

/**
 * Where a replay stands, in terms that outlive its traces. Infinity is the end.
 * @typedef {object} Place
 * @property {StepSize} stepSize
 * @property {number} step in that step size
 * @property {number} byCells the same step, for when the step size is another
 * @property {number} [event] of the tree, in a run that has lines for one stretch only
 */

/** @param {number} step @param {StepSize} [stepSize] @returns {Place} */
export function placeAt(step, stepSize = "cell") {
  return { stepSize, step, byCells: step };
}

const STEPS_A_SECOND = { cell: 6, line: 2, event: 1, subtree: 1 };
/** A graph has few vertices, and much to read at each. */
const STEPS_A_SECOND_ON_A_GRAPH = 1;
const STEPS_A_SECOND_IN_A_TREE = 1.5;
const BLINKS = 10;
const BLINK_MS = 250;
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 1024];

/** @param {import("../replay/trace.js").Trace} trace */
export function hasSubtrees({ tree }) {
  return Boolean(tree?.isOfCalls && tree.plain.name);
}

class Clock {
  /** The step size that the learner chose. */
  chosenStepSize = signal(/** @type {StepSize} */ ("cell"));
  speed = signal(1);
  playing = signal(false);
  /** Whether it is held for the learner to predict each step. */
  held = signal(false);
  /** Whether the path is green rather than gold, in the final blink. */
  blinking = signal(false);
  /** Where the learner left the replay. An edit that shortens the run does not move it. */
  place = signal(placeAt(0));
  /** A cursor moves in place, so each move makes a new list of them. */
  #cursors = signal(/** @type {Cursor[]} */ ([]));
  #frame = 0;
  #blinkTimer = 0;

  get cursors() {
    return this.#cursors.value;
  }

  /** The step size in force: searches that are compared share no lines and no events. @returns {StepSize} */
  get stepSize() {
    const chosen = this.chosenStepSize.value;
    if (this.cursors.length !== 1 || this.held.value) return "cell";
    const [{ trace }] = this.cursors;
    const isOffered =
      chosen === "subtree" ? hasSubtrees(trace) : chosen !== "event" || !trace.lined;
    if (chosen === "cell" || !isOffered) return hasSteps(trace) ? "cell" : "line";
    return chosen === "line" && !trace.hasLines ? "cell" : chosen;
  }

  get step() {
    return this.#stepBy(this.stepSize);
  }

  get lastStep() {
    return Math.max(
      0,
      ...this.cursors.map(({ trace }) => stopsOf(trace, this.stepSize).length - 1),
    );
  }

  get finished() {
    return this.cursors.length > 0 && this.cursors.every((cursor) => cursor.finished);
  }

  /** The step that a link holds: by lines when going by lines, else by cells. */
  bookmark() {
    const { stepSize, step, byCells } = this.place.value;
    const byLines = (this.cursors.length ? this.stepSize : stepSize) === "line";
    const unit = /** @type {StepSize} */ (byLines ? "line" : "cell");
    if (this.cursors.length) return { stepSize: unit, step: this.#stepBy(unit) };
    return { stepSize: unit, step: Math.min(byLines ? step : byCells, Number.MAX_SAFE_INTEGER) };
  }

  /** Shows other traces, or none. @param {import("../replay/trace.js").Trace[]} traces */
  load(traces) {
    const { stepSize, step, byCells, event } = this.place.value;
    this.#cursors.value = traces.map((trace) => new Cursor(trace));
    if (event !== undefined && traces.at(0)?.lined)
      this.#seek(this.#stepTo(positionOfEvent(traces[0], event)), this.stepSize);
    else if (stepSize === this.stepSize) this.#seek(step, stepSize);
    else this.#seek(byCells, "cell");
  }

  /** @param {StepSize} stepSize */
  chooseStepSize(stepSize) {
    const { byCells } = this.place.value;
    const cursor = this.cursors.at(0);
    this.chosenStepSize.value = stepSize;
    if (cursor?.trace.tree && cursor.trace.hasLines) this.goToPosition(cursor.position);
    else this.goTo(byCells, "cell");
  }

  /** To the step that holds the row before it. @param {number} position */
  goToPosition(position) {
    this.goTo(this.#stepTo(position));
  }

  /** @param {number} step */
  goTo(step, stepSize = this.stepSize) {
    this.#seek(step, stepSize);
    const cursor = this.cursors.at(0);
    /** @type {Place} */
    const place = { stepSize, step: this.#stepBy(stepSize), byCells: this.#stepBy("cell") };
    if (cursor?.trace.lined) place.event = eventAt(cursor.trace, cursor.position);
    if (!this.cursors.length) this.place.value = placeAt(Math.max(0, step));
    else this.place.value = this.finished ? placeAt(Infinity) : place;
  }

  /** In a game of Predict, one step shows the answer. */
  forward(steps = 1) {
    if (!this.cursors.length && steps !== Infinity) return;
    const wasFinished = this.finished;
    const reveals = this.held.value && steps === 1;
    if (this.stepSize === "subtree" && steps === 1) this.#stepOver(1);
    else this.goTo(reveals ? stepPastNextVisit(this.cursors[0]) : this.step + steps);
    const isGold = this.cursors.every(({ trace }) => pathColour(trace) === "solution");
    const isCalm = matchMedia("(prefers-reduced-motion)").matches;
    if (this.finished && !wasFinished && isGold && !isCalm) this.#blink(0);
  }

  back() {
    if (!this.cursors.length) return;
    if (this.stepSize === "subtree") this.#stepOver(-1);
    else this.goTo(this.isOnStop() ? this.step - 1 : this.step);
  }

  /** From a call to its return, or back, in one step. A root is entered all the same. @param {number} way */
  #stepOver(way) {
    const [{ trace }] = this.cursors;
    const position = stopsOf(trace, "subtree")[way > 0 ? this.step + 1 : this.step];
    const leap = trace.tree?.acrossSubtree(position, way);
    this.goTo(leap === undefined ? this.step + way : this.#stepTo(leap) + Math.min(0, way));
  }

  /** @param {number} position */
  #stepTo(position) {
    return position ? stepAt(stopsOf(this.cursors[0].trace, this.stepSize), position - 1) + 1 : 0;
  }

  #stepsASecond() {
    const trace = this.cursors.at(0)?.trace;
    if (trace && goesByTree(trace, this.stepSize)) return STEPS_A_SECOND_IN_A_TREE;
    return trace?.world.kind === "graph"
      ? STEPS_A_SECOND_ON_A_GRAPH
      : STEPS_A_SECOND[this.stepSize];
  }

  /** False when the step size has just become "event", between two events. */
  isOnStop() {
    const { step, stepSize } = this;
    return this.cursors.some(({ trace, position }) => stopsOf(trace, stepSize)[step] === position);
  }

  play() {
    if (this.held.value) return;
    this.pause();
    if (this.finished) this.goTo(0);
    this.playing.value = true;
    let owed = 1; // so that the first step comes at once
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      const seconds = Math.max(0, Math.min(now - before, 250)) / 1000; // a hidden tab does not catch up
      before = now;
      owed += seconds * this.#stepsASecond() * this.speed.value;
      if (owed >= 1) batch(() => this.forward(Math.floor(owed)));
      owed %= 1;
      if (this.finished) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    tick(before);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  /** @param {number} step @param {StepSize} stepSize */
  #seek(step, stepSize) {
    clearTimeout(this.#blinkTimer);
    this.blinking.value = false;
    for (const cursor of this.cursors) {
      const stops = stopsOf(cursor.trace, stepSize);
      // A program that could not start has only its end to show.
      const first = cursor.trace.length === 1 ? 1 : 0;
      cursor.seek(stops[Math.max(first, Math.min(step, stops.length - 1))]);
    }
    this.#cursors.value = [...this.cursors];
  }

  /** @param {StepSize} stepSize */
  #stepBy(stepSize) {
    const steps = this.cursors.map(({ trace, position }) =>
      stepAt(stopsOf(trace, stepSize), position),
    );
    return Math.max(0, ...steps);
  }

  /** @param {number} count */
  #blink(count) {
    this.blinking.value = count % 2 === 1;
    if (count < BLINKS) this.#blinkTimer = setTimeout(() => this.#blink(count + 1), BLINK_MS);
  }
}

export const clock = new Clock();
