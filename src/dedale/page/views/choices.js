/** The lists in which the learner chooses a program's search, tree, world and frontier. */

import { computed, signal } from "@preact/signals-core";
import { choose } from "../actions/watching.js";
import { byId, onClick } from "../dom.js";
import { say, translated } from "../language.js";
import { answer, choice } from "../state/run.js";
import { aria, select, visible } from "./bind.js";

const isCorrecting = signal(false);
const offered = computed(() => answer.value?.traces[0]?.observed?.options ?? {});

/** @param {keyof typeof choice.value} part */
const listed = (part) => offered.value[part] ?? [];
/** @param {keyof typeof choice.value} part */
const entries = (part) => listed(part).map(({ key, label }) => [key, translated(label)]);
/** @param {keyof typeof choice.value} part */
const isOffered = (part) => listed(part).length || choice.value[part];
/** @param {string} part */
const labelOf = (part) => /** @type {HTMLElement} */ (byId(`choice-${part}`).parentElement);

visible(labelOf("search"), () => listed("search").length > 1);
visible("choice-tree", () => listed("tree").length > 1);
for (const part of /** @type {const} */ (["search", "tree"])) {
  select(
    `choice-${part}`,
    () => entries(part),
    () => listed(part).find(({ chosen }) => chosen)?.key ?? "",
    (key) => choose(part, key),
  );
}
for (const part of /** @type {const} */ (["world", "frontier"])) {
  visible(labelOf(part), () => isCorrecting.value && isOffered(part));
  select(
    `choice-${part}`,
    () => [["", say("watch.automatic")], ...entries(part)],
    () => choice.value[part] ?? "",
    (key) => choose(part, key || null),
  );
}
visible("correct", () => isOffered("world") || isOffered("frontier"));
aria("correct", "expanded", () => isCorrecting.value);
onClick("correct", () => {
  isCorrecting.value = !isCorrecting.value;
});
