/** The marking of a class's work. */

import { signal } from "@preact/signals-core";
import { NO_RULES } from "../formats/draft.js";
import { fetchStored } from "../storage.js";

/** A file, with its name within its folders. @typedef {[string, File]} Named */
/** @typedef {{exercise: string, rules: typeof NO_RULES, links: string}} Form */
/** @typedef {{marks: import("../engine.js").Marks, title: string, setting: import("./exercises.js").Setting, form: Form}} Result */

/** The tab keeps the table for a reload. Its number goes up when its form changes. */
export const STORED_CLASS = "class 1";

export const classResult = signal(
  /** @type {Result | null} */ (JSON.parse(fetchStored("sessionStorage", STORED_CLASS) ?? "null")),
);
const form = classResult.value?.form;

export const classRules = signal(form?.rules ?? { ...NO_RULES, task: "path" });
/** The id of the draft, or of the starter, whose exercise is chosen. With none, the rules count. */
export const classExercise = signal(form?.exercise ?? "");
export const classFiles = signal(/** @type {Named[]} */ ([]));
/** The links that were handed in, as they were pasted. */
export const classLinks = signal(form?.links ?? "");
/** From 0 to 1; null while the files are being read. */
export const classProgress = signal(/** @type {number | null} */ (null));
/** A function, so that it follows the language. */
export const classStatus = signal(/** @returns {string} */ () => "");
