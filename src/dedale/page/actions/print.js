/** Asks for a worksheet, and for the questions that it can hold. */

import { effect } from "@preact/signals-core";
import { worksheet, worksheetQuestions } from "../engine.js";
import { say } from "../language.js";
import { refusal } from "../refusal.js";
import { dialog } from "../state/display.js";
import { offers, printFault, printsSearch, sheetSubject, ticked } from "../state/print.js";
import { missingEnd } from "../state/run.js";
import { Latest } from "./latest.js";
import { notify, reasonOf } from "./notice.js";

export const printing = new Latest();

/** @param {unknown} error */
function explain(error) {
  printFault.value = reasonOf(error);
}

effect(() => {
  if (dialog.value !== "print-dialog") return printing.cancel();
  const subject = sheetSubject.value;
  // Another search may do without whatever else is lacking; the engine tells.
  const lack = subject.board === "shown" && printsSearch.value && missingEnd.value;
  printFault.value = null;
  printing.ask(
    () => (lack ? Promise.reject(refusal(lack)) : worksheetQuestions(subject)),
    (found) => {
      offers.value = found;
    },
    (error) => {
      offers.value = [];
      explain(error);
    },
  );
});

/** @param {number} copies @param {number} seed @param {(file: string) => void} handOver */
export function makeWorksheet(copies, seed, handOver) {
  const order = { ...sheetSubject.value, questions: ticked.value, copies, seed };
  /** @param {string} file */
  function deliver(file) {
    dialog.value = null;
    if (order.board !== "shown") notify(() => say("print.seed_was", { seed: String(seed) }));
    handOver(file);
  }
  printFault.value = null;
  printing.ask(() => worksheet(order), deliver, explain);
}
