/** The buttons that go from one space to another, the small screen's menu, and the bar that shows Python arriving. */

import { computed, effect } from "@preact/signals-core";
import { loading } from "../actions/loading.js";
import { openSpace } from "../actions/places.js";
import { boot } from "../boot.js";
import { byId, on } from "../dom.js";
import { say } from "../language.js";
import { progress } from "../python/files.js";
import { dialog } from "../state/display.js";
import { isInLists, isWatching, space } from "../state/place.js";
import { isAuthoring } from "../state/playing.js";
import { shown, titles } from "../state/run.js";
import { data, mode, switches, text, visible } from "./bind.js";
import { isCompact } from "./compact.js";
import { closeDialog } from "./dialogs.js";

/** The teacher's tools, and the file that a teacher writes, lie under Exercises. */
const topSpace = computed(() => (isInLists.value || isAuthoring.value ? "exercises" : space.value));

switches(
  ".spaces button",
  (name) => name === topSpace.value,
  (name) => openSpace(/** @type {import("../state/place.js").Space} */ (name)),
);
for (const id of ["spaces", "menu-spaces"]) visible(id, () => !boot.watching);
data(document.body, "space", () => (isInLists.value ? "exercises" : space.value));
mode("watching", () => isWatching.value);

visible("loading-progress", () => loading.isBusy.value);
visible("python-coming", () => progress.value !== null);
effect(() => {
  byId("python-progress", HTMLProgressElement).value = progress.value ?? 0;
});

const isInMenu = () => dialog.value === "menu-dialog";
on("menu-dialog", "click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const isChoosingRivals = titles.value.length > 1 && button?.matches("#compare, #searches *");
  if (button && !isChoosingRivals && isInMenu()) closeDialog();
});
isCompact.subscribe((is) => !is && space.value !== "code" && isInMenu() && closeDialog());
text("menu-search", () => {
  if (space.value === "code") return say(`page.${shown.value.kind}`);
  return say(titles.value.length > 1 ? "compare.button" : `${titles.value[0]}.name`);
});
