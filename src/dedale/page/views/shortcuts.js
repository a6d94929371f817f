/** Runs the keyboard's shortcuts. */

import * as playback from "../actions/playback.js";
import { isTypedIn, on } from "../dom.js";
import { zoomIn, zoomOut, zoomToFit } from "../panels/zoom.js";
import { isInLists } from "../state/place.js";

/**
 * The actions of the keys, by their line in the list: `shortcut.<name>` in the catalogues.
 * @typedef {Record<string, Record<string, () => unknown>>} Shortcuts
 */

const { playOrPause, back, forward, first, last } = playback;

/** @type {Shortcuts} */
export const PLAYER_SHORTCUTS = {
  play: { " ": playOrPause, p: playOrPause },
  step: { arrowleft: back, arrowright: forward, b: back, n: forward },
  clicker: {}, // present.js's
  ends: { home: first, end: last },
  zoom: { "+": zoomIn, "=": zoomIn, "-": zoomOut, Minus: zoomOut, f: zoomToFit },
};

/** @param {Shortcuts} shortcuts */
export function listenToShortcuts(shortcuts) {
  const actions = new Map(Object.values(shortcuts).flatMap((keys) => Object.entries(keys)));
  // A button that was clicked lets go of the focus, so that Space plays rather than presses it again.
  addEventListener(
    "click",
    ({ target, detail }) => {
      const button = target instanceof Element && target.closest("button");
      if (detail && button && !button.closest("dialog")) button.blur();
    },
    { capture: true },
  );
  // A list or a slider keeps its keys only for someone who came to it by keyboard.
  let tabbed = true;
  addEventListener("pointerdown", () => {
    tabbed = false;
  });
  on(window, "keydown", (event) => {
    tabbed ||= event.key === "Tab";
    const target = /** @type {Element} */ (event.target);
    const action = actions.get(namesOf(event).find((name) => actions.has(name)) ?? "");
    if (!action || event.defaultPrevented || event.altKey || target.closest("dialog")) return;
    if (isInLists.value || document.body.matches(".authoring")) return;
    if (isTypedIn(target) || (tabbed && usesKey(target, event.key))) return;
    event.preventDefault();
    action();
  });
}

/**
 * The names that a key may have among the shortcuts, the likeliest first.
 * On a French keyboard the row of digits types other signs, such as `-` for 6.
 * @param {KeyboardEvent} event
 */
function namesOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) return [`ctrl+${shiftKey ? "shift+" : ""}${letter}`];
  return code.startsWith("Digit") ? [code, letter] : [letter, code];
}

/** @param {Element} control @param {string} key */
function usesKey(control, key) {
  if (key === " ") return control.matches("button, select, summary");
  return /^(Arrow|Home|End)/.test(key) && control.matches("select, input");
}
