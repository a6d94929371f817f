/** Turns the mouse, a pen or fingers into strokes, pointing, pans and zooms. */

import { on } from "../dom.js";
import { NONE } from "../maze.js";
import { magnification } from "../state/display.js";
import { stage } from "./stage.js";

/** @typedef {{row: number, col: number}} Point a place in the maze, in fractions of cells */

/**
 * What a press does until it is released.
 * @typedef {object} Stroke
 * @property {(point: Point) => void} move
 * @property {() => void} end
 * @property {() => void} cancel undoes it, when it turns out to begin a pinch
 */

/** Below this pitch a maze is big enough that the wheel zooms rather than scrolls. */
export const ROOMY_PITCH = 24;

/** A press that slides further than this, in pixels, is a drag. */
const MAX_TAP_SLIDE = 8;

/**
 * @typedef {object} Presses
 * @property {(point: Point) => Stroke | null} [beginStroke] null lets the drag pan instead
 * @property {(point: Point) => void} [tap] for a press that began no stroke, and did not slide
 * @property {(node: number, arrow: number[]) => void} [nudge] for Shift and an arrow, which otherwise draw a stroke
 */

/** @param {() => Presses} presses those that apply at the moment */
export function listenToPointer(presses) {
  const { element, view } = stage;
  /** Where each pointer that is down last was. @type {Map<number, {x: number, y: number}>} */
  const pressed = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  /** Where the press began, for as long as it may be a tap. @type {{x: number, y: number} | null} */
  let tapped = null;

  /** @param {MouseEvent} event @param {EventTarget | null} target */
  function locate({ clientX, clientY }, target) {
    const { left, top } = /** @type {Element} */ (target).getBoundingClientRect();
    return { x: (clientX - left) / magnification.value, y: (clientY - top) / magnification.value };
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const { x, y } = locate(event, event.target);

    const inside = event.target instanceof HTMLCanvasElement && x >= view.left && y >= view.top;
    stage.point(inside ? stage.nodeAt(view.pointAt(x, y)) : NONE, event.target);
  }

  function release() {
    stroke?.end();
    stroke = null;
    pressed.clear();
    stage.holdSize(false);
  }

  on(element, "pointerdown", (event) => {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    // A weight that is being typed is applied first.
    const typing = document.activeElement;
    if (typing instanceof HTMLInputElement && element.contains(typing)) typing.blur();
    if (event.isPrimary) release();
    event.target.setPointerCapture(event.pointerId);
    const { x, y } = locate(event, event.target);
    pressed.set(event.pointerId, { x, y });
    stroke?.cancel();
    const draws = pressed.size === 1 && event.button === 0 && x >= view.left && y >= view.top;
    stage.holdSize(true);
    stroke = (draws && presses().beginStroke?.(view.pointAt(x, y))) || null;
    tapped = draws && !stroke ? { x, y } : null;
    point(event);
  });

  on(element, "pointerup", () => {
    if (tapped) presses().tap?.(view.pointAt(tapped.x, tapped.y));
    tapped = null;
  });

  on(element, "pointermove", (event) => {
    if (!event.buttons) release(); // the button came up where we could not see it
    const before = pressed.get(event.pointerId);
    if (!before) return point(event);
    const now = locate(event, event.target);
    pressed.set(event.pointerId, now);
    if (tapped && Math.hypot(now.x - tapped.x, now.y - tapped.y) > MAX_TAP_SLIDE) tapped = null;
    if (stroke) {
      stage.point(NONE, event.target);
      for (const sample of event.getCoalescedEvents?.() ?? []) {
        const { x, y } = locate(sample, event.target);
        stroke.move(view.pointAt(x, y));
      }
      return stroke.move(view.pointAt(now.x, now.y));
    }
    const other = [...pressed.values()].find((place) => place !== now);
    if (other) {
      /** @param {{x: number, y: number}} place */
      const spread = (place) => Math.max(1, Math.hypot(place.x - other.x, place.y - other.y));
      view.zoomBy(spread(now) / spread(before), (before.x + other.x) / 2, (before.y + other.y) / 2);
    }
    view.panBy((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
    stage.repaint();
  });

  // Else a quick stroke counts as a fling, and the browser swallows the next tap.
  element.addEventListener("touchmove", (event) => pressed.size && event.preventDefault(), {
    passive: false,
  });
  // Else the click that follows a tap would land in the dialog that the tap has opened.
  element.addEventListener("touchend", (event) => {
    if (event.target instanceof HTMLCanvasElement && event.cancelable) event.preventDefault();
  });
  on(element, "lostpointercapture", release);
  on(window, "blur", release);
  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !stage.keyboard) stage.point(NONE, null);
  });
  element.addEventListener("contextmenu", (event) => {
    if (view.zoom > 1) event.preventDefault(); // the right button pans
  });

  /** @param {WheelEvent} event */
  function zoom(event) {
    if (!event.ctrlKey && view.fit >= ROOMY_PITCH && view.zoom === 1) return;
    event.preventDefault();
    const { x, y } = locate(event, event.target);
    view.zoomBy(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 160), x, y);
    stage.repaint();
  }
  element.addEventListener("wheel", zoom, { passive: false });
}
