// Reads the errors and warnings out of what clang and wasm-ld print.

import { decode } from '../text.js';

const HEADLINE = /^(?:(.+?):(\d+):(\d+): |wasm-ld: |clang: )?(?:fatal )?(error|warning): (.*)/;
const CHATTER = /^(\d+ (error|warning).* generated\.|In file included from .*)?$/;

/**
 * The linker names no line, so this finds where the student's code first has the name.
 * @param {string} message
 * @param {Files} edits
 */
function placeOfSymbol(message, edits) {
  const name = /(?:function '|symbol: |mismatch: )(\w+)/.exec(message)?.[1];
  for (const [path, bytes] of name ? edits : []) {
    const line =
      decode(bytes)
        .split('\n')
        .findIndex(text => new RegExp(`\\b${name}\\b`).test(text)) + 1;
    if (line > 0 && /\.[ch]$/.test(path)) return { path, line, column: 1 };
  }
  return { path: '', line: 0, column: 0 };
}

/**
 * Each only once.
 * @param {string} log
 * @param {Files} edits
 */
export function diagnosticsIn(log, edits) {
  /** @type {Map<string, Diagnostic>} */
  const found = new Map();
  /** @type {Diagnostic | undefined} */
  let last;
  for (const text of log.split('\n')) {
    const [, path, line, column, severity, message] = HEADLINE.exec(text) ?? [];
    if (message) {
      const place = path
        ? { path, line: Number(line), column: Number(column) }
        : placeOfSymbol(message, edits);
      last = {
        ...place,
        severity: severity === 'error' ? 'error' : 'warning',
        message,
        details: '',
      };
      found.set(text, last);
    } else if (last && !CHATTER.test(text)) {
      last.details += `${text}\n`;
    }
  }
  return [...found.values()].sort((a, b) => a.severity.localeCompare(b.severity));
}
