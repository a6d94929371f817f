/** The bar that says whose code is open, or that it is a teacher's trial, and leads back. */

import { computed } from "@preact/signals-core";
import { triedIn } from "../../actions/authoring.js";
import { nextPupil, openPupil } from "../../actions/classCheck.js";
import { replaceSource } from "../../actions/drafts.js";
import { goTo } from "../../actions/places.js";
import { onClick } from "../../dom.js";
import { isPupils, isTrial } from "../../formats/draft.js";
import { say } from "../../language.js";
import { draft } from "../../state/drafts.js";
import { aria, text, visible } from "../bind.js";

/** @type {import("@preact/signals-core").ReadonlySignal<"trial" | "pupil" | "link" | null>} */
const origin = computed(() => {
  const now = draft.value;
  if (now && isTrial(now)) return "trial";
  if (now && isPupils(now)) return "pupil";
  return typeof now?.sent === "string" ? "link" : null;
});

visible("origin", () => origin.value);
text("origin-words", () => {
  const { id = "", author = "" } = draft.value ?? {};
  if (origin.value === "trial")
    return say(id.startsWith("trial solution") ? "origin.solution" : "origin.trial");
  return author ? say("origin.author", { author }) : say("origin.unsigned");
});

visible("origin-back", () => origin.value !== "link");
text("origin-back", () => say(origin.value === "trial" ? "origin.to_exercise" : "origin.to_class"));
onClick("origin-back", () => {
  if (draft.value && isTrial(draft.value)) goTo("code", triedIn(draft.value));
  else goTo("teacher");
});

visible(
  "as-sent",
  () => typeof draft.value?.sent === "string" && draft.value.sent !== draft.value.source,
);
onClick("as-sent", () => replaceSource(draft.value?.sent ?? ""));

for (const [id, step] of Object.entries({ "previous-pupil": -1, "next-pupil": 1 })) {
  visible(id, () => origin.value === "pupil");
  aria(id, "disabled", () => origin.value !== "pupil" || !nextPupil(step));
  onClick(id, () => {
    const other = nextPupil(step);
    if (other) openPupil(other);
  });
}
