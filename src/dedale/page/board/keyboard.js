/** Turns the keys pressed on a board into a cursor that moves, and strokes. */

import { byId, isTypedIn, on, setAria } from "../dom.js";
import { NONE } from "../maze.js";
import { stage } from "./stage.js";

/** @typedef {import("./pointer.js").Stroke} Stroke */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowUp: [-1, 0] };

/** Where the cursor was when the board lost the focus. */
let left = NONE;
/** After a click the board has the focus, but its keys are still the player's. */
let cameByKeys = true;

/** @param {EventTarget | null} canvas */
function takeOver(canvas) {
  const known = [stage.pointed, left, stage.world.start, 0];
  stage.point(known.find((cell) => cell !== NONE && cell < stage.world.size) ?? NONE, canvas, true);
  setAria(byId("pointed"), "live", "polite");
}

export function goToBoard() {
  cameByKeys = true;
  stage.boards[0].canvas.focus();
  takeOver(stage.boards[0].canvas);
}

/** @param {() => import("./pointer.js").Presses} presses */
export function listenToBoardKeys(presses) {
  const { element } = stage;
  /** The stroke that lasts as long as Shift is held. @type {Stroke | null} */
  let stroke = null;

  /** @param {number} cell */
  function middleOf(cell) {
    const [row, col] = stage.world.place(cell);
    return { row: row + 0.5, col: col + 0.5 };
  }

  function release() {
    stroke?.end();
    stroke = null;
  }

  on(window, "pointerdown", () => {
    cameByKeys = false;
  });
  on(window, "keydown", ({ key }) => {
    cameByKeys ||= key === "Tab" && !document.activeElement?.closest("dialog");
  });
  on(element, "focusin", ({ target }) => {
    if (target instanceof HTMLCanvasElement && cameByKeys) takeOver(target);
  });
  on(element, "focusout", () => {
    release();
    left = stage.pointed;
    setAria(byId("pointed"), "live", "off");
    if (stage.keyboard) stage.point(NONE, null);
  });
  on(element, "keyup", (event) => event.key === "Shift" && release());
  on(element, "keydown", (event) => {
    const arrow = ARROWS[event.key];
    const isPress = event.key === " " || event.key === "Enter";
    if (!stage.keyboard || isTypedIn(event.target) || !(arrow || isPress) || event.altKey) return;
    event.preventDefault();
    takeOver(event.target);
    if (stage.pointed === NONE) return;
    const point = middleOf(stage.pointed);
    const { beginStroke, tap, nudge } = presses();
    if (isPress) {
      const dab = beginStroke?.(point);
      return dab ? dab.end() : tap?.(point);
    }
    if (event.shiftKey && nudge) return nudge(stage.pointed, arrow);
    if (event.shiftKey) stroke ??= beginStroke?.(point) ?? null;
    const leaps = event.ctrlKey || event.metaKey;
    stage.point(stage.world.towards(stage.pointed, arrow, leaps), event.target, true);
    stroke?.move(middleOf(stage.pointed));
    stage.revealPointed();
  });
}
