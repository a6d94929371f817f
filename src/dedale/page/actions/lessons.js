/** Opens a lesson, and shows what it claims. */

import { boot } from "../boot.js";
import { drawingOf, worldIn } from "../drawing.js";
import { clock } from "../state/clock.js";
import { chosenLesson } from "../state/display.js";
import { lesson, lessonPage } from "../state/lesson.js";
import { shown } from "../state/run.js";
import { showExample } from "./boards.js";
import { view } from "./viewing.js";

/** A maze with more free cells than this is shown faster. */
const SMALL_MAZE = 70;

/** @param {string | null} search null closes it */
export function openLesson(search) {
  chosenLesson.value = search;
}

lesson.subscribe(() => {
  lessonPage.value = 0;
});

/** @param {string} search @param {string} claim */
export function demonstrate(search, claim) {
  const demonstration = boot.demonstrations[shown.value.kind][search][claim];
  const { maze = "", graph, versus, ...settings } = demonstration;
  const content = graph ? { graph: boot.graphExamples[graph] } : { maze: boot.examples[maze] };
  const drawing = drawingOf({ ...settings, ...content });
  const speed = worldIn(drawing).freeNodes() > SMALL_MAZE ? 2 : 1;
  chosenLesson.value = search;
  clock.held.value = false;
  showExample(drawing);
  view({ searches: versus ? [search, versus] : [search], stepSize: "cell", speed });
  clock.play();
}
