/** The one module that knows where answers come from: today, the Python server. */

import { unpack } from "./replay/trace.js";

/** The engine understood and said no. */
export class Refusal extends Error {
  /** @param {Record<string, string>} translations */
  constructor(translations) {
    super(translations.en);
    this.translations = translations;
  }
}

/** The engine did not answer. */
export class Unreachable extends Error {}

/** @param {ArrayBuffer} bytes */
const parse = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** @param {string} job @param {BodyInit} body @param {AbortSignal} [signal] */
async function ask(job, body, signal) {
  try {
    const response = await fetch(`api/${job}`, { method: "POST", body, signal });
    if (response.ok) return await response.arrayBuffer();
    throw new Refusal((await response.json()).error);
  } catch (error) {
    throw error instanceof Refusal ? error : new Unreachable();
  }
}

/**
 * @param {import("./editor/setup.js").PlainSetup} setup
 * @param {boolean} lines whether to record each line that runs
 * @param {AbortSignal} signal
 */
export async function record(setup, lines, signal) {
  return unpack(await ask("traces", JSON.stringify({ ...setup, lines }), signal));
}

/**
 * @param {{rows: number, cols: number, kind: string, seed: number, loops: boolean, thin: boolean}} recipe
 * @returns {Promise<import("./maze.js").PlainMaze>}
 */
export async function generate(recipe) {
  return parse(await ask("generate", JSON.stringify(recipe)));
}

/**
 * @param {Blob} file @param {{format: string | null, wall: string | null}} hints
 * @returns {Promise<{maze: import("./maze.js").PlainMaze, notice: Record<string, string>}>}
 */
export async function read(file, hints) {
  return parse(await ask("open", new Blob([JSON.stringify(hints), "\n", file])));
}

/** The maze's text form. @param {import("./maze.js").PlainMaze} maze */
export function write(maze) {
  return ask("text", JSON.stringify(maze));
}

/**
 * @param {import("./editor/setup.js").PlainSetup} setup
 * @param {{search: string, kind: string, language: string, theme: string, boardOnly: boolean, step: number | null}} order
 */
export function film(setup, order) {
  return ask("export", JSON.stringify({ ...setup, ...order }));
}

/** A text that changes whenever the watched program is saved. */
export async function fileVersion() {
  return new TextDecoder().decode(await ask("version", ""));
}
