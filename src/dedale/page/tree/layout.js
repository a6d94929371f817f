/**
 * Places boxes in a tidy tree: each subtree lies as close to the last as their outlines allow, and a
 * parent is centred over its children. drawing/tree/layout.py is its twin.
 */

export const [GAP_ACROSS, GAP_DOWN] = [10, 22];

/**
 * @template {{children: Box[]}} [Box=any]
 * @typedef {{width: number, height: number, x: number, y: number, children: Box[]}} Placed x is its middle, and y its top
 */
/** The left and the right edge of a subtree at each depth, from its root's middle. @typedef {number[][]} Outline */

/** It moves them, and returns the size of the whole. @param {Placed[]} roots */
export function layOut(roots) {
  const outline = sideBySide(roots);
  const left = Math.min(0, ...outline.map(([edge]) => edge));
  const right = Math.max(0, ...outline.map(([, edge]) => edge));
  for (const root of roots) root.x -= left;
  let top = 0;
  for (let level = roots; level.length; level = level.flatMap(({ children }) => children)) {
    for (const box of level) {
      box.y = top;
      for (const child of box.children) child.x += box.x;
    }
    top += Math.max(...level.map(({ height }) => height)) + GAP_DOWN;
  }
  return { width: right - left, height: Math.max(0, top - GAP_DOWN) };
}

/** Each gets its x, from the middle of them all. @param {Placed[]} boxes @returns {Outline} */
function sideBySide(boxes) {
  /** @type {Outline} */
  const outline = [];
  for (const box of boxes) {
    const own = [[-box.width / 2, box.width / 2], ...sideBySide(box.children)];
    const shared = own.slice(0, outline.length);
    box.x = Math.max(0, ...shared.map(([left], depth) => outline[depth][1] - left + GAP_ACROSS));
    for (const [depth, [left, right]] of own.entries())
      outline[depth] = [outline[depth]?.[0] ?? box.x + left, box.x + right];
  }
  const middle = (boxes.at(-1)?.x ?? 0) / 2;
  for (const box of boxes) box.x -= middle;
  return outline.map((edges) => edges.map((edge) => edge - middle));
}
