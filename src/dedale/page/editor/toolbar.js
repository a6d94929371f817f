/** The buttons that choose the search, the tool and the language. */

import { boot } from "../boot.js";
import { byId, make, onClick, setText } from "../dom.js";
import { language, say } from "../language.js";
import { tool } from "./brush.js";
import { change, setup } from "./setup.js";

/** @param {import("../replay/clock.js").Clock} clock */
export function listenToToolbars(clock) {
  for (const search of boot.searches) {
    const button = make("button", { id: `search-${search}` });
    byId("searches").append(button);
    language.follow(() => {
      setText(button, say(`${search}.name`));
      button.title = say(`${search}.title`);
    });
    setup.follow(({ searches }) => {
      button.ariaPressed = String(searches.includes(search));
    });
    button.addEventListener("click", () => {
      // At the end the learner is comparing results; midway, a step of one search means nothing in another.
      clock.load([], clock.place === Infinity ? Infinity : 0);
      change({ searches: [search] });
    });
  }

  for (const button of byId("tools").querySelectorAll("button")) {
    button.addEventListener("click", () => tool.set(button.value));
    tool.follow((name) => {
      button.ariaPressed = String(name === button.value);
    });
  }

  onClick("language", () => language.set(language.value === "fr" ? "en" : "fr"));
}
