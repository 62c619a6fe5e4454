// CodeMirror, for Python. Tab is left to the page, so that the keyboard is never trapped.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { plainIndents } from "./indents.js";

/** @type {Record<string, import("@codemirror/state").StateCommand>} */
const KEYS = {
  undo: commands.undo,
  redo: commands.redo,
  indent: commands.indentMore,
  outdent: commands.indentLess,
};

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const blame = StateEffect.define();
const lineAtFault = StateField.define({
  create: () => Decoration.none,
  update(marked, { effects, docChanged, newDoc }) {
    const blamed = effects.find((effect) => effect.is(blame));
    if (!blamed) return docChanged ? Decoration.none : marked;
    const line = blamed.value;
    if (!line || line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "at-fault" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {Map<string, EditorState>} Each bot keeps its cursor, and what can be undone. */
  #states = new Map();
  #id = "";
  #label = "";
  #editable = true;
  #settings = new Compartment();
  #extensions;
  #view;
  #parent;

  /**
   * @param {HTMLElement} parent
   * @param {number} longest
   * @param {Member[]} members
   * @param {{change: (id: string, text: string) => void, tooLong: () => void}} on
   */
  constructor(parent, longest, members, on) {
    this.#parent = parent;
    this.#view = new EditorView();
    this.#extensions = [
      ...usualEditing(),
      ...pythonWith(members),
      lineAtFault,
      this.#settings.of([]),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || change.newDoc.length <= longest) return change;
        if (change.newDoc.length < change.startState.doc.length) return change;
        queueMicrotask(on.tooLong);
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isOwn = !transactions.some((one) => one.annotation(Transaction.remote));
        if (docChanged && isOwn) on.change(this.#id, state.doc.toString());
      }),
    ];
  }

  /** @param {string} id @param {string} text */
  open(id, text) {
    const view = this.#view;
    if (!view.dom.isConnected) this.#parent.replaceChildren(view.dom);
    if (id !== this.#id) {
      this.#states.set(this.#id, view.state);
      this.#id = id;
      const extensions = this.#extensions;
      view.setState(this.#states.get(id) ?? EditorState.create({ doc: text, extensions }));
      view.dispatch({ scrollIntoView: true });
    }
    const { doc } = view.state;
    if (doc.toString() === text) return;
    // Another tab's edit.
    const changes = { from: 0, to: doc.length, insert: text };
    view.dispatch({ changes, annotations: Transaction.remote.of(true), filter: false });
  }

  /** @param {string} label @param {number?} line the one at fault */
  dress(label, line) {
    this.#label = label;
    this.#view.dispatch({ effects: [this.#configuration(), blame.of(line)] });
  }

  /** @param {boolean} allowed */
  allowEdits(allowed) {
    this.#editable = allowed;
    this.#view.dispatch({ effects: this.#configuration() });
  }

  /** @param {number} number */
  goTo(number) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = line.to - line.text.trimStart().length;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  /** For keys that a tablet lacks. @param {string} name */
  press(name) {
    KEYS[name](this.#view);
  }

  #configuration() {
    return this.#settings.reconfigure([
      EditorState.readOnly.of(!this.#editable),
      EditorView.contentAttributes.of({ "aria-label": this.#label, tabindex: "0" }),
    ]);
  }
}

function usualEditing() {
  const { defaultKeymap, historyKeymap } = commands;
  // The page runs the bot on that key.
  const keys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");
  return [
    lineNumbers(),
    EditorView.lineWrapping,
    plainIndents,
    highlightActiveLine(),
    highlightActiveLineGutter(),
    // Code that is pasted from a web page often has these spaces, which Python refuses.
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
    commands.history(),
    bracketMatching(),
    closeBrackets(),
    keymap.of([...closeBracketsKeymap, ...keys, ...historyKeymap]),
  ];
}

/** @param {Member[]} members */
function pythonWith(members) {
  const support = python();
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const afterDot = (context) => {
    const dotted = context.matchBefore(/\bboard(\.(play|undo)\(\w*\))?\.\w*/);
    const from = dotted && dotted.from + dotted.text.lastIndexOf(".") + 1;
    return from ? { from, options: members, validFor: /^\w*$/ } : null;
  };
  return [
    support,
    support.language.data.of({ autocomplete: afterDot }),
    // Python refuses a block that mixes the two.
    indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    ")),
    indentOnInput(),
    syntaxHighlighting(classHighlighter),
    // Enter makes a new line, unless a completion has been picked with the arrows.
    autocompletion({ icons: false, selectOnOpen: false }),
  ];
}
