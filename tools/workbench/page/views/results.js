// The tabs under the editor, and two of their panels: the compiler's problems, and the lab's output.

import { all, byId, element } from './dom.js';

const MOST_OUTPUT = 200_000; // Characters.
let output = '';
let outputDue = false;
let followsOutput = true;
let hadErrors = false;

/** @param {string} name */
export function showPanel(name) {
  for (const tab of all('[data-panel]')) {
    tab.ariaPressed = String(tab.dataset.panel === name);
    byId(tab.dataset.panel ?? '').hidden = tab.dataset.panel !== name;
  }
}

/**
 * @param {string} panel
 * @param {number} count
 */
function showCount(panel, count) {
  all(`[data-panel="${panel}"] .count`)[0].textContent = count > 0 ? String(count) : '';
}

/**
 * Errors bring their panel to the front, until they are mended.
 * @param {Diagnostic[]} diagnostics
 * @param {(diagnostic: Diagnostic) => void} goTo
 */
export function showProblems(diagnostics, goTo) {
  const rows = diagnostics.map(diagnostic => {
    const { path, line, severity, message, details } = diagnostic;
    const button = element(
      'button',
      { onclick: () => goTo(diagnostic) },
      element('b', {}, `${severity}: `),
      `${message} `,
      element('span', { className: 'quiet' }, line ? `${path}:${line}` : ''),
    );
    return element('div', { className: severity }, button, element('pre', {}, details));
  });
  byId('problems').replaceChildren(
    ...(rows.length > 0 ? rows : [element('p', { className: 'quiet' }, 'No errors or warnings.')]),
  );
  showCount('problems', diagnostics.length);

  const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
  if (hasErrors) showPanel('problems');
  else if (hadErrors && !byId('problems').hidden) showPanel('verdict');
  hadErrors = hasErrors;
}

/**
 * With null it starts afresh.
 * @param {string | null} text
 */
export function print(text) {
  output = text === null ? '' : (output + text).slice(-MOST_OUTPUT);
  if (text === null) followsOutput = true;
  if (outputDue) return;
  outputDue = true;
  setTimeout(() => {
    outputDue = false;
    const panel = byId('output');
    const isAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 30;
    panel.textContent = output;
    if (isAtEnd && followsOutput) panel.scrollTop = panel.scrollHeight;
    showCount('output', output ? output.trimEnd().split('\n').length : 0);
  }, 100);
}

/** For a run that only prints, whose first lines matter most. */
export function showOutputFromTop() {
  followsOutput = false;
  showPanel('output');
  byId('output').scrollTop = 0;
}

export function prepareResults() {
  for (const tab of all('[data-panel]')) tab.onclick = () => showPanel(tab.dataset.panel ?? '');
  showProblems([], () => {});
}
