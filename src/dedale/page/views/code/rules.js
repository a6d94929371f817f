/** The form for what a check asks: the task, and what the exercise promises. */

import { effect } from "@preact/signals-core";
import { make, on } from "../../dom.js";
import { PROMISES, TASKS } from "../../formats/draft.js";
import { say } from "../../language.js";
import { options, text } from "../bind.js";

/** @typedef {import("../../state/drafts.js").Rules} Rules */

const WITH_A_GOAL = ["solvable", "distinct"];

/** @param {"span" | "h3" | "summary"} tag @param {string} key */
function words(tag, key) {
  const element = make(tag);
  text(element, () => say(`rules.${key}`));
  return element;
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function labelled(field) {
  return make("label", {}, words("span", field.name), field);
}

/** Whether that box means anything for that task. @param {string} box @param {string} task */
function applies(box, task) {
  if (box === "shortest") return task === "path";
  return !(["bfs", "dfs"].includes(task) && WITH_A_GOAL.includes(box));
}

/** @param {HTMLElement} form @param {() => Rules} read @param {(rules: Rules) => void} write */
export function rulesForm(form, read, write) {
  const task = make("select", { name: "task" });
  /** @param {string} name @param {string} type */
  const field = (name, type) => make("input", { name, type, spellcheck: false });
  const [shortest, ...boxes] = ["shortest", ...PROMISES].map((name) => field(name, "checkbox"));
  const [name, call] = [field("function", "text"), field("call", "text")];
  const more = make("details", {}, words("summary", "more"), labelled(name), labelled(call));
  const heading = words("h3", "promises");
  form.append(labelled(task), labelled(shortest), heading, ...boxes.map(labelled), more);
  options(task, () => TASKS.map((name) => [name, say(`rules.${name}`)]));

  effect(() => {
    const rules = read();
    task.value = rules.task ?? "path";
    for (const box of [shortest, ...boxes]) {
      box.checked = box === shortest ? rules.shortest : rules.promises.includes(box.name);
      box.parentElement?.toggleAttribute("hidden", !applies(box.name, task.value));
    }
    [name.value, call.value] = [rules.function, rules.call];
  });
  on(form, "input", () => {
    const isOn = (/** @type {HTMLInputElement} */ box) =>
      box.checked && applies(box.name, task.value);
    const promises = boxes.filter(isOn).map((box) => box.name);
    const pins = { function: name.value, call: call.value };
    write({ task: task.value, shortest: isOn(shortest), promises, ...pins });
  });
}
