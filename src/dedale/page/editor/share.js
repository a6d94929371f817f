/** The Share dialog: a link to what is on show, copied if the browser allows it. */

import { boot } from "../boot.js";
import { byId, onClick, setText } from "../dom.js";
import { say } from "../language.js";
import { currentLink } from "./address.js";
import { openDialog } from "./dialogs.js";
import { encode } from "./link.js";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const field = byId("share-link", HTMLInputElement);

/** @param {import("../replay/clock.js").Clock} clock */
export function listenToShare(clock) {
  const isLocal = THIS_COMPUTER.includes(location.hostname);

  /** @param {boolean} copied */
  function showStatus(copied) {
    const reach = isLocal && !boot.address ? say("share.local") : "";
    setText(byId("share-status"), `${say(copied ? "share.copied" : "share.copy")} ${reach}`);
  }

  onClick("share", async () => {
    clock.pause();
    const address = (isLocal && boot.address) || location.href;
    const link = encode(currentLink(clock)).then(
      (fragment) => new URL(`#${fragment}`, address).href,
    );
    const copied = copy(link).then(
      () => true,
      () => false,
    );
    field.value = await link;
    showStatus(false);
    openDialog("share-dialog");
    field.select();
    showStatus(await copied);
  });
  // A page served to a class over plain HTTP has no clipboard, but this command.
  onClick("share-copy", () => {
    field.select();
    showStatus(document.execCommand("copy"));
  });
}

/** Safari copies only during the click itself, so it is handed the promise. @param {Promise<string>} text */
async function copy(text) {
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
