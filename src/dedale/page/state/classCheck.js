/** The check of a class's files. */

import { signal } from "@preact/signals-core";
import { NO_RULES } from "../formats/draft.js";

/** A file, with its name within its folders. @typedef {[string, File]} Named */
/** @typedef {{marks: import("../engine.js").Marks, rules: typeof NO_RULES, title: string, files: Named[]}} Result */

export const classRules = signal(/** @type {typeof NO_RULES} */ ({ ...NO_RULES, task: "path" }));
/** The exercise that those rules were taken from, if any. */
export const classExercise = signal(/** @type {import("./drafts.js").Draft | null} */ (null));
export const classResult = signal(/** @type {Result | null} */ (null));
/** From 0 to 1; null while the files are being read. */
export const classProgress = signal(/** @type {number | null} */ (null));
/** A function, so that it follows the language. */
export const classStatus = signal(/** @returns {string} */ () => "");
