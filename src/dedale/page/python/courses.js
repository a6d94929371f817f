/**
 * Takes a watch or a check through its course: our Python says which job comes next, and a
 * learner's Python does it. No Python is ever given two learners' files.
 */

import { loadNumpy } from "./files.js";
import { askHost, started } from "./host.js";
import { Interpreter } from "./interpreter.js";

const MAX_BYTES = 700 * 2 ** 20;
// In seconds, between two messages. The commands allow as much.
const [MAX_SECONDS, MAX_SECONDS_ON_A_BOARD, MAX_SECONDS_TO_START] = [40, 10, 60];

/** It is started ahead of its job. @type {Promise<Interpreter> | null} */
let spare = null;
/** The one that watches the program on show, as the board is edited. @type {{owner: string, interpreter: Interpreter} | null} */
let watcher = null;

/** @param {boolean} rehearses */
async function fresh(rehearses) {
  const { script, packs, memory } = await started();
  const interpreter = new Interpreter(script);
  const request = { request: "start", packs, memory, maxBytes: MAX_BYTES, rehearses };
  await interpreter.ask(request, () => MAX_SECONDS_TO_START);
  return interpreter;
}

/** Unless it is needed at once, it rehearses. */
export function warmSpare(hasTime = true) {
  spare ??= fresh(hasTime);
  spare.catch(() => {
    spare = null; // the job that needs it says why
  });
  return spare;
}

function takeSpare() {
  const taken = warmSpare(false);
  spare = null;
  return taken;
}

/** @param {string} owner */
async function watcherOf(owner) {
  if (watcher?.owner !== owner || !watcher.interpreter.isAlive) {
    stopWatcher();
    watcher = { owner, interpreter: await takeSpare() };
  }
  return watcher.interpreter;
}

export function stopWatcher() {
  watcher?.interpreter.stop();
  watcher = null;
}

/** @param {string} kind */
const patienceAfter = (kind) =>
  ["Maze", "Graph", "CaseBegun"].includes(kind) ? MAX_SECONDS_ON_A_BOARD : MAX_SECONDS;

/**
 * A Python that lacks NumPy says so and ends. The job is then given to another, with NumPy.
 * @param {ArrayBuffer} body @param {AbortSignal | undefined} signal @param {string | undefined} owner
 * @param {Blob | null} numpy
 * @returns {Promise<import("./interpreter.js").End>}
 */
async function perform(body, signal, owner, numpy = null) {
  const interpreter = await (owner === undefined ? takeSpare() : watcherOf(owner));
  const stop = () => interpreter.stop();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  if (owner === undefined) warmSpare(false);
  const end = await interpreter.ask({ request: "run", body, numpy }, patienceAfter);
  signal?.removeEventListener("abort", stop);
  const wantsNumpy = !numpy && end.messages.has("numpy");
  if (owner === undefined || wantsNumpy) stop();
  if (!wantsNumpy) return end;
  warmSpare(false);
  return perform(body, signal, owner, await loadNumpy());
}

/**
 * @param {string} course see browser/host.py
 * @param {BlobPart} request
 * @param {object} options
 * @param {AbortSignal} [options.signal]
 * @param {string} [options.owner] the program, if one Python may do all its jobs
 * @param {(done: number, total: number) => void} [options.onProgress]
 */
export async function follow(course, request, { signal, owner, onProgress }) {
  let reply = await askHost(course, request, signal);
  while (reply.job) {
    onProgress?.(...reply.progress);
    const end = await perform(reply.body, signal, owner);
    const lines = [...end.messages].flatMap(([kind, content]) => [`${kind} `, content, "\n"]);
    const head = JSON.stringify({ course, failure: end.failure });
    reply = await askHost("resume", new Blob([head, "\n", ...lines]), signal);
  }
  warmSpare();
  return reply.body;
}
