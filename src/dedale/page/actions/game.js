/** Plays Predict: the learner picks each next node or answer, and only an answer not yet shown scores. */

import { effect, untracked } from "@preact/signals-core";
import { NONE } from "../maze.js";
import { progressOf, questionAt } from "../replay/questions.js";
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

/** @param {import("../replay/questions.js").Answer} answer */
export function pick(answer) {
  const cursor = gameCursor();
  const wanted = cursor && questionAt(cursor)?.right;
  const isDoubleClick = answer === latestPick.value?.answer && answer !== wanted;
  if (!cursor || wanted === undefined || answer === NONE || isDoubleClick) return;
  const [asked, right] = [progressOf(cursor), answer === wanted];
  const { picks, seen } = game.value;
  const isLate = asked < seen;
  if (right) clock.forward();
  const latest = { position: cursor.position, answer, right };
  game.value = { picks: isLate ? picks : { [asked]: right, ...picks }, seen, latest };
}

/** Another run is another game. */
export function keepScore() {
  whenChanged(
    () => question.value,
    () => clock.held.value && turnGame(true),
  );
  effect(() => {
    const cursor = gameCursor();
    const visits = cursor && progressOf(cursor);
    untracked(() => {
      if (visits === 0)
        clock.forward(); // the start is no question
      else if (visits && visits > game.value.seen) game.value = { ...game.value, seen: visits };
    });
  });
}
