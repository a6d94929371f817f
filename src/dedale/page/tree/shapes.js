/** What a tree's pictures are made of. Colours are the theme's names. drawing/tree/shapes.py is its twin. */

export const [LETTER, LINE_HEIGHT, FONT_SIZE] = [8, 16, 13];

/** With no `rim`, it is filled. @typedef {{kind: "box", x: number, y: number, width: number, height: number, radius: number, colour: string, under: string, rim: number}} BoxShape */
/** `align` is 0 from the left, and 0.5 from the middle. @typedef {{kind: "text", x: number, y: number, text: string, colour: string, under: string, align: number}} TextShape */
/** @typedef {{kind: "line", x: number, y: number, toX: number, toY: number, width: number, colour: string}} LineShape */
/** @typedef {BoxShape | TextShape | LineShape} Shape */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{width: number, height: number, shapes: Shape[]}} Scene */

/** The fill, the rim and the words of each look. @type {Record<string, string[]>} */
export const LOOKS = {
  path: ["visitedSoft", "visited", "exploringText"],
  found: ["solutionSoft", "solution", "foundText"],
  waiting: ["panel", "waiting", "link"],
  finished: ["finishedSoft", "finished", "finishedText"],
  undone: ["deadEndSoft", "deadEnd", "retreatingText"],
  raised: ["deadEndSoft", "fault", "retreatingText"],
  cached: ["violetSoft", "violet", "text"],
  cut_off: ["panel", "sand", "text"],
  dropped: ["panel", "edge", "muted"],
};

/** @param {Area} area @param {number} radius @param {string} colour @param {string} under @returns {Shape} */
export function box({ x, y, width, height }, radius, colour, under, rim = 0) {
  return { kind: "box", x, y, width, height, radius, colour, under, rim };
}

/** @param {number} x @param {number} y @param {string} words @param {string} colour @param {string} under @returns {Shape} */
export function text(x, y, words, colour, under, align = 0.5) {
  return { kind: "text", x, y, text: words, colour, under, align };
}

/** @param {number} x @param {number} y @param {number} toX @param {number} toY @param {string} look of the node that it leads to @returns {Shape} */
export function edge(x, y, toX, toY, look) {
  const isLit = look === "path" || look === "found";
  const colour = isLit ? LOOKS[look][1] : "edge";
  return { kind: "line", x, y, toX, toY, width: isLit ? 3 : 1.5, colour };
}

/** A node's outline. One on the path has a thick rim. @param {Area} area @param {number} radius @param {string} look */
export function framed(area, radius, look) {
  const [fill, rim] = LOOKS[look];
  const isLit = look === "path" || look === "found";
  return [
    box(area, radius, rim, "panel"),
    box(grown(area, isLit ? -3 : -1), radius - 1, fill, rim),
  ];
}

/** @param {Area} area @param {number} radius */
export function halo(area, radius, colour = "halo") {
  return box(grown(area, 4), radius + 4, colour, "panel", 3);
}

/** @param {Area} area @param {number} by */
function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** @param {string} words */
export function widthOf(words) {
  return [...words].length * LETTER;
}
