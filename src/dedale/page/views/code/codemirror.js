/** The text editor: CodeMirror, set up for Python, with the running line lit. */

import { boot } from "../../boot.js";
import { say } from "../../language.js";
import { loadScript } from "../../python/files.js";

/**
 * @typedef {object} Library what scripts/bundle.js gathers
 * @property {typeof import("@codemirror/commands")} commands
 * @property {typeof import("@codemirror/language")} language
 * @property {typeof import("@codemirror/state")} state
 * @property {typeof import("@codemirror/view")} view
 * @property {typeof import("@codemirror/lang-python").pythonLanguage} pythonLanguage
 * @property {typeof import("@lezer/highlight").tags} tags
 */
/** Lines are counted from 0. @typedef {{running: number | null, faulty: number[], hidden?: number[]}} Lights */
/** @typedef {{changed: (source: string) => void, keys: string[]}} Listeners those keys are left to the page */

const MAX_HANG = 20;

/** @param {HTMLElement} parent @param {Listeners} listeners */
export async function createEditor(parent, listeners) {
  await loadScript(boot.python.editor);
  return new Editor(/** @type {any} */ (window).CodeMirror, parent, listeners);
}

export class Editor {
  #library;
  #view;
  #extensions;
  #light;
  /** Whether the text is changing because we were told to, rather than by typing. */
  #isFollowing = false;

  /** @param {Library} library @param {HTMLElement} parent @param {Listeners} listeners */
  constructor(library, parent, { changed, keys }) {
    const { commands, language, view } = library;
    const { EditorView } = view;
    const { effect, field } = lights(library);
    const ours = keys.map((key) => ({ key, run: () => true }));
    this.#library = library;
    this.#light = effect;
    this.#extensions = [
      library.pythonLanguage,
      colours(library),
      field,
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      commands.history(),
      view.lineNumbers(),
      view.highlightSpecialChars(),
      view.keymap.of([
        ...ours,
        commands.indentWithTab,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      EditorView.lineWrapping,
      hangingIndents(library),
      EditorView.contentAttributes.of(() => ({
        "aria-label": say("code.editor"),
        "aria-describedby": "editor-keys",
        tabindex: "0",
      })),
      // A file that is dropped is opened as a program of its own, and not poured into this one.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isFollowing) changed(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** Another program, with nothing to undo. @param {string} doc */
  open(doc) {
    const { EditorState } = this.#library.state;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** The same program, as it was changed elsewhere. @param {string} insert */
  follow(insert) {
    this.#isFollowing = true;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
    this.#isFollowing = false;
  }

  /** @param {Lights} lit @param {number | null} revealed a line to scroll to */
  light(lit, revealed) {
    const { doc } = this.#view.state;
    this.#view.dispatch({ effects: this.#light.of(lit) });
    if (revealed === null || revealed >= doc.lines) return;
    // Only the editor scrolls: the page must hold still while the board plays.
    const { top, bottom } = this.#view.lineBlockAt(doc.line(revealed + 1).from);
    const scroller = this.#view.scrollDOM;
    const context = scroller.clientHeight / 4;
    const lowest = bottom + context - scroller.clientHeight;
    scroller.scrollTop = Math.min(top - context, Math.max(scroller.scrollTop, lowest));
  }

  /** @param {number} line from 0 */
  goTo(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line + 1, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  /** Puts a line above the selected lines and one below, as deep as the first of them. @param {string} above @param {string} below */
  surround(above, below) {
    const { doc, selection } = this.#view.state;
    const { from, to } = selection.main;
    const [first, last] = [doc.lineAt(from), doc.lineAt(Math.max(from, to - 1))];
    const indent = first.text.match(/^\s*/)?.[0] ?? "";
    const changes = [
      { from: first.from, insert: `${indent}${above}\n` },
      { from: last.to, insert: `\n${indent}${below}` },
    ];
    this.#view.dispatch({ changes });
    this.#view.focus();
  }

  /** For a touch screen, whose keyboard has no key for these. @param {"indentMore" | "indentLess" | "undo" | "redo"} name */
  perform(name) {
    this.#library.commands[name](this.#view);
    this.#view.focus();
  }
}

/** The rest of a long line lies deeper than its start, or it would pass for another statement. @param {Library} library */
function hangingIndents({ view: { Decoration, EditorView } }) {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const marks = [];
    for (let number = 1; number <= doc.lines; number++) {
      const { text, from } = doc.line(number);
      const style = `--hang: ${Math.min(text.search(/[^ ]|$/), MAX_HANG) + 2}ch`;
      marks.push(Decoration.line({ attributes: { style } }).range(from));
    }
    return Decoration.set(marks);
  });
}

/** The lit lines, which stay on their text as it is edited. @param {Library} library */
function lights({ state, view: { Decoration, EditorView } }) {
  /** @type {import("@codemirror/state").StateEffectType<Lights>} */
  const effect = state.StateEffect.define();
  const running = Decoration.line({ class: "running", attributes: { "aria-current": "step" } });
  const faulty = Decoration.line({ class: "faulty" });
  const hidden = Decoration.line({ class: "concealed" });
  const field = state.StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const lit = effects.find((given) => given.is(effect))?.value;
      if (!lit) return marks.map(changes);
      /** @param {number[]} lines @param {typeof running} mark */
      const on = (lines, mark) =>
        lines
          .filter((line) => line >= 0 && line < newDoc.lines)
          .map((line) => mark.range(newDoc.line(line + 1).from));
      const steady = [...on(lit.hidden ?? [], hidden), ...on(lit.faulty, faulty)];
      return Decoration.set([...steady, ...on([lit.running ?? -1], running)], true);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { effect, field };
}

/** The colours themselves are in style/code.css. @param {Library} library */
function colours({ language, tags }) {
  return language.syntaxHighlighting(
    language.HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
      { tag: tags.comment, class: "comment" },
      { tag: tags.string, class: "string" },
      { tag: tags.number, class: "number" },
      { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
    ]),
  );
}
