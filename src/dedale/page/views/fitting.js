/**
 * Shares out the screen in Present. The panels are drawn as they will be at the end of the run,
 * and arrangements are tried until the one with the largest text is found.
 */

import { byId, isWhole } from "../dom.js";

const BOARD_SHARE = 2 / 5;
/** Of the width, for the tab that takes the place of a board that is not there. */
const TAB_SHARE = 1 / 3;
/** Past this multiple of the legible size, room is better spent on the board. */
const MAX_GROWTH = 1.5;
/** Nothing in these may be cut. */
const FRAMES = "#projection, #projection > .panel, #code, #turns-frame";
/** These grow as the run goes on, so they keep the room that they need at its end. */
const GROWING = ["counters-panel", "sentence"];

const projection = byId("projection");

/** The smallest text that a class can read, in pixels. */
export function legibleSize() {
  return Math.max(13, Math.floor(Math.min(innerWidth / 64, innerHeight / 45)));
}

/**
 * Returns the panels that are on show. The latest picks are the last to be left out.
 * @param {string[]} picks @param {(shown: string[]) => void} show
 * @param {boolean} mayScroll as a program's code and variables do, being of any length
 */
export function fitPanels(picks, show, mayScroll) {
  releasePanels();
  projection.style.setProperty("--legible", `${legibleSize()}px`);
  let best = { size: 0, arrangement: "" };
  let shown = picks;
  for (shown of mayScroll ? [picks] : subsetsOf(picks)) {
    show(shown);
    best = largestFit();
    if (best.size) break;
  }
  arrange(best.size || legibleSize(), best.arrangement);
  const boxes = GROWING.map((id) => byId(id).getBoundingClientRect());
  for (const [place, { width, height }] of boxes.entries())
    Object.assign(byId(GROWING[place]).style, { minWidth: `${width}px`, minHeight: `${height}px` });
  return shown;
}

export function releasePanels() {
  for (const id of GROWING) Object.assign(byId(id).style, { minWidth: "", minHeight: "" });
}

/** From the whole list to none of it. @param {string[]} list @returns {string[][]} */
function subsetsOf(list) {
  if (!list.length) return [[]];
  const [earlier, latest] = [subsetsOf(list.slice(0, -1)), list[list.length - 1]];
  return [...earlier.map((subset) => [...subset, latest]), ...earlier];
}

/** Its size is 0 if nothing legible fits. Lines are folded, and names cut short, only if they must be. */
function largestFit() {
  let best = { size: 0, arrangement: "folded" };
  for (const lines of ["", "folded"]) {
    for (const places of placings()) {
      const arrangement = `${lines} ${places}`;
      const size = largestSize(Math.max(best.size + 1, legibleSize()), arrangement);
      if (size) best = { size, arrangement };
    }
    if (best.size) break;
  }
  return best;
}

/** A tab and a lesson lie beside the board, or else across the whole width. The words are present.css's. */
function placings() {
  const tabs = byId("counters-panel").offsetWidth ? ["", "wide-tab"] : [""];
  const lessons = byId("lesson-panel").offsetWidth ? ["", "wide-lesson"] : [""];
  return tabs.flatMap((tab) => lessons.map((lesson) => `${tab} ${lesson}`));
}

/** By dichotomy; 0 if the lowest does not fit. @param {number} low @param {string} arrangement */
function largestSize(low, arrangement) {
  const isShared = byId("stage").children.length > 1; // several boards need all that is left
  let high = isShared ? legibleSize() : Math.floor(MAX_GROWTH * legibleSize());
  if (low > high || !fits(low, arrangement)) return 0;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle, arrangement)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The panels beside the board may take all the width that its share leaves. @param {number} size @param {string} arrangement */
function arrange(size, arrangement) {
  projection.dataset.arrangement = arrangement;
  projection.style.setProperty("--text-size", `${size}px`);
  const height = byId("board").offsetHeight;
  const needed = height
    ? (BOARD_SHARE * innerWidth * innerHeight) / height
    : TAB_SHARE * innerWidth;
  const left = innerWidth - needed - legibleSize();
  projection.style.setProperty("--side", `${Math.max(innerWidth / 4, left)}px`);
}

/** @param {number} size @param {string} arrangement */
function fits(size, arrangement) {
  arrange(size, arrangement);
  const { offsetWidth, offsetHeight } = byId("board");
  const isSmall = offsetWidth * offsetHeight < BOARD_SHARE * innerWidth * innerHeight;
  if (isSmall && offsetWidth) return false; // a program may have no board
  return [...document.querySelectorAll(FRAMES)].every(isWhole);
}
