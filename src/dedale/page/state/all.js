/** All of the page's state. Nothing else decides what is on show. */

export { language } from "../language.js";
export * from "./boards.js";
export * from "./classCheck.js";
export * from "./clock.js";
export * from "./display.js";
export * from "./drafts.js";
export * from "./game.js";
export * from "./lesson.js";
export * from "./notice.js";
export * from "./place.js";
export * from "./playing.js";
export * from "./print.js";
export * from "./puzzle.js";
export * from "./review.js";
export * from "./run.js";
export * from "./safety.js";
export * from "./tools.js";
export * from "./tree.js";
export * from "./verdict.js";
