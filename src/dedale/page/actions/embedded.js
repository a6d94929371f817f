/** Opens the link of a frame in a course's page. It keeps nothing, and leaves the address alone. */

import { batch } from "@preact/signals-core";
import { boot } from "../boot.js";
import { drawingOf } from "../drawing.js";
import { BadLink, decode } from "../formats/link.js";
import { say } from "../language.js";
import { clock } from "../state/clock.js";
import { awaitsClick, embeddedProgram } from "../state/place.js";
import { choice, NO_CHOICE, wantsOwnData } from "../state/run.js";
import { isStarting } from "../state/verdict.js";
import { showAddressed } from "./boards.js";
import { notify } from "./notice.js";
import { launch } from "./program.js";
import { view } from "./viewing.js";

/** @returns {Promise<import("../formats/link.js").Link | null>} */
export async function openEmbedded() {
  try {
    const link = await decode(location.hash.slice(1));
    if (!("searches" in link)) throw new BadLink("link.damaged");
    batch(() => show(link));
    return link;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(() => say(error.message, { limit: boot.limits.side }), "link");
    return null;
  }
}

/** @param {import("../formats/link.js").Link} link */
function show(link) {
  showAddressed(drawingOf(link), true);
  view(link);
  const { work, embedded } = link;
  if (!work?.code) return;
  const [{ name, source, typed }, { task, function: called, call }] = [work.code, work.rules];
  const pins = { task, function: called, call };
  embeddedProgram.value = {
    name,
    source,
    typed,
    modules: [],
    ...pins,
    exercise: null,
    offer: null,
  };
  wantsOwnData.value = embedded?.own !== false;
  choice.value = { ...NO_CHOICE, tree: embedded?.tree ? String(embedded.tree) : null };
}

export function startEmbedded() {
  awaitsClick.value = false;
  if (!embeddedProgram.value) return clock.play();
  launch(embeddedProgram.value, wantsOwnData.value);
  isStarting.value = true;
}
