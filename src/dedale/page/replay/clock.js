/** The one clock that moves every search on show: play, pause, step, scrub. */

import { Signal } from "../signal.js";
import { Cursor } from "./cursor.js";
import { ProgramCursor } from "./program.js";
import { stepAt, stopsOf } from "./stops.js";
import { hasLines } from "./trace.js";

/** @typedef {import("./stops.js").Grain} Grain */

/**
 * Where a replay stands, in terms that outlive its traces. Infinity is the end.
 * @typedef {object} Place
 * @property {Grain} grain
 * @property {number} step in that grain
 * @property {number} byCells the same step, for when the grain is another
 */

/** @param {number} step @param {Grain} [grain] @returns {Place} */
export function placeAt(step, grain = "cell") {
  return { grain, step, byCells: step };
}

const STEPS_A_SECOND = { cell: 6, line: 2, event: 1 };
const BLINKS = 10;
const BLINK_MS = 250;
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 1024];

export class Clock {
  /** @type {Cursor[]} */
  cursors = [];
  changed = new Signal(undefined);
  /** The grain that the learner chose. */
  chosenGrain = new Signal(/** @type {Grain} */ ("cell"));
  speed = new Signal(1);
  playing = false;
  /** Whether it is held for the learner to predict each step. */
  held = false;
  /** Whether the path is green rather than gold, in the final blink. */
  blinking = false;
  /** Where the learner left the replay. An edit that shortens the run does not move it. */
  place = placeAt(0);
  /** The name and kind of the container that the learner took for the frontier. */
  #frontier = "";
  #frame = 0;
  #blinkTimer = 0;

  /** The grain in force: searches that are compared share no lines and no events. @returns {Grain} */
  get grain() {
    const chosen = this.chosenGrain.value;
    if (this.cursors.length !== 1 || this.held) return "cell";
    return chosen === "line" && !hasLines(this.cursors[0].trace) ? "cell" : chosen;
  }

  get step() {
    return this.#stepBy(this.grain);
  }

  get lastStep() {
    return Math.max(0, ...this.cursors.map(({ trace }) => stopsOf(trace, this.grain).length - 1));
  }

  get finished() {
    return this.cursors.length > 0 && this.cursors.every((cursor) => cursor.finished);
  }

  /** The step that a link holds: by lines when going by lines, else by cells. */
  bookmark() {
    const { grain, step, byCells } = this.place;
    const byLines = (this.cursors.length ? this.grain : grain) === "line";
    const unit = /** @type {Grain} */ (byLines ? "line" : "cell");
    if (this.cursors.length) return { grain: unit, step: this.#stepBy(unit) };
    return { grain: unit, step: Math.min(byLines ? step : byCells, Number.MAX_SAFE_INTEGER) };
  }

  /** Shows other traces, or none. @param {import("./trace.js").Trace[]} traces */
  load(traces, place = this.place) {
    this.place = place;
    this.cursors = traces.map((trace) => this.#cursorOn(trace));
    if (place.grain === this.grain) this.#seek(place.step, place.grain);
    else this.#seek(place.byCells, "cell");
    this.changed.set(undefined);
  }

  /** For a learner's program; it lasts through edits and saves. @param {number} container */
  chooseFrontier(container) {
    const [{ trace, position }] = this.cursors;
    const { name, kind } = trace.program?.containers[container] ?? {};
    this.#frontier = `${name} ${kind}`;
    this.load([trace]);
    this.cursors[0].seek(position);
  }

  /** @param {import("./trace.js").Trace} trace */
  #cursorOn(trace) {
    if (!trace.program) return new Cursor(trace);
    const chosen = trace.program.containers.findIndex(
      ({ name, kind }) => `${name} ${kind}` === this.#frontier,
    );
    const program = chosen < 0 ? trace.program : { ...trace.program, frontier: chosen };
    return new ProgramCursor({ ...trace, program }, program);
  }

  /** @param {Grain} grain */
  chooseGrain(grain) {
    const { byCells } = this.place;
    this.chosenGrain.set(grain);
    this.goTo(byCells, "cell");
  }

  /** @param {number} step */
  goTo(step, grain = this.grain) {
    this.#seek(step, grain);
    if (!this.cursors.length) this.place = placeAt(Math.max(0, step));
    else if (this.finished) this.place = placeAt(Infinity);
    else this.place = { grain, step: this.#stepBy(grain), byCells: this.#stepBy("cell") };
    this.changed.set(undefined);
  }

  forward(steps = 1) {
    if (!this.cursors.length && steps !== Infinity) return;
    const wasFinished = this.finished;
    this.goTo(this.step + steps);
    if (this.finished && !wasFinished && !matchMedia("(prefers-reduced-motion)").matches)
      this.#blink(0);
  }

  back() {
    if (!this.cursors.length) return;
    this.goTo(this.isOnStop() ? this.step - 1 : this.step);
  }

  /** False when the grain has just become "event", between two events. */
  isOnStop() {
    const { step, grain } = this;
    return this.cursors.some(({ trace, position }) => stopsOf(trace, grain)[step] === position);
  }

  play() {
    if (this.held) return;
    this.pause();
    if (this.finished) this.goTo(0);
    this.playing = true;
    let owed = 1; // so that the first step comes at once
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      const seconds = Math.max(0, Math.min(now - before, 250)) / 1000; // a hidden tab does not catch up
      before = now;
      owed += seconds * STEPS_A_SECOND[this.grain] * this.speed.value;
      if (owed >= 1) this.forward(Math.floor(owed));
      owed %= 1;
      if (this.finished) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    tick(before);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.changed.set(undefined);
  }

  /** @param {number} step @param {Grain} grain */
  #seek(step, grain) {
    clearTimeout(this.#blinkTimer);
    this.blinking = false;
    for (const cursor of this.cursors) {
      const stops = stopsOf(cursor.trace, grain);
      cursor.seek(stops[Math.max(0, Math.min(step, stops.length - 1))]);
    }
  }

  /** @param {Grain} grain */
  #stepBy(grain) {
    const steps = this.cursors.map(({ trace, position }) =>
      stepAt(stopsOf(trace, grain), position),
    );
    return Math.max(0, ...steps);
  }

  /** @param {number} count */
  #blink(count) {
    this.blinking = count % 2 === 1;
    this.changed.set(undefined);
    if (count < BLINKS) this.#blinkTimer = setTimeout(() => this.#blink(count + 1), BLINK_MS);
  }
}
