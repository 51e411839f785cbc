// CodeMirror in the page's colours, which follow the theme by themselves.

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], color: 'var(--violet)' },
  { tag: [tags.typeName, tags.standard(tags.typeName)], color: 'var(--green)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: 'var(--blue)',
  },
  { tag: [tags.number, tags.string, tags.character, tags.bool, tags.null], color: 'var(--orange)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const floating = { border: '1px solid var(--rule)', background: 'var(--bar)', color: 'var(--ink)' };
const control = {
  ...floating,
  height: '26px',
  borderRadius: '4px',
  background: 'var(--paper)',
  fontSize: '12px',
};

const parts = EditorView.theme({
  '&': { height: '100%', fontSize: '12.5px' },
  '&.cm-focused, .cm-content:focus-visible': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '20px' },
  '.cm-content': { padding: '8px 0' },
  '.cm-gutters': {
    border: 'none',
    background: 'var(--paper)',
    color: 'var(--muted)',
    fontSize: '11.5px',
  },
  '.cm-content[data-language] .cm-line': { paddingLeft: '9ch', textIndent: '-8ch' }, // A long line's rest.
  '.cm-gutter-lint': { width: '1.2em' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'var(--line)' },
  '.cm-cursor': { borderLeft: '2px solid var(--blue)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
    { background: 'var(--selection)' },
  '.cm-searchMatch, .cm-selectionMatch, &.cm-focused .cm-matchingBracket': {
    background: 'var(--chosen)',
  },
  '.cm-panels': { background: 'var(--bar)', color: 'var(--ink)' },
  '.cm-panels-bottom': { borderTop: '1px solid var(--rule)' },
  '.cm-button, .cm-textfield': control,
  '.cm-search input[type=checkbox]': { height: 'auto' },
  '.cm-tooltip': { ...floating, borderRadius: '6px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--selection)',
    color: 'var(--ink)',
  },
  '.cm-completionInfo': { font: '12px/1.4 var(--mono)', whiteSpace: 'pre-wrap' },
  '.cm-todo': {
    borderRadius: '3px',
    background: 'var(--chosen)',
    boxShadow: '0 0 0 2px var(--chosen)',
    fontWeight: 'bold',
  },
});

export const editorStyle = [syntaxHighlighting(colours), parts];
