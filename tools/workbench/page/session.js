// What `make watch` does: on each save it builds, reopens the lab, and runs the checks.

import { diagnosticsIn } from './build/diagnostics.js';

/**
 * @typedef {object} Report
 * @property {(text: string, state: 'busy' | 'done' | 'failed') => void} status
 * @property {(diagnostics: Diagnostic[]) => void} diagnostics
 * @property {(ids: string[]) => void} checking
 * @property {(id: string, verdict: Verdict) => void} verdict
 */

export class Session {
  #round = new AbortController();
  #work;
  #compiler;
  #checks;
  #running;
  #report;

  /**
   * @param {import('./kit/work.js').Work} work
   * @param {import('./build/compiler.js').Compiler} compiler
   * @param {import('./run/checks.js').Checks} checks
   * @param {import('./run/lab.js').RunningLab} running
   * @param {Report} report
   */
  constructor(work, compiler, checks, running, report) {
    this.#work = work;
    this.#compiler = compiler;
    this.#checks = checks;
    this.#running = running;
    this.#report = report;
  }

  /**
   * A later call cuts this one short.
   * @param {string} program
   * @param {string[]} options
   * @param {string[]} ids The exercises to check, in that order.
   */
  async run(program, options, ids) {
    this.#round.abort();
    this.#round = new AbortController();
    const { signal } = this.#round;
    const edits = this.#work.edits();
    const report = this.#report;

    report.status('Compiling…', 'busy');
    report.checking(ids);
    this.#running.givesWay = true;
    let { module, log } = await this.#compiler.build(program, edits);
    if (signal.aborted) return;
    report.diagnostics(diagnosticsIn(log, edits));
    if (module) this.#running.start(program, module, options);

    let compiles = Boolean(module);
    for (const id of ids) {
      report.status(`Checking ${id}…`, 'busy');
      const verdict = await this.#checks.check(id, edits, signal);
      if (signal.aborted) return;
      compiles &&= verdict.state !== 'broken';
      if (!log.includes(verdict.log)) {
        log += verdict.log;
        report.diagnostics(diagnosticsIn(log, edits));
      }
      report.verdict(id, verdict);
    }
    this.#running.givesWay = false;
    if (compiles) report.status('Up to date', 'done');
    else
      report.status(
        module || !this.#running.isRunning
          ? 'That does not compile'
          : 'That does not compile: the picture is the last good one',
        'failed',
      );
  }

  /**
   * Why the kit is better off without that text for a file, or ''.
   * @param {string} path
   * @param {Bytes} bytes
   */
  async objection(path, bytes) {
    const { kit } = this.#work;
    const lab = kit.labOf(path);
    const exercises = kit.exercisesIn(path);

    // Work in progress may not compile, and must not count against this file.
    const others = [...this.#work.edits()].filter(
      ([other]) => other.endsWith('.h') || !kit.files.has(other),
    );
    const edits = new Map([...others, [path, bytes]]);
    const program = /\/(plain|first)\.c$/.test(path) ? lab?.plain : lab?.explorer;
    if (program && !(await this.#compiler.build(program, edits)).module)
      return 'yours does not build in this kit';
    for (const { id } of kit.isSolved(path) ? exercises : []) {
      const { state } = await this.#checks.check(id, edits);
      if (state !== 'passed') return "this kit's is solved, and yours does not pass its checks";
    }
    return '';
  }
}
