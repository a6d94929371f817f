/** Ties an element to the state. Each function is called again whenever a signal that it read changes. */

import { computed, effect } from "@preact/signals-core";
import { byId, on, onClick, setAria, setOptions, setText } from "../dom.js";

/** An id, or the element itself. @typedef {string | HTMLElement} Target */

/** @param {Target} target */
const find = (target) => (typeof target === "string" ? byId(target) : target);

/** @param {Target} target @param {() => string} read */
export function text(target, read) {
  effect(() => setText(find(target), read()));
}

/** @param {Target} target @param {() => unknown} isShown */
export function visible(target, isShown) {
  effect(() => void find(target).toggleAttribute("hidden", !isShown()));
}

/** @param {Target} target @param {string} name @param {() => string | boolean} read */
export function aria(target, name, read) {
  effect(() => setAria(find(target), name, read()));
}

/** An attribute `data-…`, for the style sheets. @param {Target} target @param {string} name @param {() => string} read */
export function data(target, name, read) {
  computed(read).subscribe((value) => find(target).setAttribute(`data-${name}`, value));
}

/** A class of the whole page. @param {string} name @param {() => unknown} isOn */
export function mode(name, isOn) {
  effect(() => void document.body.classList.toggle(name, Boolean(isOn())));
}

/** @param {Target} target @param {() => Node[]} read */
export function children(target, read) {
  effect(() => find(target).replaceChildren(...read()));
}

/** @param {Target} target @param {() => string[][]} read each option's value and text */
export function options(target, read) {
  effect(() => setOptions(/** @type {HTMLSelectElement} */ (find(target)), read()));
}

/** A list, or a box of text. @param {Target} target @param {() => string | number} read @param {(value: string) => void} write */
export function field(target, read, write) {
  const input = /** @type {HTMLInputElement} */ (find(target));
  effect(() => {
    const value = String(read());
    if (input.value !== value) input.value = value;
  });
  on(input, "input", () => write(input.value));
}

/** @param {Target} target @param {() => string[][]} list @param {() => string | number} read @param {(value: string) => void} write */
export function select(target, list, read, write) {
  const input = /** @type {HTMLSelectElement} */ (find(target));
  const [entries, chosen] = [computed(list), computed(read)]; // so that most edits redraw no list
  effect(() => setOptions(input, entries.value, String(chosen.value)));
  on(input, "change", () => write(input.value));
}

/** @param {string} id @param {() => boolean} read @param {(isChecked: boolean) => void} write */
export function checkbox(id, read, write) {
  const box = byId(id, HTMLInputElement);
  effect(() => {
    box.checked = read();
  });
  on(box, "change", () => write(box.checked));
}

/** Buttons that go by their value. @param {string} selector @param {(value: string) => boolean} isPressed @param {(value: string) => void} press */
export function switches(selector, isPressed, press) {
  for (const button of buttons(selector)) {
    aria(button, "pressed", () => isPressed(button.value));
    onClick(button, () => press(button.value));
  }
}

/** The function that gives a signal its value. @template T @param {import("@preact/signals-core").Signal<T>} signal */
export function setter(signal) {
  return (/** @type {T} */ value) => {
    signal.value = value;
  };
}

/** @param {string} selector */
export function buttons(selector) {
  return [...document.querySelectorAll(selector)].filter(
    (element) => element instanceof HTMLButtonElement,
  );
}

/** A button that asks for files through a hidden input. @param {string} button @param {string} id @param {(files: File[]) => void} use */
export function filePicker(button, id, use) {
  const input = byId(id, HTMLInputElement);
  onClick(button, () => input.showPicker());
  on(input, "change", () => {
    if (input.files?.length) use([...input.files]);
    input.value = ""; // so that the same file can be chosen again
  });
}
