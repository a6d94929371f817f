/** How things are shown: the theme, the projector, and what is open or unfolded. */

import { signal } from "@preact/signals-core";
import { boot } from "../boot.js";

export const theme = signal("dark");
export const presenting = signal(false);
/** On a projector the board is drawn larger, text and all. Its unit is then that many CSS pixels. */
export const magnification = signal(1);
/** The panels of Present, among "code", "frontier" and "tab", which is the tab that is chosen. */
export const picked = signal(["code", "frontier"]);

/** Those of them that there is room for. */
export const fitted = signal(picked.value);
/** Whether several boards are on the stage. */
export const isComparing = signal(false);
export const windowSize = signal("");

export const chosenLesson = signal(/** @type {string | null} */ (null));
export const chosenTab = signal("");
/** Whether the learner asked to see more than the frontier's first entries. */
export const unfolded = signal(false);
/** The frames and the containers of Variables that the learner has folded or unfolded. */
export const toggled = signal(/** @type {string[]} */ ([]));
/** The id of the dialog that is open. */
export const dialog = signal(/** @type {string | null} */ (null));

export function colours() {
  return boot.themes[theme.value];
}

/** Device pixels in one unit of the board. */
export function pixelRatio() {
  return devicePixelRatio * magnification.value;
}
