/** Turns the keys pressed on a board into a cursor that moves, and strokes. */

import { byId, setAria } from "../dom.js";
import { NONE } from "../maze.js";

/** @typedef {import("./pointer.js").Stroke} Stroke */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowUp: [-1, 0] };

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./pointer.js").Presses} presses
 */
export function listenToBoardKeys(stage, { beginStroke, tap, nudge }) {
  const { element } = stage;
  /** The stroke that lasts as long as Shift is held. @type {Stroke | null} */
  let stroke = null;
  let left = NONE;

  /** @param {number} cell */
  function middleOf(cell) {
    const [row, col] = stage.world.place(cell);
    return { row: row + 0.5, col: col + 0.5 };
  }

  /** @param {EventTarget | null} canvas */
  function takeOver(canvas) {
    const known = [stage.pointed, left, stage.world.start, 0];
    stage.point(
      known.find((cell) => cell !== NONE && cell < stage.world.size) ?? NONE,
      canvas,
      true,
    );
    setAria(byId("pointed"), "live", "polite");
  }

  function release() {
    stroke?.end();
    stroke = null;
  }

  element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLCanvasElement && target.matches(":focus-visible")) takeOver(target);
  });
  element.addEventListener("focusout", () => {
    release();
    left = stage.pointed;
    setAria(byId("pointed"), "live", "off");
    if (stage.keyboard) stage.point(NONE, null);
  });
  element.addEventListener("keyup", (event) => event.key === "Shift" && release());
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const presses = event.key === " " || event.key === "Enter";
    // After a click the board has the focus, but its keys are still the player's.
    if (!stage.keyboard || !(arrow || presses) || event.altKey) return;
    event.preventDefault();
    takeOver(event.target);
    if (stage.pointed === NONE) return;
    const point = middleOf(stage.pointed);
    if (presses) {
      const dab = beginStroke?.(point);
      return dab ? dab.end() : tap?.(point);
    }
    if (event.shiftKey && nudge?.(stage.pointed, arrow)) return;
    if (event.shiftKey) stroke ??= beginStroke?.(point) ?? null;
    const leaps = event.ctrlKey || event.metaKey;
    stage.point(stage.world.towards(stage.pointed, arrow, leaps), event.target, true);
    stroke?.move(middleOf(stage.pointed));
    stage.revealPointed();
  });
  return takeOver;
}
