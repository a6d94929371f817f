/** Saves the run as a film, a picture or a page, and the maze or the graph as text. */

import { download } from "../download.js";
import { plainOf } from "../drawing.js";
import { film, isInBrowser, write } from "../engine.js";
import { language, say } from "../language.js";
import { asPng } from "../raster.js";
import { stepAt, stopsOf } from "../replay/stops.js";
import { clock } from "../state/clock.js";
import { dialog, theme } from "../state/display.js";
import { isWatching } from "../state/place.js";
import { obstacle, request, searches, shown } from "../state/run.js";
import { picture } from "../state/tree.js";
import { Latest } from "./latest.js";
import { dismiss, notify, report } from "./notice.js";

export const FILMS = ["gif", "mp4"];
export const exporting = new Latest();

export function saveText() {
  const run = { ...plainOf(shown.value), searches: searches.value };
  save(write(run), `${say("export.file_name")}.txt`);
}

/** @param {string} kind @param {string} search @param {{boardOnly: boolean, code: boolean}} options */
export function exportRun(kind, search, options) {
  const lack = obstacle.value;
  if (lack) {
    dialog.value = null;
    return notify(() => say(lack), "error");
  }
  const cursor = clock.cursors.find(({ trace }) => trace.search === search);
  const isStill = !FILMS.includes(kind);
  const size =
    cursor?.trace.events_are_lines && clock.stepSize === "event" ? "line" : clock.stepSize;
  const lines = isStill && size === "line";
  const stops = isStill && cursor && stopsOf(cursor.trace, lines ? "line" : "cell");
  const isRastered = kind === "png" && isInBrowser();
  const made = film(request.value, {
    ...(kind === "html" ? { boardOnly: false, code: false } : options),
    kind: isRastered ? "svg" : kind,
    sharp: kind === "png",
    search: isWatching.value ? searches.value[0] : search,
    language: language.value,
    theme: theme.value,
    step: stops ? stepAt(stops, cursor.position) : null,
    lines,
    picture: picture.value,
  });
  save(isRastered ? made.then(asPng) : made, `${say("export.file_name")}-${search}.${kind}`);
}

/** @param {Promise<BlobPart>} content @param {string} name */
async function save(content, name) {
  dismiss("error");
  await exporting.ask(
    () => content,
    (bytes) => download(bytes, name),
    report,
  );
  if (dialog.value === "export-dialog") dialog.value = null;
}
