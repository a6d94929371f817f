/** What the player's buttons and keys do. Any move by hand pauses. */

import { clock } from "../state/clock.js";
import { game, NEW_GAME } from "../state/game.js";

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

/** It begins a game of Predict again, which stepping back does not. */
export function first() {
  game.value = NEW_GAME;
  goToStep(0);
}

export const last = () => forward(Infinity);
