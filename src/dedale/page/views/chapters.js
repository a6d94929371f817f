/** Lays out the exercises, or the example programs, under the headings of their chapters. */

import { make } from "../dom.js";
import { say } from "../language.js";

/**
 * @template {{chapter: string}} Entry
 * @param {Entry[]} entries @param {(entries: Entry[]) => HTMLElement} listOf
 */
export function inChapters(entries, listOf) {
  const chapters = new Set(entries.map(({ chapter }) => chapter));
  return [...chapters].flatMap((chapter) => [
    make("h3", {}, say(`chapter.${chapter}`)),
    listOf(entries.filter((entry) => entry.chapter === chapter)),
  ]);
}
