/** The Generate dialog. */

import { computed, effect } from "@preact/signals-core";
import { generateBoard } from "../actions/loading.js";
import { boot } from "../boot.js";
import { byId, on } from "../dom.js";
import { say } from "../language.js";
import { shown } from "../state/run.js";
import { abilities } from "../state/tools.js";
import { options } from "./bind.js";
import { sizeFields } from "./settings.js";

const input = (/** @type {string} */ name) => byId(`generate-${name}`, HTMLInputElement);
const size = sizeFields("generate");
const worldKind = computed(() => shown.value.kind);

/** Left empty, it is drawn at random. @param {HTMLInputElement} field */
export function seedIn(field) {
  const isTyped = !field.disabled && !Number.isNaN(field.valueAsNumber);
  return isTyped ? field.valueAsNumber : Math.floor(Math.random() * 10_000);
}

input("vertices").max = String(boot.limits.vertices);
options("generate-kind", () =>
  boot.kinds
    .filter((name) => name !== "mud" || abilities.value?.mud)
    .map((name) => [name, say(`kind.${name}`)]),
);
// A field that is out of sight must not keep the form from being sent.
effect(() => {
  const others = `:is(.for-grid, .for-graph):not(.for-${worldKind.value})`;
  for (const field of byId("generate-form").querySelectorAll("input"))
    field.disabled = field.closest(others) !== null;
});
on("generate-form", "submit", () => {
  const [seed, kind] = [seedIn(input("seed")), byId("generate-kind", HTMLSelectElement).value];
  const [loops, thin, weighted] = ["loops", "thin", "weighted"].map((name) => input(name).checked);
  const recipes = {
    grid: { ...size(), kind, seed, loops, thin: thin && Boolean(abilities.value?.thin) },
    graph: { vertices: input("vertices").valueAsNumber, seed, weighted },
  };
  generateBoard(worldKind.value === "graph" ? recipes.graph : recipes.grid);
});
