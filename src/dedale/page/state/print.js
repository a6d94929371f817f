/** What the teacher has chosen in the Print dialog, and the questions that can be asked. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";
import { language } from "../language.js";
import { plainRun, searches } from "./run.js";

/** @typedef {Awaited<ReturnType<typeof import("../engine.js").worksheetQuestions>>} Offers */

export const printBoard = signal("shown");
/** It lasts for as long as the page shows the same search. */
export const printSearch = signal({ chosen: "", beside: "" });
/** What was ticked or unticked. It outlasts a change of board. */
export const ticks = signal(/** @type {Record<string, boolean>} */ ({}));
export const offers = signal(/** @type {Offers} */ ([]));
/** A function, so that it follows the language. */
export const printFault = signal(/** @type {(() => string) | null} */ (null));

export const printedSearch = computed(() => {
  const [{ chosen, beside }, [onShow]] = [printSearch.value, searches.value];
  if (beside === onShow) return chosen;
  return boot.basicSearches.includes(onShow) ? onShow : boot.basicSearches[0];
});

export const sheetSubject = computed(() => {
  const choices = { board: printBoard.value, search: printedSearch.value };
  return { ...plainRun.value, ...choices, language: language.value };
});

export const ticked = computed(() =>
  offers.value
    .filter(({ name, usual, objection }) => !objection && (ticks.value[name] ?? usual))
    .map(({ name }) => name),
);
