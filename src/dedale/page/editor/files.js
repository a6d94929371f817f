/** Opens a maze or a graph from a file, a drop, a paste or the examples. */

import { boot } from "../boot.js";
import { isBackup } from "../code/backup/format.js";
import { openBackup } from "../code/backup/restoring.js";
import { isProgram, openProgram } from "../code/opening.js";
import { byId, isTypedIn, make, onClick, setOptions, setText } from "../dom.js";
import { read } from "../engine.js";
import { language, say } from "../language.js";
import { space } from "../space.js";
import { abilities, objection } from "./abilities.js";
import { closeDialogs } from "./dialogs.js";
import { notify, report } from "./notice.js";
import { openContent } from "./toolbar.js";

/** @typedef {import("../replay/clock.js").Clock} Clock */

/** @type {import("../engine.js").Hints} */
const NO_HINTS = { format: null, wall: null, directed: null };
/** The file last opened, which can be read again with hints. @type {File | null} */
let latest = null;
let latestHints = NO_HINTS;

/** @param {Clock} clock */
export function listenToFiles(clock) {
  const input = byId("file", HTMLInputElement);
  onClick("choose-file", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.length) open(clock, input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(clock, event, event.dataTransfer));
  addEventListener("paste", (event) => {
    const isInDialog = event.target instanceof Element && event.target.matches("dialog input");
    if (!isTypedIn(event.target) && !isInDialog && space.value === "explore")
      receive(clock, event, event.clipboardData);
  });

  const format = byId("settle-format", HTMLSelectElement);
  language.follow(() =>
    setOptions(
      format,
      ["", ...boot.formats].map((name) => [name, say(name ? `format.${name}` : "open.any_format")]),
    ),
  );
  byId("settle-form").addEventListener("submit", () => {
    const hints = {
      format: format.value || null,
      wall: byId("settle-wall", HTMLInputElement).value || null,
      directed:
        { directed: true, undirected: false }[byId("settle-directed", HTMLSelectElement).value] ??
        null,
    };
    if (latest) open(clock, latest, hints);
  });
  /** @param {string} id @param {Partial<import("../engine.js").Hints>} more */
  const readsAgain = (id, more) =>
    onClick(id, () => latest && open(clock, latest, { ...latestHints, ...more }));
  readsAgain("notice-anyway", {});
  readsAgain("notice-as-graph", { format: "graph" });
  readsAgain("notice-directed", { directed: true });
  readsAgain("notice-undirected", { directed: false });

  /** @param {string} list @param {string} name @param {import("../engine.js").Content} content */
  function offer(list, name, content) {
    const button = make("button", { className: "filled", value: name });
    language.follow(() => setText(button, say(`example.${name}`)));
    abilities.follow(() => button.toggleAttribute("hidden", Boolean(objection(content))));
    button.addEventListener("click", () => openContent(clock, content));
    byId(list).append(button);
  }
  for (const [name, maze] of Object.entries(boot.examples)) offer("examples", name, { maze });
  for (const [name, graph] of Object.entries(boot.graphExamples))
    offer("graph-examples", name, { graph });
}

/** @param {Clock} clock @param {Event} event @param {DataTransfer | null} data */
function receive(clock, event, data) {
  if (isTypedIn(event.target) && !data?.files.length) return;
  event.preventDefault();
  if (space.value === "exercises") return; // what is dropped there is a class's work
  // Cells copied from a spreadsheet come both as text and as a picture: the text is exact.
  const text = data?.getData("text/plain") ?? "";
  const file = data?.files.item(0);
  if (file && space.value === "code" && isProgram(file)) openProgram(clock, file);
  else if (file && !text.trim().includes("\n")) open(clock, file);
  else if (text) open(clock, new File([text], say("open.pasted")), NO_HINTS, true);
}

/** A stray number is a grid too, but a flat one, or one with neither walls nor ends. @param {import("../engine.js").Content} content */
function looksMeant(content) {
  if ("graph" in content) return content.graph.names.length > 2;
  const { rows, cols, costs, thinWalls, start, goal } = content.maze;
  return Boolean(thinWalls || (rows > 1 && cols > 1 && (costs.includes("0") || (start && goal))));
}

/** @param {Clock} clock @param {File} file @param {boolean} pasted and so perhaps by mistake */
async function open(clock, file, hints = NO_HINTS, pasted = false) {
  closeDialogs();
  if (!boot.watching && (await isBackup(file))) return openBackup(clock, file);
  [latest, latestHints] = [file, hints];
  byId("notice-as-graph").hidden = true;
  byId("notice-settle").hidden = false;
  if (hints === NO_HINTS) byId("settle-form", HTMLFormElement).reset();
  const limit = boot.limits.fileMegabytes;
  if (file.size > limit * 2 ** 20) {
    return notify(
      () => say("open.about", { name: file.name, message: say("error.file_too_big", { limit }) }),
      "error",
    );
  }
  try {
    const content = await read(file, hints);
    if (file !== latest) return;
    const refusal = objection(content);
    if (refusal) return notify(() => say(refusal), "error");
    byId("notice-as-graph").hidden = !content.couldBeGraph || !abilities.value?.graph;
    const notice = () => content.notice[language.value];
    if (pasted && !looksMeant(content))
      return notify(() => say("open.doubtful", { notice: notice() }), "doubtful");
    openContent(clock, content);
    notify(() => say("open.about", { name: file.name, message: notice() }), "read");
  } catch (error) {
    report(error, file.name);
  }
}
