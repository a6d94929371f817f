/** The editor of My code: it follows the draft, and lights the running line and the lines at fault. */

import { computed } from "@preact/signals-core";
import { changeDraft } from "../../actions/drafts.js";
import { Latest } from "../../actions/latest.js";
import { report } from "../../actions/notice.js";
import { byId, eachFrame, onClick } from "../../dom.js";
import { refusal } from "../../refusal.js";
import { faultyLines, ownLine } from "../../replay/observed.js";
import { clock } from "../../state/clock.js";
import { draft } from "../../state/drafts.js";
import { space } from "../../state/place.js";
import { isAuthoring } from "../../state/playing.js";
import { isReviewFresh, review } from "../../state/review.js";
import { launched } from "../../state/run.js";
import { freshVerdict, openFailure } from "../../state/verdict.js";
import { buttons } from "../bind.js";
import { createEditor } from "./codemirror.js";

const KEYS_OF_THE_PAGE = ["Mod-Enter", "Shift-Mod-Enter"];

const fetching = new Latest();
let isStarted = false;
const isAsItRan = computed(() => launched.value?.source === draft.value?.source);

export async function fetchEditor() {
  if (isStarted || fetching.isBusy.value) return;
  const listeners = {
    changed: (/** @type {string} */ source) => changeDraft({ source }),
    keys: KEYS_OF_THE_PAGE,
  };
  const fail = () => report(refusal("python.not_loaded"));
  await fetching.ask(() => createEditor(byId("editor"), listeners), start, fail);
}
space.subscribe((now) => now === "code" && fetchEditor());

/** The replay of the very code that is in the editor. */
function currentCursor() {
  const cursor = clock.cursors.at(0);
  return cursor?.trace.observed && isAsItRan.value ? cursor : null;
}

/** @param {import("./codemirror.js").Editor} made */
function start(made) {
  isStarted = true;
  let id = "";
  draft.subscribe((now) => {
    if (now && now.id !== id) made.open(now.source);
    else if (now && now.source !== made.source) made.follow(now.source);
    id = now?.id ?? "";
  });
  eachFrame(() => (isAuthoring.value ? lightReview(made) : lightRun(made)));
  onClick("hide-lines", () => made.surround("### BEGIN SOLUTION", "### END SOLUTION"));
  onClick("go-to-mistake", () => made.goTo((review.value?.line ?? 1) - 1));
  for (const button of buttons("#editing button"))
    onClick(button, () => made.perform(/** @type {any} */ (button.value)));
  onClick("go-to-error", () => {
    const cursor = currentCursor();
    const [line] = cursor ? faultyLines(cursor.trace) : [];
    if (line !== undefined) made.goTo(line);
  });
}

/** Until the run is played, the editor stays on the line that the verdict names. @param {import("./codemirror.js").Editor} editor */
function lightRun(editor) {
  const cursor = space.value === "code" ? currentCursor() : null;
  const running = cursor && ownLine(cursor.trace, cursor.litLine(clock.stepSize));
  const faulty = cursor ? faultyLines(cursor.trace) : [];
  const named = (freshVerdict.value?.functions[openFailure.value]?.line ?? 0) - 1;
  const revealed = (cursor?.finished ? faulty[0] : null) ?? running ?? (named < 0 ? null : named);
  editor.light({ running, faulty: named < 0 ? faulty : [named] }, revealed);
}

/** While the next review is being made, the lights stay on their text. @param {import("./codemirror.js").Editor} editor */
function lightReview(editor) {
  if (!review.value || !isReviewFresh.value) return;
  const { hidden, mistake, line } = review.value;
  const faulty = mistake ? [line - 1] : [];
  editor.light({ running: null, faulty, hidden: hidden.map((number) => number - 1) }, null);
}
