// CodeMirror on the student's work. Each file keeps its own cursor and its own undo.

import { acceptCompletion, completionKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, Transaction } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { encode, isText } from '../text.js';
import { completion } from './completion.js';
import { byId } from './dom.js';
import { editorStyle } from './editor_style.js';

const KEYS = [
  { key: 'Mod-Enter', run: () => true }, // The page saves.
  { key: 'Tab', run: acceptCompletion },
  ...completionKeymap.filter(({ key }) => key !== 'Enter'),
  ...defaultKeymap,
  ...historyKeymap,
  ...searchKeymap,
  ...lintKeymap,
  indentWithTab,
];

const todos = new MatchDecorator({
  regexp: /TODO \d+\.\d+/g,
  decoration: Decoration.mark({ class: 'cm-todo' }),
});
const markTodos = ViewPlugin.define(
  view => ({
    marks: todos.createDeco(view),
    /** @param {import('@codemirror/view').ViewUpdate} update */
    update(update) {
      this.marks = todos.updateDeco(update, this.marks);
    },
  }),
  { decorations: plugin => plugin.marks },
);

/**
 * The one change that turns a text into another, so that a cursor elsewhere stays put.
 * @param {string} before
 * @param {string} after
 */
function changeBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0,
    tail = 0;
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

export class Editor {
  path = '';
  /**
   * Of the files that are not shown.
   * @type {Map<string, { state: EditorState, scroll: import('@codemirror/state').StateEffect<unknown> }>}
   */
  #hidden = new Map();
  /** @type {Diagnostic[]} */
  #diagnostics = [];
  #view = new EditorView({ parent: byId('editor') });
  #work;
  #completion;

  /** @param {import('../kit/work.js').Work} work */
  constructor(work) {
    this.#work = work;
    this.#completion = completion(work.kit);
    work.listeners.push(path => path === this.path && this.#follow());
  }

  /** @param {string} path */
  #isText(path) {
    return isText(this.#work.read(path) ?? new Uint8Array());
  }

  /** @param {string} path */
  #textOf(path) {
    return this.#isText(path) ? this.#work.text(path) : 'This file is not text.';
  }

  /** @param {string} path */
  #newState(path) {
    const isCode = /\.(c|h|glsl)(\.older|\.new)*$/.test(path);
    const extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches(),
      keymap.of(KEYS),
      indentUnit.of('    '),
      EditorView.lineWrapping,
      editorStyle,
      isCode ? [cpp(), indentOnInput(), bracketMatching(), markTodos, this.#completion] : [],
      EditorState.readOnly.of(!this.#work.kit.isEditable(path) || !this.#isText(path)),
      EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const typed = transactions.some(
          each => each.docChanged && !each.annotation(Transaction.remote),
        );
        if (typed) this.#work.write(path, encode(state.doc.toString()));
      }),
    ];
    return EditorState.create({ doc: this.#textOf(path), extensions });
  }

  /** Takes in a change from elsewhere, such as another tab. It can be undone. */
  #follow() {
    const before = this.#view.state.doc.toString(),
      after = this.#textOf(this.path);
    if (before === after) return;
    this.#view.dispatch({
      changes: changeBetween(before, after),
      annotations: Transaction.remote.of(true),
    });
  }

  /** @param {string} path */
  open(path) {
    if (path === this.path) return;
    this.#hidden.set(this.path, { state: this.#view.state, scroll: this.#view.scrollSnapshot() });
    const { state = this.#newState(path), scroll } = this.#hidden.get(path) ?? {};
    this.path = path;
    this.#view.setState(state);
    this.#view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
    this.#follow();
    this.mark(this.#diagnostics);
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #positionOf(line, column) {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return Math.min(from + Math.max(column - 1, 0), to);
  }

  /**
   * @param {number} line
   * @param {number} column
   * @param {number} topLine The one to scroll to the top.
   */
  goTo(line, column, topLine = line - 4) {
    this.#view.dispatch({
      selection: { anchor: this.#positionOf(line, column) },
      effects: EditorView.scrollIntoView(this.#positionOf(topLine, 1), { y: 'start', yMargin: 48 }),
    });
  }

  focus() {
    this.#view.focus();
  }

  /** Up to the end of the cursor's line. */
  textBeforeCursor() {
    const { doc, selection } = this.#view.state;
    return doc.sliceString(0, doc.lineAt(selection.main.head).to);
  }

  /** @param {Diagnostic[]} diagnostics */
  mark(diagnostics) {
    this.#diagnostics = diagnostics;
    const { state } = this.#view;
    const marks = diagnostics
      .filter(({ path }) => path === this.path)
      .map(({ line, column, severity, message }) => {
        const at = this.#positionOf(line, column);
        const { from, to } = state.wordAt(at) ?? { from: at, to: at };
        return { from, to, severity, message };
      });
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
