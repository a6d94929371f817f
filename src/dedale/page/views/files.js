/** The ways in which a file comes in: the Open dialog, a drop and a paste; and the notice that follows. */

import { openContent, undo } from "../actions/boards.js";
import { isPython, NO_HINTS, openBoard, openFile, openProgram, receive } from "../actions/files.js";
import { dismiss } from "../actions/notice.js";
import { boot } from "../boot.js";
import { byId, isTypedIn, make, on, onClick } from "../dom.js";
import { say } from "../language.js";
import { notice, opened } from "../state/notice.js";
import { isEmbedded, space } from "../state/place.js";
import { isAuthoring } from "../state/playing.js";
import { needs, objection } from "../state/tools.js";
import { data, filePicker, options, text, visible } from "./bind.js";

filePicker("choose-file", "file", ([file]) => openFile(file));
filePicker("open-program", "code-file", ([file]) =>
  receive(file, () => openProgram(file, isAuthoring.value)),
);
on(window, "dragover", (event) => event.preventDefault());
on(window, "drop", (event) => take(event, event.dataTransfer));
on(window, "paste", (event) => {
  const isInDialog = event.target instanceof Element && event.target.matches("dialog input");
  if (!isTypedIn(event.target) && !isInDialog && space.value === "explore")
    take(event, event.clipboardData);
});

/** @param {Event} event @param {DataTransfer | null} given */
function take(event, given) {
  if (isTypedIn(event.target) && !given?.files.length) return;
  event.preventDefault();
  if (space.value === "teacher" || isEmbedded) return; // a class's work has its own place
  // Cells copied from a spreadsheet come both as text and as a picture: the text is exact.
  const [words, file] = [given?.getData("text/plain") ?? "", given?.files.item(0)];
  if (file && !words.trim().includes("\n")) openFile(file);
  else if (words)
    receive(new File([words], say("open.pasted")), (pasted) => openBoard(pasted, NO_HINTS, true));
}

/** @param {string} list @param {string} name @param {import("../drawing.js").Content} content */
function offer(list, name, content) {
  const button = make("button", { className: "filled", value: name });
  text(button, () => say(`example.${name}`));
  visible(button, () => !objection(content));
  onClick(button, () => openContent(content));
  byId(list).append(button);
}
for (const [name, maze] of Object.entries(boot.examples)) offer("examples", name, { maze });
for (const [name, graph] of Object.entries(boot.graphExamples))
  offer("graph-examples", name, { graph });

data("notice", "kind", () => notice.value?.kind ?? "");
text("notice-text", () => notice.value?.text() ?? "");
onClick("notice-close", dismiss);
visible("notice-as-graph", () => opened.value?.couldBeGraph && needs.value.graph);
visible("notice-as-program", () => opened.value && isPython(opened.value.file));
onClick("notice-as-program", () => {
  if (notice.value?.kind === "read") undo(); // its data was not meant for the board
  if (opened.value) openProgram(opened.value.file);
});
visible("notice-settle", () => opened.value);

/** @param {Partial<import("../engine.js").Hints>} hints */
function readAgain(hints) {
  if (opened.value) openBoard(opened.value.file, { ...opened.value.hints, ...hints });
}
onClick("notice-anyway", () => readAgain({}));
onClick("notice-as-graph", () => readAgain({ format: "graph" }));
onClick("notice-directed", () => readAgain({ directed: true }));
onClick("notice-undirected", () => readAgain({ directed: false }));

const nameOf = (/** @type {string} */ format) =>
  say(format ? `format.${format}` : "open.any_format");
options("settle-format", () => ["", ...boot.formats].map((format) => [format, nameOf(format)]));
opened.subscribe((now) => now?.hints === NO_HINTS && byId("settle-form", HTMLFormElement).reset());
on("settle-form", "submit", () => {
  const direction = byId("settle-directed", HTMLSelectElement).value;
  readAgain({
    format: byId("settle-format", HTMLSelectElement).value || null,
    wall: byId("settle-wall", HTMLInputElement).value || null,
    directed: direction ? direction === "directed" : null,
  });
});
