/** The buttons that choose the searches and the tool, and those that undo and clear. */

import { boot } from "../boot.js";
import { byId, make, onClick, setAria, setOptions, setText } from "../dom.js";
import { language, say } from "../language.js";
import { fromPlain } from "../maze.js";
import { placeAt } from "../replay/clock.js";
import { mudCost, tool } from "./brush.js";
import { commit, redo, timeline, undo } from "./history.js";
import { ownWork } from "./ownWork.js";
import { cleared } from "./reshape.js";
import { change, setup } from "./setup.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */

/** @param {Clock} clock @param {string[]} searches */
export function chooseSearches(clock, searches) {
  // At the end one is comparing results. Midway, a step of one search means nothing in another.
  clock.load([], placeAt(clock.finished || clock.place.step === Infinity ? Infinity : 0));
  change({ searches: boot.searches.filter((search) => searches.includes(search)) });
}

/**
 * Another maze starts from its untouched board, with the learner's own moves rather than a lesson's.
 * @param {Clock} clock @param {import("../maze.js").PlainMaze} maze
 */
export function openMaze(clock, maze) {
  const { diagonal, order } = ownWork.value?.setup ?? setup.value;
  ownWork.set(null);
  clock.pause();
  clock.load([], placeAt(0));
  commit({ maze: fromPlain(maze), diagonal, order });
}

/** @param {Clock} clock */
export function listenToSearches(clock) {
  for (const search of boot.searches) {
    const button = make("button", { id: `search-${search}` });
    byId("searches").append(button);
    language.follow(() => {
      setText(button, say(`${search}.name`));
      button.title = say(`${search}.title`);
    });
    setup.follow(({ searches }) => {
      setAria(button, "pressed", searches.includes(search));
    });
    button.addEventListener("click", () => {
      const { searches } = setup.value;
      const others = searches.length > 1 ? searches.filter((other) => other !== search) : [];
      chooseSearches(
        clock,
        others.length === searches.length - 1 && others.length ? others : [...others, search],
      );
    });
  }
  /** The search that was last on show by itself. */
  let alone = "";
  onClick("compare", () => {
    const { searches } = setup.value;
    const kept = searches.includes(alone) ? alone : searches[0];
    chooseSearches(clock, searches.length > 1 ? [kept] : [kept, kept === "bfs" ? "astar" : "bfs"]);
  });
  setup.follow(({ searches }) => {
    if (searches.length === 1) [alone] = searches;
    setAria(byId("compare"), "pressed", searches.length > 1);
  });
}

export function listenToTools() {
  for (const button of byId("tools").querySelectorAll("button")) {
    button.addEventListener("click", () => tool.set(button.value));
    tool.follow((name) => {
      setAria(button, "pressed", name === button.value);
    });
  }
  const cost = byId("mud-cost", HTMLSelectElement);
  const costs = [2, 3, 4, 5, 6, 7, 8, 9];
  setOptions(
    cost,
    costs.map((factor) => [String(factor), say("page.times", { factor })]),
    String(mudCost.value),
  );
  cost.addEventListener("change", () => mudCost.set(Number(cost.value)));
  tool.follow((name) => {
    cost.hidden = name !== "mud";
    byId("stage").dataset.tool = name;
  });

  onClick("undo", undo);
  onClick("redo", redo);
  onClick("clear", () => commit({ maze: cleared(setup.value.maze) }));
  timeline.follow(({ past, future }) => {
    setAria(byId("undo"), "disabled", !past.length);
    setAria(byId("redo"), "disabled", !future.length);
  });
}
