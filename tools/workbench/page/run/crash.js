// What stopped a program, and in which function.

/** process.h's Ending. */
export const Ending = {
  BY_ITSELF: 0,
  UNSTARTED: 1,
  BAD_MEMORY: 2,
  BAD_DIVISION: 3,
  TRAPPED: 4,
  ABORTED: 5,
  KILLED: 6,
  TOO_SLOW: 7,
  TOO_LOUD: 8,
};

/**
 * In the words of UBSan's own reports, by which the runner knows them.
 * @type {Record<string, string>}
 */
const FINDINGS = {
  out_of_bounds: 'index out of bounds',
  float_cast_overflow: 'a number is outside the range of representable values of its integer type',
  add_overflow: 'signed integer overflow',
  sub_overflow: 'signed integer overflow',
  mul_overflow: 'signed integer overflow',
  negate_overflow: 'signed integer overflow',
  divrem_overflow: 'division by zero',
};

const MOST_FUNCTIONS = 4;
Object.assign(Error, { stackTraceLimit: 40 });

class Finding extends Error {}

/**
 * One of the functions that UBSan's guards call. Their first argument starts with a file and a line.
 * @param {string} name
 * @param {import('./program.js').Program} program
 */
export function sanitizerHandler(name, program) {
  const kind = name.replace(/^__ubsan_handle_|(_v1)?_abort$/g, '');
  /**
   * @param {number} place
   * @param {number} pointer
   */
  return (place, pointer) => {
    const what =
      kind === 'type_mismatch' && pointer === 0 ? 'use of a null pointer' : FINDINGS[kind];
    const file = program.textAt(program.wordAt(place));
    throw new Finding(
      `${file}:${program.wordAt(place + 4)}: runtime error: ${what ?? kind.replaceAll('_', ' ')}`,
    );
  };
}

/**
 * Such as "It stopped in a, called from b.", without the C library's and cglm's insides.
 * @param {Error} error
 */
function whereItStopped(error) {
  const frames = [...(error.stack ?? '').matchAll(/(\w+)(?: \(|@).*wasm-function/g)];
  const names = frames
    .map(frame => frame[1].replace(/^(__original_|plain_)main$|^__main_argc_argv$/, 'main'))
    .filter(name => !/^(__|glms?_)/.test(name));
  const chain = [...new Set(names)].slice(0, MOST_FUNCTIONS);
  return chain.length > 0 ? `It stopped in ${chain.join(', called from ')}.` : '';
}

/**
 * How it ended, where, and the cause in the engine's words. A report is one that the runner can read.
 * @param {any} error
 */
export function explain(error) {
  if (error?.name === 'ExitStatus')
    return { ending: Ending.BY_ITSELF, where: '', cause: '', report: '' };
  const cause = String(error?.message ?? error).replace(/^Aborted\((.*)\)\..*/s, '$1');
  const crash = { ending: Ending.BAD_MEMORY, where: whereItStopped(error), cause, report: '' };
  if (error instanceof Finding) return { ...crash, ending: Ending.TRAPPED, report: cause };
  if (/call stack|recursion/.test(cause)) {
    return {
      ...crash,
      cause: 'calls went too deep',
      report: 'stack: runtime error: stack-overflow',
    };
  }
  if (/^Aborted/.test(error?.message)) return { ...crash, ending: Ending.ABORTED };
  if (/by zero/.test(cause)) return { ...crash, ending: Ending.BAD_DIVISION };
  return /unreachable/.test(cause) ? { ...crash, ending: Ending.TRAPPED } : crash;
}
