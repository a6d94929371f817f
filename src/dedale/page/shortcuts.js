/** Runs the keyboard's shortcuts, and lists them. */

import { byId, make } from "./dom.js";
import { language, say } from "./language.js";

/**
 * A line of the list, under `shortcut.<name>` and `shortcut.<name>_keys` in the catalogues.
 * Each key maps to its action, or to the selector of the button that it presses.
 * @typedef {Record<string, Record<string, string | (() => void)>>} Shortcuts
 */

/** @type {Shortcuts} */
export const PLAYER_SHORTCUTS = {
  play: { " ": "#play", p: "#play" },
  step: { arrowleft: "#back", arrowright: "#forward", b: "#back", n: "#forward" },
  ends: { home: "#first", end: "#last" },
  zoom: { "+": "#zoom-in", "=": "#zoom-in", "-": "#zoom-out", f: "#zoom-fit" },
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
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = event.ctrlKey || event.metaKey;
    const name =
      (control ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
    // On a French keyboard the row of digits types other signs.
    const action = actions.get(name) ?? (control ? undefined : actions.get(event.code));
    const moves = /^(arrow|home|end| )/.test(name) && target.matches("select, input");
    const belongsToControl = moves || (name === " " && target.matches("button"));
    if (
      !action ||
      event.defaultPrevented ||
      event.altKey ||
      belongsToControl ||
      target.closest("dialog")
    )
      return;
    event.preventDefault();
    if (typeof action === "string")
      /** @type {HTMLElement} */ (document.querySelector(action)).click();
    else action();
  });
}

/** @param {Shortcuts} shortcuts */
export function listShortcuts(shortcuts) {
  /** @param {string} name */
  const line = (name) => [
    make("dt", {}, say(`shortcut.${name}_keys`)),
    make("dd", {}, say(`shortcut.${name}`)),
  ];
  language.follow(() => byId("shortcuts").replaceChildren(...Object.keys(shortcuts).flatMap(line)));
}
