/** The row of searches. It stays on one line: an arrow turns it to the others, and back. */

import { effect, signal } from "@preact/signals-core";
import { pressSearch, toggleComparison } from "../actions/viewing.js";
import { boot } from "../boot.js";
import { byId, make, onClick, setText } from "../dom.js";
import { say } from "../language.js";
import { puzzle } from "../state/puzzle.js";
import { searches } from "../state/run.js";
import { aria, data, switches, visible } from "./bind.js";

const isBasic = (/** @type {string} */ search) => boot.basicSearches.includes(search);
const showsOthers = signal(false);

for (const search of boot.searches) {
  const className = isBasic(search) ? "basic" : "other";
  const button = make("button", { id: `search-${search}`, value: search, className });
  byId("other-searches").before(button);
  effect(() => {
    setText(button, say(`${search}.name`));
    button.title = say(`${search}.title`);
  });
}
switches("#searches [value]", (search) => searches.value.includes(search), pressSearch);
visible("search-misplaced", () => puzzle.value?.name === "tiles");
onClick("compare", toggleComparison);
aria("compare", "pressed", () => searches.value.length > 1);

// The row turns by itself only if none of the searches on show would be in sight.
searches.subscribe((names) => {
  if (names.every((name) => isBasic(name) === showsOthers.peek()))
    showsOthers.value = !showsOthers.peek();
});
onClick("other-searches", () => {
  showsOthers.value = !showsOthers.value;
});
aria("other-searches", "expanded", () => showsOthers.value);
data("searches", "shown", () => (showsOthers.value ? "other" : "basic"));
