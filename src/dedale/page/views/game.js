/** The question and the score of Predict. */

import { effect } from "@preact/signals-core";
import { pick as pickAnswer, turnGame } from "../actions/game.js";
import { forward } from "../actions/playback.js";
import { byId, make, onClick, setText } from "../dom.js";
import { say, sayAll } from "../language.js";
import { whyNot } from "../replay/prediction.js";
import { progressOf, questionAt } from "../replay/questions.js";
import { frontierKind, hasSearch } from "../replay/trace.js";
import { clock } from "../state/clock.js";
import { game, gameCursor, latestPick, score } from "../state/game.js";
import { shown } from "../state/run.js";
import { isBare } from "../state/tree.js";
import { aria, children, mode, text, visible } from "./bind.js";
import { orderInWords } from "./settings.js";

function isOver() {
  const cursor = gameCursor();
  return cursor && !questionAt(cursor);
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
  const sentences = isWrong ? correction(cursor, pick.answer) : question(cursor);
  byId("question").classList.toggle("wrong", isWrong);
  setText(byId("question"), sayAll(sentences));
});

children("answers", () => {
  const cursor = gameCursor();
  if (!cursor || !isBare.value) return [];
  return (questionAt(cursor)?.answers ?? []).map((answer) => {
    const words = typeof answer === "number" ? cursor.trace.world.name(answer) : answer;
    const button = make("button", { type: "button", className: "filled" }, words);
    onClick(button, () => {
      byId("answers").focus(); // the button is about to be replaced
      pickAnswer(answer);
    });
    return button;
  });
});

/** @param {import("../replay/cursor.js").Cursor} cursor @param {import("../replay/questions.js").Answer} answer */
function correction(cursor, answer) {
  if (typeof answer === "number") return whyNot(cursor, answer, neighbourOrder());
  const values = { pick: answer, right: questionAt(cursor)?.right ?? "" };
  return [{ key: "predict.other_answer", values }];
}

/** @param {import("../replay/cursor.js").Cursor} cursor */
function question(cursor) {
  const asked = questionAt(cursor);
  const onVisits = frontierKind(cursor.trace) === "calls" ? "predict.ask_calls" : "predict.ask";
  const over = hasSearch(cursor.trace) ? "predict.over" : "predict.tree_over";
  return [
    ...(latestPick.value ? [{ key: "predict.right" }] : []),
    asked?.sentence ?? { key: asked ? onVisits : over },
    ...(progressOf(cursor) < game.value.seen ? [{ key: "predict.seen" }] : []),
  ];
}

function neighbourOrder() {
  const drawing = shown.value;
  if (drawing.kind === "puzzle") return say("predict.of_moves");
  if (drawing.kind === "graph")
    return say(drawing.alphabetical ? "predict.alphabetical" : "predict.listed");
  const order = orderInWords(drawing.order);
  return drawing.diagonal ? say("predict.then_diagonals", { order }) : order;
}
