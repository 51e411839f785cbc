// Command lines, as the student types them and as the handouts show them.

/**
 * Splits it as a shell would.
 * @param {string} line
 */
export function wordsOf(line) {
  const words = line.replace(/\s#\s.*/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map(word => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** @param {string[]} words */
export const lineOf = words =>
  words
    .map(word => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', '"\'"\'"')}"`))
    .join(' ');

/**
 * The program that a line of a handout starts, if it starts one.
 * @param {string} line
 * @param {Lab[]} labs
 * @returns {{ lab: Lab, plain: boolean, options: string } | null}
 */
export function launchIn(line, labs) {
  const [command, ...words] = wordsOf(line);
  const explorer = labs.find(lab => lab.explorer === command);
  if (explorer)
    return words.some(word => /^[|>]/.test(word))
      ? null
      : { lab: explorer, plain: false, options: lineOf(words) };
  if (command !== 'make') return null;
  if (words[0] === 'first') return { lab: labs[0], plain: true, options: '' };
  /** @param {string} name */
  const value = name =>
    words.find(word => word.startsWith(`${name}=`))?.slice(name.length + 1) ?? '';
  const lab = labs.find(
    ({ folder }) =>
      folder === value('LAB') || folder.startsWith(`lab${value('LAB').padStart(2, '0')}_`),
  );
  return lab && ['run', 'watch'].includes(words[0])
    ? { lab, plain: value('PLAIN') === '1', options: value('ARGS') }
    : null;
}
