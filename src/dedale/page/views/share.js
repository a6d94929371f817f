/** The Share dialog: a link to what is on show, copied if the browser allows it, and its QR code. */

import { changeDraft } from "../actions/drafts.js";
import { Latest } from "../actions/latest.js";
import { boot } from "../boot.js";
import { copy, copyByCommand } from "../clipboard.js";
import { byId, make, on, onClick, setText } from "../dom.js";
import { qrCode } from "../engine.js";
import { isTrial } from "../formats/draft.js";
import { encode } from "../formats/link.js";
import { say } from "../language.js";
import { clock } from "../state/clock.js";
import { dialog } from "../state/display.js";
import { draft } from "../state/drafts.js";
import { isUnbegun } from "../state/exercises.js";
import { linkToShare } from "../state/links.js";
import { space } from "../state/place.js";
import { readyToSet } from "../state/review.js";
import { choice, isOnOwnData, launched, wantsOwnData } from "../state/run.js";
import { field as bound, visible } from "./bind.js";
import { openDialog } from "./dialogs.js";

const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
const field = byId("share-link", HTMLInputElement);
const frameField = byId("share-frame", HTMLInputElement);
const FRAME = { width: "100%", height: "640", loading: /** @type {const} */ ("lazy") };
const [encoding, copying, drawing] = [new Latest(), new Latest(), new Latest()];
const framing = new Latest();

visible("share", () => !(boot.watching && isOnOwnData.value));
for (const id of ["share", "author-share"]) onClick(id, begin);
on("share-what", "change", () => share());
bound(
  "share-author",
  () => draft.value?.author ?? "",
  (author) => {
    changeDraft({ author });
    share(false);
  },
);
onClick("share-copy", () => {
  field.select();
  showStatus(copyByCommand(field.value));
});

onClick("share-copy-frame", () => {
  frameField.select();
  if (copyByCommand(frameField.value)) setText(byId("share-status"), say("embed.copied"));
});

/** An exercise is handed in with its code, and set without. */
function begin() {
  clock.pause();
  const now = space.value === "code" ? draft.value : null;
  if (now?.isAuthored && !readyToSet.value)
    return byId("review").scrollIntoView({ block: "nearest" });
  const isExercise = now?.exercise && !now.isAuthored;
  byId("share-what").hidden = !isExercise;
  const choice =
    isExercise && !isUnbegun(now) && !isTrial(now) ? "share-with-code" : "share-without-code";
  byId(choice, HTMLInputElement).checked = true;
  share();
}

/** While a name is being typed, the link follows it, and waits to be copied. */
function share(copies = true) {
  const address = (IS_LOCAL && boot.address) || location.href;
  const shared = linkToShare(byId("share-with-code", HTMLInputElement).checked);
  byId("share-signing").hidden = !("work" in shared && shared.work?.code);
  setText(byId("share-about"), say(`share.${aboutOf(shared)}`));
  const link = encode(shared).then((fragment) => new URL(`#${fragment}`, address).href);
  showStatus(false);
  copying.cancel();
  const isUnsigned = !byId("share-signing").hidden && !draft.value?.author;
  if (copies && !isUnsigned)
    copying.ask(
      () => copy(link),
      () => showStatus(true),
      () => showStatus(false),
    );
  encoding.ask(() => link, showLink);
  offerFrame(shared, address);
}

/** An exercise or a game needs the whole page. @param {ReturnType<typeof linkToShare>} shared @param {string} address */
function offerFrame(shared, address) {
  const isShowable =
    "searches" in shared && !shared.predict && !shared.work?.exercise && !boot.watching;
  byId("share-embedding").hidden = !isShowable;
  if (!isShowable) return;
  const embedded = { own: !launched.value || wantsOwnData.value, tree: choice.value.tree };
  const work = shared.work?.code && {
    ...shared.work,
    code: { ...shared.work.code, author: undefined },
  };
  framing.ask(
    () => encode({ ...shared, work: work ?? undefined, lesson: null, embedded }),
    (fragment) => {
      const frame = make("iframe", { ...FRAME, title: work?.code.name ?? "Dédale" });
      frame.src = new URL(`#${fragment}`, address).href;
      frameField.value = frame.outerHTML;
    },
  );
}

/** @param {string} link */
function showLink(link) {
  field.value = link;
  const asksName = dialog.value !== "share-dialog" && !byId("share-signing").hidden;
  openDialog("share-dialog");
  if (asksName && !draft.value?.author) queueMicrotask(() => byId("share-author").focus());
  const show = (/** @type {Node[]} */ ...nodes) => byId("share-qr").replaceChildren(...nodes);
  show(make("p", {}, say("share.qr_coming")));
  drawing.ask(
    () => qrCode(link),
    (src) =>
      show(src ? make("img", { src, alt: say("share.qr") }) : make("p", {}, say("share.no_qr"))),
    () => show(), // the link itself is there all the same
  );
}

/** @param {boolean} isCopied */
function showStatus(isCopied) {
  const isOutOfReach = location.protocol === "file:" || (IS_LOCAL && !boot.address);
  const reach = isOutOfReach ? say("share.local") : "";
  setText(byId("share-status"), `${say(isCopied ? "share.copied" : "share.copy")} ${reach}`);
}

/** @param {ReturnType<typeof linkToShare>} link */
function aboutOf(link) {
  if ("exercise" in link) return "about_exercise";
  if (link.work) return link.work.code ? "about_code" : "about_exercise";
  return "predict" in link && link.predict ? "about_game" : "about";
}
