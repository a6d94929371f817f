/** Runs a learner's program again whenever its file is saved. */

import { fileVersion } from "../engine.js";
import { change } from "./setup.js";

const PAUSE_MS = 400;

export async function rerunOnSaves() {
  for (let known = null; ; await new Promise((done) => setTimeout(done, PAUSE_MS))) {
    const version = await fileVersion().catch(() => "gone");
    if (known !== null && version !== known) change({});
    known = version;
  }
}
