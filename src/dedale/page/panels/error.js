/** The box that tells a program's error, wherever the replay stands. */

import { byId, onClick, setText } from "../dom.js";
import { language } from "../language.js";
import { hasError } from "../replay/observed.js";
import { clock } from "../state/clock.js";
import { revealLitLines } from "./code.js";

onClick("go-to-error", () => {
  clock.pause();
  clock.goTo(Infinity);
  requestAnimationFrame(() => {
    revealLitLines();
    byId("code-panel").scrollIntoView({ block: "nearest" });
  });
});

/** @param {import("../replay/trace.js").Trace | undefined} trace */
export function showError(trace) {
  const shown = trace && hasError(trace) ? trace : undefined;
  byId("error").hidden = !shown;
  const [first = "", ...rest] = shown?.outcome.map((sentence) => sentence[language.value]) ?? [];
  setText(byId("error-title"), first);
  setText(byId("error-text"), rest.join(" "));
  setText(byId("error-python"), shown?.observed?.error ?? "");
}
