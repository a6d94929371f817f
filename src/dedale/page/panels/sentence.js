/** Shows the sentence that says what just happened. */

import { byId, make, setAria } from "../dom.js";
import { say } from "../language.js";
import { narrate, statusOf } from "../replay/narration.js";
import { hasError } from "../replay/observed.js";
import { goesByTree, stopsOf } from "../replay/stops.js";
import { hasLinesAt } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { momentOf } from "../state/tree.js";
import { treeStory } from "../tree/narration.js";

const MAX_MEASURED = 300;
const element = byId("sentence");

export function story() {
  const [cursor] = clock.cursors;
  // The box beneath the code tells the error.
  if (cursor.finished && hasError(cursor.trace))
    return { text: say("told.ends"), status: "retreating" };
  const { trace, position, finished } = cursor;
  const isByTree = goesByTree(trace, clock.stepSize) || !hasLinesAt(trace, position);
  if (trace.tree && isByTree && position && !finished)
    return treeStory(trace.tree, momentOf(cursor));
  const stepSize = clock.isOnStop() ? clock.stepSize : "cell";
  return { text: narrate(cursor, stepSize), status: statusOf(cursor) };
}

/** Among those of the first steps and the last. It moves the cursor. @param {import("../replay/cursor.js").Cursor} cursor @param {typeof clock.stepSize} size */
export function longestSentence(cursor, size) {
  const stops = stopsOf(cursor.trace, size);
  const sentences = [...stops.slice(0, MAX_MEASURED), cursor.trace.length].map((stop) => {
    cursor.seek(stop);
    const { tree } = cursor.trace;
    const isByTree = tree && goesByTree(cursor.trace, size) && stop && !cursor.finished;
    return isByTree ? treeStory(tree, momentOf(cursor)).text : narrate(cursor, size);
  });
  return sentences.sort((a, b) => b.length - a.length)[0];
}

/** @param {string} text @param {string} status @param {boolean} playing @param {import("../world.js").World} [world] @param {string} [frontier] a program's name for it */
export function showSentence(text, status, playing, world, frontier = "") {
  element.dataset.status = status;
  // A screen reader waits for the pause, rather than start six sentences a second.
  setAria(element, "busy", playing);
  if (element.textContent === text) return;
  const names = world?.kind === "graph" ? world.graph.names : [];
  const parts = text.split(namesPattern([...names, frontier]));
  element.replaceChildren(
    make("span", {}, ...parts.map((part, i) => (i % 2 ? make("b", {}, part) : part))),
  );
}

/** Finds them as whole words, and cells, to put them in bold. A number in a sentence may be no name. @param {string[]} names */
function namesPattern(names) {
  const words = names.filter((name) => /\p{L}/u.test(name)).sort((a, b) => b.length - a.length);
  const choices = words.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  return new RegExp(
    `(?<![\\p{L}\\d’])(${choices || "(?!)"}|\\(\\d+, \\d+\\))(?![\\p{L}\\d*’])`,
    "u",
  );
}
