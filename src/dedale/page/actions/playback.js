/** What the player's buttons and keys do. Any move by hand pauses. */

import { clock } from "../state/clock.js";

export function playOrPause() {
  if (clock.playing.value) clock.pause();
  else clock.play();
}

/** @param {number} step */
export function goToStep(step) {
  clock.pause();
  clock.goTo(step);
}

export function back() {
  clock.pause();
  clock.back();
}

export function forward(steps = 1) {
  clock.pause();
  clock.forward(steps);
}

export const first = () => goToStep(0);
export const last = () => forward(Infinity);
