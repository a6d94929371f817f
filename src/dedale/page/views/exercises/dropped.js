/** The files that were dropped or chosen, each with its name within its folders. */

import { MAX_FILES } from "../../actions/classCheck.js";

/** @typedef {import("../../state/classCheck.js").Named} Named */

/** @param {Iterable<File>} files @returns {Named[]} */
export function chosenFiles(files) {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

/** It must be called during the drop itself. @param {DataTransfer} data @returns {Promise<Named[]>} */
export async function droppedFiles(data) {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return chosenFiles(data.files);
  /** @type {Named[]} */
  const found = [];
  for (const entry of entries) {
    if (found.length > MAX_FILES) break;
    if (entry.isFile) found.push([entry.fullPath, await fileOf(entry)]);
    else {
      const within = await entriesIn(entry);
      if (!within.length) found.push([`${entry.fullPath}/`, new File([], entry.name)]); // a pupil's, perhaps
      entries.push(...within);
    }
  }
  return found;
}

/** @param {any} entry @returns {Promise<File>} */
function fileOf(entry) {
  return new Promise((done, fail) => entry.file(done, fail));
}

/** A reader gives them a few at a time. @param {any} folder @returns {Promise<FileSystemEntry[]>} */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    const more = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!more.length) return entries;
    entries.push(...more);
  }
}
