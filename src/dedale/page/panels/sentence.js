/** Shows the sentence that says what just happened. */

import { byId, make, setAria } from "../dom.js";
import { narrate, statusOf } from "../replay/narration.js";

const element = byId("sentence");

/** @param {import("../replay/clock.js").Clock} clock */
export function storyOf(clock) {
  const [cursor] = clock.cursors;
  const stepSize = clock.isOnStop() ? clock.stepSize : "cell";
  return { text: narrate(cursor, stepSize), status: statusOf(cursor) };
}

/** @param {string} text @param {string} status @param {boolean} playing */
export function showSentence(text, status, playing) {
  element.dataset.status = status;
  // A screen reader waits for the pause, rather than start six sentences a second.
  setAria(element, "busy", playing);
  if (element.textContent === text) return;
  const parts = text.split(/(\(\d+, \d+\))/);
  element.replaceChildren(
    make("span", {}, ...parts.map((part, i) => (i % 2 ? make("b", {}, part) : part))),
  );
}
