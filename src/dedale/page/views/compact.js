/**
 * Moves elements to where there is room for them. On a small screen, each goes into the element
 * that its `data-compact` names. Away from Explorer, `data-away` comes first, and may be empty.
 * In Present, only `data-present` counts.
 */

import { effect, signal } from "@preact/signals-core";
import { presenting } from "../state/display.js";
import { space } from "../state/place.js";

/** The same query as in style/compact.css. */
const QUERY = matchMedia(
  "(max-width: 639px), (max-width: 899px) and (orientation: portrait), (max-height: 479px)",
);

export const isCompact = signal(QUERY.matches);
QUERY.addEventListener("change", () => {
  isCompact.value = QUERY.matches;
});

/** @param {Element} element */
function shelterOf(element) {
  if (presenting.value) return document.getElementById(element.getAttribute("data-present") ?? "");
  const away = space.value === "explore" ? null : element.getAttribute("data-away");
  const compact = isCompact.value ? element.getAttribute("data-compact") : null;
  return document.getElementById(away ?? compact ?? "");
}

export function followScreenSize() {
  const movable = document.querySelectorAll("[data-compact], [data-away], [data-present]");
  const movers = [...movable].map((element) => {
    const home = document.createComment("");
    element.before(home);
    return { element, home };
  });
  effect(() => {
    for (const { element, home } of movers) {
      const shelter = shelterOf(element);
      if (shelter) shelter.append(element);
      else if (home.nextSibling !== element) home.after(element);
    }
  });
}
