/** Where the user is: in which of the page's spaces, and on which program. */

import { computed, signal } from "@preact/signals-core";
import { boot } from "../boot.js";

/** @typedef {"explore" | "code" | "exercises" | "teacher"} Space */

export const space = signal(/** @type {Space} */ ("explore"));
export const draftId = signal("");

/** In a frame of a course's page, there is only the code, the picture and the player. */
export const isEmbedded = !boot.watching && location.hash.startsWith("#v6.");
/** There, nothing runs before a click. */
export const awaitsClick = signal(isEmbedded);
export const embeddedProgram = signal(/** @type {import("../engine.js").Program | null} */ (null));

/** Whether the board shows a learner's program: the editor's, a frame's, or the file of `dedale watch`. */
export const isWatching = computed(
  () => Boolean(boot.watching || embeddedProgram.value) || space.value === "code",
);

/** The pupil's list of exercises and the teacher's tools are both under Exercises, with no board. */
export const isInLists = computed(() => ["exercises", "teacher"].includes(space.value));
