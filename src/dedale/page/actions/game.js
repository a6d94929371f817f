/** Plays Predict: the learner picks each next node, and only an answer not yet shown scores. */

import { effect, untracked } from "@preact/signals-core";
import { NONE } from "../maze.js";
import { nextVisit } from "../replay/prediction.js";
import { rowAt } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { game, gameCursor, latestPick, NEW_GAME } from "../state/game.js";
import { question, searches } from "../state/run.js";
import { whenChanged } from "./latest.js";
import { chooseSearches } from "./viewing.js";

/** @param {boolean} isOn */
export function turnGame(isOn) {
  if (isOn && searches.value.length > 1) chooseSearches(searches.value.slice(0, 1));
  const { byCells } = clock.place.value;
  clock.pause();
  clock.held.value = isOn;
  game.value = NEW_GAME;
  clock.goTo(isOn ? 0 : byCells, "cell");
}

/** @param {number} node */
export function pick(node) {
  const cursor = gameCursor();
  const row = cursor ? nextVisit(cursor) : NONE;
  const isDoubleClick = node === latestPick.value?.node;
  if (!cursor || row === NONE || node === NONE || isDoubleClick) return;
  const [asked, right] = [cursor.counters().visited, rowAt(cursor.trace, row).node === node];
  const { picks, seen } = game.value;
  const isLate = asked < seen;
  if (right) clock.forward();
  const latest = { position: cursor.position, node, right };
  game.value = { picks: isLate ? picks : { [asked]: right, ...picks }, seen, latest };
}

/** Another run is another game. */
export function keepScore() {
  whenChanged(
    () => question.value,
    () => clock.held.value && turnGame(true),
  );
  effect(() => {
    const visits = gameCursor()?.counters().visited;
    untracked(() => {
      if (visits === 0)
        clock.forward(); // the start is no question
      else if (visits && visits > game.value.seen) game.value = { ...game.value, seen: visits };
    });
  });
}
