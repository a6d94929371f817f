/** The game of Predict, which is on for as long as the clock is held. */

import { computed, signal } from "@preact/signals-core";
import { NONE } from "../maze.js";
import { nextVisit } from "../replay/prediction.js";
import { frontierKind } from "../replay/trace.js";
import { clock } from "./clock.js";

/**
 * A question goes by the number of visits, or of steps of a tree, that come before its answer.
 * @typedef {object} Game
 * @property {Record<number, boolean>} picks whether each first pick was right, if it came in time
 * @property {number} seen the most of those that were ever on show
 * @property {{position: number, answer: import("../replay/questions.js").Answer, right: boolean} | null} latest
 */

/** @type {Game} */
export const NEW_GAME = { picks: {}, seen: 1, latest: null };
export const game = signal(NEW_GAME);

/** The replay that the game is played on. */
export function gameCursor() {
  return clock.held.value ? clock.cursors.at(0) : undefined;
}

/** A pick is spoken of for as long as the replay stays there. */
export const latestPick = computed(() => {
  const { latest } = game.value;
  return latest?.position === gameCursor()?.position ? latest : null;
});

export const score = computed(() => {
  const { picks, seen } = game.value;
  const passed = Object.keys(picks).filter((question) => Number(question) < seen).length;
  const all = Object.values(picks);
  return { right: all.filter(Boolean).length, asked: all.length, shown: seen - 1 - passed };
});

/** The frontier's first entry is the answer, so it shows only to explain a wrong pick. */
export const isCovered = computed(() => {
  const cursor = gameCursor();
  if (!cursor || nextVisit(cursor) === NONE || frontierKind(cursor.trace) === "calls") return false;
  return latestPick.value?.right !== false;
});
