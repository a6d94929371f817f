/** Help opens the guide to what is on show. */

import { effect } from "@preact/signals-core";
import { byId } from "../dom.js";
import { language } from "../language.js";
import { isWatching, space } from "../state/place.js";
import { isAuthoring } from "../state/playing.js";
import { shown } from "../state/run.js";

const OF_WORLDS = { grid: "page", graph: "graphs", puzzle: "puzzles" };

function guide() {
  if (space.value === "teacher") return "teachers";
  if (isAuthoring.value) return "exercises";
  return space.value === "exercises" || isWatching.value ? "learners" : OF_WORLDS[shown.value.kind];
}

effect(() => {
  const suffix = language.value === "en" ? "" : `.${language.value}`;
  byId("help", HTMLAnchorElement).href = `manual/${guide()}${suffix}.html`;
});
