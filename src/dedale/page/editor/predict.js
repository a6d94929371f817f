/** The mode in which the learner picks each next cell, and keeps score. */

import { byId, onClick, setText } from "../dom.js";
import { language, say, sayAll } from "../language.js";
import { NONE } from "../maze.js";
import { nextVisit, whyNot } from "../replay/prediction.js";
import { stepAt, stopsOf } from "../replay/stops.js";
import { rowAt } from "../replay/trace.js";
import { orderInWords } from "./settings.js";
import { setup } from "./setup.js";
import { fetchStored, store } from "./storage.js";

export class Prediction {
  #clock;
  /** For each question answered, by its row, whether the first pick was right. @type {Map<number, boolean>} */
  #answers = new Map();
  /** The answers from before a reload, until the trace is back. @type {[number, boolean][]} */
  #reloaded = [];
  /** The latest pick, which is spoken of for as long as the replay stays there. */
  #latest = { position: NONE, cell: NONE, right: false };
  /** @type {import("../replay/cursor.js").Cursor | undefined} */
  #cursor;

  /** @param {import("../player.js").Player} player */
  constructor({ clock }) {
    this.#clock = clock;
    /** @param {boolean} on */
    const turn = (on) => {
      clock.held = on;
      this.#cursor = undefined;

      clock.pause();
      clock.goTo(on && clock.finished ? 0 : clock.place, "cell");
    };
    onClick("predict", () => turn(!clock.held));
    setup.follow(({ searches }) => clock.held && searches.length > 1 && turn(false));
    const kept = JSON.parse(fetchStored("sessionStorage", "prediction") ?? "null");
    if (kept?.hash === location.hash) {
      turn(true);
      this.#reloaded = kept.answers;
    }
    addEventListener("pagehide", () => {
      const keep = clock.held ? { hash: location.hash, answers: [...this.#answers] } : null;
      store("sessionStorage", "prediction", JSON.stringify(keep));
    });
    clock.changed.follow(() => this.#show());
    language.follow(() => this.#show());
  }

  /** @param {number} cell */
  pick(cell) {
    const cursor = this.#cursor;
    const row = cursor ? nextVisit(cursor) : NONE;
    if (!cursor || row === NONE || cell === NONE) return;
    const right = rowAt(cursor.trace, row).cell === cell;
    if (!this.#answers.has(row)) this.#answers.set(row, right);
    if (right) this.#clock.goTo(stepAt(stopsOf(cursor.trace, "cell"), row) + 1);
    this.#latest = { position: cursor.position, cell, right };
    this.#show();
  }

  #show() {
    const { held, cursors } = this.#clock;
    const cursor = cursors.at(0);
    byId("predict").ariaPressed = String(held);
    byId("prediction").hidden = !held;
    if (cursor !== this.#cursor) {
      this.#cursor = cursor;
      this.#answers = new Map(this.#reloaded);
      if (cursor) this.#reloaded = [];
      this.#latest.position = NONE;
    }
    const picked = held && cursor?.position === this.#latest.position;
    const wrong = picked && !this.#latest.right;
    const over = !cursor || nextVisit(cursor) === NONE;
    // The frontier's first entry is the answer, so it shows only to explain a wrong pick.
    byId("frontier").classList.toggle(
      "covered",
      held && !wrong && !over && cursor.trace.frontier !== "calls",
    );
    if (!held || !cursor) return;
    if (!cursor.position) return this.#clock.goTo(1); // the start is no question

    const { order, diagonal } = setup.value;
    const words = diagonal
      ? say("predict.then_diagonals", { order: orderInWords(order) })
      : orderInWords(order);
    const question = over
      ? "predict.over"
      : cursor.trace.frontier === "calls"
        ? "predict.ask_calls"
        : "predict.ask";
    const sentences = wrong
      ? whyNot(cursor, this.#latest.cell, words)
      : [...(picked ? [{ key: "predict.right" }] : []), { key: question }];
    byId("question").classList.toggle("wrong", wrong);
    setText(byId("question"), sayAll(sentences));
    const right = [...this.#answers.values()].filter(Boolean).length;
    setText(byId("score"), say("predict.score", { right, asked: this.#answers.size }));
  }
}
