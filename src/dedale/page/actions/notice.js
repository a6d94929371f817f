/** Tells the learner something, in the notice by the board. */

import { language, say } from "../language.js";
import { Refusal, Unreachable } from "../refusal.js";
import { notice, told, topicOf } from "../state/notice.js";
import { whenChanged } from "./latest.js";

/** @typedef {import("../state/notice.js").NoticeKind} Kind */

/** @param {() => string} text @param {Kind} kind */
export function notify(text, kind = "news") {
  told.value = { text, kind, about: topicOf(kind) };
}

/** @param {Kind} [kind] if only a notice of that kind is to go */
export function dismiss(kind) {
  if (!kind || told.value?.kind === kind) told.value = null;
}

// One that has gone does not come back, even if an undo brings back what it was about.
whenChanged(
  () => notice.value,
  () => notice.value || dismiss(),
);

/** Why the engine did not do what was asked. Any other error is a fault of ours. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return () => error.translations[language.value];
  if (error instanceof Unreachable) return () => say("notice.offline");
  throw error;
}

/** @param {unknown} error @param {string} [name] the file that it was about */
export function report(error, name) {
  const reason = reasonOf(error);
  if (!(error instanceof Refusal)) return notify(reason, "offline");
  const text = () => say("open.about", { name: name ?? "Dédale", message: reason() });
  if (error.asksDirection) notify(text, "directed");
  else notify(text, name ? "unread" : "error");
}
