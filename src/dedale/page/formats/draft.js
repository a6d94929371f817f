/** New drafts, and the fingerprint by which the same work is known again. */

/** @typedef {import("../state/drafts.js").Draft} Draft */

export const TASKS = ["path", "cheapest", "bfs", "dfs"];
export const PROMISES = ["solvable", "distinct", "square", "bordered", "corners", "directed"];

/** @type {Draft["rules"]} */
export const NO_RULES = { task: null, shortest: false, promises: [], function: "", call: "" };

/** @param {Partial<Draft> & {name: string, source: string}} parts @returns {Draft} */
export function newDraft(parts) {
  return {
    id: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
    typed: "",
    rules: NO_RULES,
    exercise: null,
    board: null,
    isAuthored: false,
    isListing: false,
    hintsShown: 0,
    passed: false,
    changed: 0,
    author: "",
    sent: null,
    arrived: 0,
    modules: [],
    ...parts,
  };
}

/** Whether a teacher is trying an exercise of theirs in it. @param {Draft} draft */
export const isTrial = ({ id }) => id.startsWith("trial ");
/** Whether it is a pupil's work, opened from a class's table. @param {Draft} draft */
export const isPupils = ({ id }) => id.startsWith("pupil ");

/** FNV-1a. A page served over plain HTTP has no `crypto.subtle`. @param {string} text */
export function digest(text) {
  let sum = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    sum = BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return sum.toString(36);
}
