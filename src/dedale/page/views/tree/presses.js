/** What the pointer and the keys do on a tree and on its strip. */

import { goToNode, toggleFold } from "../../actions/tree.js";
import { byId, on, setAria } from "../../dom.js";
import { NONE } from "../../maze.js";
import { clock } from "../../state/clock.js";
import { magnification } from "../../state/display.js";
import { momentOf, tree } from "../../state/tree.js";
import { positionAt } from "../../tree/strip.js";
import { canvas, nameOf, pane, repaint, strip } from "./pane.js";

/** @typedef {import("../../tree/scene.js").Target} Target */

/** A press that moves further than this is a drag. */
const SLACK = 6;
const [MOUSE_REACH, FINGER_REACH] = [2, 8];

/** @type {{x: number, y: number, hasMoved: boolean} | null} */
let press = null;

/** A fold lies over its node, and comes after it. @param {PointerEvent} event */
function targetAt({ offsetX, offsetY, pointerType }) {
  const { camera, targets } = pane;
  const reach = pointerType === "touch" ? FINGER_REACH : MOUSE_REACH;
  const x = (offsetX / magnification.value - camera.x) / camera.scale;
  const y = (offsetY / magnification.value - camera.y) / camera.scale;
  return targets.findLast(({ area }) =>
    [
      [x - area.x, area.width],
      [y - area.y, area.height],
    ].every(([at, side]) => -reach <= at && at <= side + reach),
  );
}

/** @param {Target | null | undefined} target */
function point(target, isKeyboard = false) {
  const pointed = target ? nameOf(target) : NONE;
  if (pointed === pane.pointed && isKeyboard === pane.isKeyboard) return;
  Object.assign(pane, { pointed, isKeyboard });
  setAria(byId("tree-pointed"), "live", isKeyboard ? "polite" : "off");
  repaint();
}

/** @param {Target} target */
function choose({ key, node }) {
  if (key) toggleFold(key);
  else goToNode(node);
}

/** @param {number} across @param {number} down */
function moveBy(across, down) {
  pane.camera.x += across / magnification.value;
  pane.camera.y += down / magnification.value;
  repaint();
}

/** @param {number} factor */
export function zoomTree(factor) {
  pane.camera.zoomBy(factor);
  pane.followed = NONE;
  repaint();
}

on(canvas, "pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  press = { x: event.clientX, y: event.clientY, hasMoved: false };
});
on(canvas, "pointermove", (event) => {
  if (!press) return point(targetAt(event));
  const [across, down] = [event.clientX - press.x, event.clientY - press.y];
  if (!event.isPrimary || (!press.hasMoved && Math.hypot(across, down) < SLACK)) return;
  press = { x: event.clientX, y: event.clientY, hasMoved: true };
  moveBy(across, down);
});
on(canvas, "pointerup", (event) => {
  const target = press && !press.hasMoved ? targetAt(event) : undefined;
  press = null;
  point(target);
  if (target) choose(target);
});
on(canvas, "pointercancel", () => {
  press = null;
});
on(canvas, "pointerleave", ({ pointerType }) => pointerType === "touch" || point(null));
on(canvas, "wheel", (event) => {
  event.preventDefault();
  if (event.ctrlKey) zoomTree(Math.exp(-event.deltaY / 200));
  else moveBy(-event.deltaX, -event.deltaY);
});

/** @param {Target} from @param {number} way */
function beside(from, way) {
  const siblings = pane.targets.filter(({ parent }) => parent === from.parent);
  return siblings[siblings.indexOf(from) + way];
}

/** @type {Record<string, (from: Target) => Target | null | undefined>} */
const ARROWS = {
  ArrowUp: (from) => from.parent,
  ArrowDown: (from) => pane.targets.find(({ parent }) => parent === from),
  ArrowLeft: (from) => beside(from, -1),
  ArrowRight: (from) => beside(from, 1),
};

function currentTarget() {
  const focus = tree.value?.focus(momentOf(clock.cursors[0]));
  const named = (/** @type {unknown} */ name) =>
    pane.targets.find((target) => nameOf(target) === name);
  return named(pane.pointed) ?? named(focus) ?? pane.targets.at(0);
}

// After a click the tree has the focus, but its keys are still the player's.
on(
  canvas,
  "focus",
  () => canvas.matches(":focus-visible") && !press && point(currentTarget(), true),
);
on(canvas, "blur", () => pane.isKeyboard && point(null));
on(canvas, "keydown", (event) => {
  const [from, isPress] = [currentTarget(), event.key === "Enter" || event.key === " "];
  if (!pane.isKeyboard || !from || event.altKey || !(isPress || event.key in ARROWS)) return;
  event.preventDefault();
  if (isPress) choose(from);
  else point(ARROWS[event.key](from) ?? from, true);
});

/** @param {PointerEvent} event */
function scrub({ offsetX }) {
  clock.pause();
  if (tree.value) clock.goToPosition(positionAt(tree.value, offsetX / strip.clientWidth));
}
on(strip, "pointerdown", (event) => {
  strip.setPointerCapture(event.pointerId);
  scrub(event);
});
on(strip, "pointermove", (event) => strip.hasPointerCapture(event.pointerId) && scrub(event));
