/** A saved .py file. Its last line names its exercise, so that the work goes on there. */

import { keyOf } from "../state/exercises.js";

const TAG = /\n*^# dedale exercise: (\S+)[ \t]*$/m;
const DECLARES = /^\s*(@(dedale\.)?marked\b|#+ *(BEGIN|D[EÉ]BUT) SOLUTION)|\S +# *SOLUTION *$/im;

/** @param {import("../state/drafts.js").Draft} draft */
export function programText({ source, exercise, isAuthored }) {
  if (!exercise || isAuthored) return source;
  return `${withoutTag(source).trimEnd()}\n\n# dedale exercise: ${keyOf(exercise)}\n`;
}

/** @param {string} text */
export function exerciseKeyIn(text) {
  return text.match(TAG)?.[1] ?? null;
}

/** @param {string} text */
export function withoutTag(text) {
  return text.replace(TAG, "");
}

/** Whether it is a teacher's file, with a solution to hide. @param {string} text */
export function isExerciseFile(text) {
  return DECLARES.test(text);
}
