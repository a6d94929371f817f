/** The Generate dialog. */

import { boot } from "../boot.js";
import { byId, setOptions } from "../dom.js";
import { generate } from "../engine.js";
import { language, say } from "../language.js";
import { notify, report } from "./notice.js";
import { sizeFields } from "./settings.js";
import { openMaze } from "./toolbar.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */

/** @param {Clock} clock */
export function listenToGenerator(clock) {
  const kind = byId("generate-kind", HTMLSelectElement);
  const size = sizeFields("generate");
  language.follow(() =>
    setOptions(
      kind,
      boot.kinds.map((name) => [name, say(`kind.${name}`)]),
    ),
  );
  byId("generate-form").addEventListener("submit", () => {
    const typed = byId("generate-seed", HTMLInputElement).valueAsNumber;
    const seed = Number.isNaN(typed) ? Math.floor(Math.random() * 10_000) : typed;
    const [loops, thin] = ["loops", "thin"].map(
      (name) => byId(`generate-${name}`, HTMLInputElement).checked,
    );
    generate({ ...size(), kind: kind.value, seed, loops, thin }).then((maze) => {
      openMaze(clock, maze);
      notify(() => say("generate.seed_was", { seed: String(seed) }));
    }, report);
  });
}
