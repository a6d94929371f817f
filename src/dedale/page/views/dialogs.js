/** Shows the dialog that is open, and closes it. */

import { byId, on, onClick } from "../dom.js";
import { dialog } from "../state/display.js";
import { buttons } from "./bind.js";

/** Two presses as near as this, in milliseconds and in pixels, are a double click. */
const [DOUBLE_MS, DOUBLE_SLIDE] = [500, 12];

const dialogs = [...document.querySelectorAll("dialog")];
/** @type {PointerEvent | null} */
let lastPress = null;
/** Whether the press under way is the second of a double click on the board. */
let isStray = false;

/** @param {string} id */
export function openDialog(id) {
  dialog.value = id;
}

export function closeDialog() {
  dialog.value = null;
}

/** What was typed is applied, in a dialog whose form asks for that. @param {HTMLDialogElement} element */
function leave(element) {
  const typedIn = element.querySelector("form[data-keeps-typing]");
  if (typedIn instanceof HTMLFormElement) typedIn.requestSubmit();
  else closeDialog();
}

dialog.subscribe((id) => {
  for (const element of dialogs) if (element.id !== id) element.close();
  if (!id) return;
  byId(id, HTMLDialogElement).showModal();
  byId(id)
    .querySelector(/** @type {"input"} */ ("input[data-selected]"))
    ?.select();
});

for (const button of buttons("[data-opens]"))
  onClick(button, () => openDialog(button.dataset.opens ?? ""));
for (const id of ["save-text", "save-program", "save-backup"]) onClick(id, closeDialog);

for (const element of dialogs) {
  const close = /** @type {HTMLElement} */ (byId("lesson-close").cloneNode(true));
  close.removeAttribute("id");
  close.classList.add("close");
  element.append(close);
  onClick(close, () => leave(element));
  on(element, "cancel", closeDialog);
  on(element, "submit", (event) => {
    if (!event.defaultPrevented && dialog.value === element.id) closeDialog();
  });
  on(element, "mousedown", ({ clientX: x, clientY: y, target }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (x < left || x > right || y < top || y > bottom)) leave(element);
  });
}

// The first press of a double click on a vertex opens its dialog, where the second must do nothing.
on(window, "pointerdown", (press) => {
  const first = lastPress?.target instanceof HTMLCanvasElement ? lastPress : null;
  const slide = first ? Math.hypot(press.x - first.x, press.y - first.y) : Infinity;
  const isQuick = press.timeStamp - (first?.timeStamp ?? 0) < DOUBLE_MS;
  isStray = dialog.value !== null && isQuick && slide < DOUBLE_SLIDE;
  lastPress = press;
});
for (const type of ["mousedown", "click"]) addEventListener(type, ignoreIfStray, { capture: true });

/** A click with no detail comes from the keyboard. @param {Event} event */
function ignoreIfStray(event) {
  if (!isStray || !(event instanceof UIEvent && event.detail)) return;
  event.preventDefault();
  event.stopPropagation();
}
