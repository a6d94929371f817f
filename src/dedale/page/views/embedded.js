/** The page in a frame: the button that starts it, and the way to the whole page. */

import { openEmbedded, startEmbedded } from "../actions/embedded.js";
import { byId, onClick } from "../dom.js";
import { encode } from "../formats/link.js";
import { say } from "../language.js";
import { showSource } from "../panels/code.js";
import { awaitsClick, embeddedProgram } from "../state/place.js";
import { mode, text, visible } from "./bind.js";

export async function showEmbedded() {
  mode("embedded", () => true);
  const link = await openEmbedded();
  if (!link) return;
  mode("awaiting", () => awaitsClick.value);
  visible("embed-start", () => awaitsClick.value);
  text("embed-start", () => say(embeddedProgram.value ? "embed.run" : "page.play"));
  onClick("embed-start", startEmbedded);
  if (embeddedProgram.value) showSource(embeddedProgram.value.source.trimEnd().split("\n"));
  const whole = byId("embed-whole", HTMLAnchorElement);
  whole.href = `#${await encode({ ...link, embedded: undefined })}`;
  whole.hidden = false;
}
