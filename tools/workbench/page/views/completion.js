// Completes the reference's functions, and the words that the file already has.

import {
  autocompletion,
  completeAnyWord,
  completeFromList,
  ifNotIn,
} from '@codemirror/autocomplete';

const PROSE = ['LineComment', 'BlockComment', 'String', 'CharLiteral'];

/** @param {import('../kit/kit.js').Kit} kit */
export function completion(kit) {
  /** @type {[string, string][]} */
  const reference = JSON.parse(kit.text('workbench/reference.json'));
  const names = new Set(reference.map(([name]) => name));
  const functions = completeFromList(
    reference.map(([label, info]) => ({ label, info, type: 'function' })),
  );

  /** @type {import('@codemirror/autocomplete').CompletionSource} */
  async function words(context) {
    const found = await completeAnyWord(context);
    return (
      found && {
        ...found,
        options: found.options.filter(({ label }) => !names.has(label) && /^\D../.test(label)),
      }
    );
  }

  // Enter must always start a new line, so only Tab takes a completion.
  return autocompletion({
    override: [ifNotIn(PROSE, functions), ifNotIn(PROSE, words)],
    defaultKeymap: false,
    icons: false,
    interactionDelay: 0, // Or a quick Tab would indent the line.
  });
}
