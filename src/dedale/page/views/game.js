/** The question and the score of Predict. */

import { effect } from "@preact/signals-core";
import { turnGame } from "../actions/game.js";
import { forward } from "../actions/playback.js";
import { byId, onClick, setText } from "../dom.js";
import { say, sayAll } from "../language.js";
import { NONE } from "../maze.js";
import { nextVisit, whyNot } from "../replay/prediction.js";
import { frontierKind } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { game, gameCursor, latestPick, score } from "../state/game.js";
import { shown } from "../state/run.js";
import { aria, mode, text, visible } from "./bind.js";
import { orderInWords } from "./settings.js";

function isOver() {
  const cursor = gameCursor();
  return cursor && nextVisit(cursor) === NONE;
}

onClick("predict", () => turnGame(!clock.held.value));
onClick("predict-again", () => turnGame(true));
onClick("predict-leave", () => turnGame(false));
onClick("predict-show", forward);
aria("predict", "pressed", () => clock.held.value);
visible("prediction", gameCursor);
visible("predict-again", isOver);
// While a question waits, a step forward gives its answer away. So the button says that.
visible("predict-show", () => clock.held.value && !isOver());
mode("asking", () => clock.held.value && !isOver());
visible("play", () => !clock.held.value);
text("score", () => say(score.value.shown ? "predict.score_shown" : "predict.score", score.value));

effect(() => {
  const [cursor, pick] = [gameCursor(), latestPick.value];
  if (!cursor) return;
  const isWrong = pick?.right === false;
  const sentences = isWrong ? whyNot(cursor, pick.node, neighbourOrder()) : question(cursor);
  byId("question").classList.toggle("wrong", isWrong);
  setText(byId("question"), sayAll(sentences));
});

/** @param {import("../replay/cursor.js").Cursor} cursor */
function question(cursor) {
  const keys = latestPick.value ? ["predict.right"] : [];
  if (isOver()) keys.push("predict.over");
  else keys.push(frontierKind(cursor.trace) === "calls" ? "predict.ask_calls" : "predict.ask");
  if (cursor.counters().visited < game.value.seen) keys.push("predict.seen");
  return keys.map((key) => ({ key }));
}

function neighbourOrder() {
  const drawing = shown.value;
  if (drawing.kind === "graph")
    return say(drawing.alphabetical ? "predict.alphabetical" : "predict.listed");
  const order = orderInWords(drawing.order);
  return drawing.diagonal ? say("predict.then_diagonals", { order }) : order;
}
