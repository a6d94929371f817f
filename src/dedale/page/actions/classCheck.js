/** Checks a class's files. */

import { checkClass } from "../engine.js";
import { language, say } from "../language.js";
import { Refusal } from "../refusal.js";
import {
  classExercise,
  classProgress,
  classResult,
  classRules,
  classStatus,
} from "../state/classCheck.js";
import { wordsOf } from "../state/exercises.js";
import { receive } from "./files.js";
import { Latest } from "./latest.js";

/** @typedef {import("../state/classCheck.js").Named} Named */

/** Past this many, the count alone is enough to refuse them. */
export const MAX_FILES = 20_000;
const MAX_MEGABYTES = 200;

export const marking = new Latest();

/** @param {Promise<Named[]>} found */
export function receiveClass(found) {
  /** @param {Named[]} files */
  const use = (files) =>
    files.length === 1 ? receive(files[0][1], () => checkAll(files)) : checkAll(files);
  marking.ask(() => found, use, explain);
}

/** @param {Named[]} files */
export function checkAll(files) {
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (files.length > MAX_FILES || size > MAX_MEGABYTES * 2 ** 20) {
    classStatus.value = () => say("class.too_big", { count: MAX_FILES, limit: MAX_MEGABYTES });
    return;
  }
  const [rules, title] = [classRules.value, titleOf(files)];
  classResult.value = classProgress.value = null;
  classStatus.value = () => say("class.reading");
  /** @param {AbortSignal} signal */
  const check = (signal) =>
    checkClass(files, rules, title, signal, (done, total) => {
      if (signal.aborted) return;
      classProgress.value = done / total;
      classStatus.value = () => say("class.progress", { done, total });
    });
  /** @param {import("../engine.js").Marks} marks */
  function show(marks) {
    classResult.value = { marks, rules, title, files };
    classStatus.value = () => marks.words[language.value].tally;
  }
  marking.ask(check, show, explain);
}

export function stopMarking() {
  marking.cancel();
  classStatus.value = () => say("class.stopped");
}

/** @param {unknown} error */
function explain(error) {
  const words = error instanceof Refusal ? error.translations : null;
  classStatus.value = () => words?.[language.value] ?? say("class.unreadable");
}

/** @param {Named[]} files */
function titleOf(files) {
  const tops = new Set(files.map(([name]) => name.replace(/^\//, "").split("/")[0]));
  if (tops.size === 1) return [...tops][0];
  return (classExercise.value && wordsOf(classExercise.value)?.title) || say("class.unnamed");
}
