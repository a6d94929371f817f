/** The notice above the board, for what the learner must be told at once. */

import { byId, onClick, setText } from "../dom.js";
import { Refusal, Unreachable } from "../engine.js";
import { language, say } from "../language.js";
import { Signal } from "../signal.js";

/** Its text is a function, so that it follows the language. */
const notice = new Signal(/** @type {{text: () => string, kind: string} | null} */ (null));

/** @param {() => string} text @param {"news" | "error" | "offline" | "read" | "unread"} kind the last two are about a file */
export function notify(text, kind = "news") {
  notice.set({ text, kind });
}

/** Hides the notice; or only a notice of that kind. @param {string} [kind] */
export function dismiss(kind) {
  if (notice.value && (!kind || notice.value.kind === kind)) notice.set(null);
}

/** Says why the engine did not do what was asked. @param {unknown} error @param {string} [name] the file it was about */
export function report(error, name) {
  if (error instanceof Refusal)
    notify(
      () =>
        say("open.about", { name: name ?? "Dédale", message: error.translations[language.value] }),
      name ? "unread" : "error",
    );
  else if (error instanceof Unreachable) notify(() => say("notice.offline"), "offline");
  else throw error;
}

function show() {
  byId("notice").dataset.kind = notice.value?.kind ?? "";
  setText(byId("notice-text"), notice.value?.text() ?? "");
}

notice.follow(show);
language.follow(show);
onClick("notice-close", () => dismiss());
