/** Shows the sentence that says what just happened. */

import { byId, make, setAria } from "../dom.js";
import { mood, narrate, narrateEvent, narrateLine } from "../replay/narration.js";

const element = byId("sentence");

/** @param {import("../replay/clock.js").Clock} clock */
export function storyOf(clock) {
  const [cursor] = clock.cursors;
  const grain = clock.isOnStop() ? clock.grain : "cell";
  const sentences = { cell: narrate, line: narrateLine, event: narrateEvent }[grain](cursor);
  return { sentences, mood: mood(cursor) };
}

/** @param {string} text @param {string} mood @param {boolean} playing */
export function showSentence(text, mood, playing) {
  element.dataset.mood = mood;
  // A screen reader waits for the pause, rather than start six sentences a second.
  setAria(element, "busy", playing);
  if (element.textContent === text) return;
  const parts = text.split(/(\(\d+, \d+\))/);
  element.replaceChildren(
    make("span", {}, ...parts.map((part, i) => (i % 2 ? make("b", {}, part) : part))),
  );
}
