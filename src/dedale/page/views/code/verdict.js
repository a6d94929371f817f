/** What Check concluded: a line for each function, of which one failure at a time is unfolded. */

import { showFailure } from "../../actions/program.js";
import { make, onClick } from "../../dom.js";
import { say, translated } from "../../language.js";
import { freshVerdict, isOnFailingBoard, judged, MARKS, openFailure } from "../../state/verdict.js";
import { children, data, mode, text, visible } from "../bind.js";

visible("verdict", () => judged.value);
mode("judged", () => judged.value);
data("verdict", "kind", () => freshVerdict.value?.kind ?? "stale");
text("verdict-stale", () => (freshVerdict.value ? "" : say("code.verdict_stale")));
children("verdict-functions", () => judged.value?.verdict.functions.map(item) ?? []);
text("verdict-remarks", () => translated(...(judged.value?.verdict.remarks ?? [])));
visible("verdict-prints", () => judged.value?.verdict.output);
text("verdict-output", () => judged.value?.verdict.output.trimEnd() ?? "");

/** @param {import("../../engine.js").FunctionVerdict} verdict @param {number} place */
function item(verdict, place) {
  const { kind, name, reason, remarks, evidence, call, board } = verdict;
  const kindInWords = kind === "right" ? "" : say(`code.${kind}`);
  const heading = name ? make("code", {}, name) : kindInWords;
  const title = make(
    "p",
    { className: "title" },
    `${MARKS[kind]} `,
    heading,
    ` ${isToldAbove(verdict, place) ? kindInWords : translated(...reason)}`,
  );
  const element = make("li", { className: kind }, title);
  if (isToldAbove(verdict, place)) return element;
  if (kind !== "right" && place !== openFailure.value && (call || remarks.length)) {
    const unfold = make("button", { type: "button", className: "link" }, say("code.see_failure"));
    onClick(unfold, () => showFailure(place));
    title.append(" ", unfold);
    return element;
  }
  if (remarks.length) element.append(make("p", {}, translated(...remarks)));
  if (call) element.append(make("pre", {}, call));
  element.append(...evidence.map((line) => make("p", { className: "evidence" }, translated(line))));
  if (board && isOnFailingBoard.value)
    element.append(make("p", { className: "aside" }, say("code.failing_shown")));
  return element;
}

/** A file that Python cannot read gives each function the same reason. @param {import("../../engine.js").FunctionVerdict} verdict @param {number} place */
function isToldAbove({ kind, reason }, place) {
  const above = judged.value?.verdict.functions[place - 1];
  return kind === "unjudged" && above && translated(...above.reason) === translated(...reason);
}
