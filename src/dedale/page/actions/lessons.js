/** Opens a lesson, and shows what it claims. */

import { computed } from "@preact/signals-core";
import { boot } from "../boot.js";
import { drawingOf, worldIn } from "../drawing.js";
import { clock, placeAt } from "../state/clock.js";
import { chosenLesson } from "../state/display.js";
import { lesson, lessonPage } from "../state/lesson.js";
import { puzzle } from "../state/puzzle.js";
import { searches as chosenSearches, shown } from "../state/run.js";
import { showExample } from "./boards.js";
import { view } from "./viewing.js";

/** A maze with more free cells than this is shown faster. */
const SMALL_MAZE = 70;

/** @param {string | null} search null closes it */
export function openLesson(search) {
  chosenLesson.value = search;
}

computed(() => lesson.value && (puzzle.value?.name ?? lesson.value)).subscribe(() => {
  lessonPage.value = 0;
});

/** @param {string} search @param {string} claim */
export function demonstrate(search, claim) {
  const demonstration = boot.demonstrations[shown.value.kind][search][claim];
  const { maze = "", graph, puzzle: text, versus, searches, atEnd, ...settings } = demonstration;
  const board = graph ? { graph: boot.graphExamples[graph] } : { maze: boot.examples[maze] };
  const drawing = drawingOf({ ...settings, ...(text ? { puzzle: text } : board) });
  const usual = text ? chosenSearches.value.slice(0, 1) : [search];
  const names = searches ?? (versus ? [search, versus] : usual);
  const speed = worldIn(drawing).freeNodes() > SMALL_MAZE ? 2 : 1;
  chosenLesson.value = names[0];
  clock.held.value = false;
  showExample(drawing);
  view({ searches: names, stepSize: "cell", speed });
  if (atEnd) clock.place.value = placeAt(Infinity);
  else clock.play();
}
