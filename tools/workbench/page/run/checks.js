// `make check` and `make hint`: the kit's own runner, with a worker where it would start a process.

import createRunner from 'emscripten-runner';
import { folderOf } from '../text.js';
import { Ending } from './crash.js';

const PROGRAMS = 'build/checks';
const WEBGL_SLOWNESS = 4; // A check that has frames waits on the browser for each of its calls.
const ORDER_BYTES = 8; // A Verdict starts with the password and the part that is chosen.
/** @type {Record<string, Verdict['state']>} */
const STATES = { ok: 'passed', FAIL: 'failed', open: 'open', '--': 'not run' };

/** @param {string} id */
export const checkProgram = id => `${PROGRAMS}/check_${id}`;

/** @typedef {{ ending: number, output: Bytes, saved: Files }} Ended */

export class Checks {
  /**
   * How each part last ended.
   * @type {Map<string, { digest: string, ended: Ended }>}
   */
  #latest = new Map();
  #kit;
  #compiler;
  #script;

  /**
   * @param {import('../kit/kit.js').Kit} kit
   * @param {import('../build/compiler.js').Compiler} compiler
   */
  constructor(kit, compiler) {
    this.#kit = kit;
    this.#compiler = compiler;
    this.#script = kit.script('check');
  }

  /**
   * @param {object} job
   * @param {number} seconds
   * @param {AbortSignal} [signal]
   * @returns {Promise<Ended>}
   */
  #runJob(job, seconds, signal) {
    return new Promise(resolve => {
      const worker = new Worker(this.#script);
      /** @type {Files} */
      const saved = new Map();
      /** @type {number[]} */
      const output = [];
      let timer = 0;
      /** @param {number} ending */
      function end(ending) {
        clearTimeout(timer);
        worker.onmessage = null;
        worker.terminate();
        signal?.removeEventListener('abort', kill);
        resolve({ ending, output: new Uint8Array(output), saved });
      }
      const kill = () => end(Ending.KILLED);
      signal?.addEventListener('abort', kill);
      worker.onerror = kill;
      worker.onmessage = ({ data }) => {
        if (data.started) timer = setTimeout(() => end(Ending.TOO_SLOW), 1000 * seconds);
        if (data.bytes) saved.set(data.path, data.bytes);
        if (data.output) output.push(...data.output);
        if (data.last?.length && output.length > 0 && output.at(-1) !== 10) output.push(10);
        if (data.last) output.push(...data.last);
        if ('ending' in data) end(data.ending);
      };
      worker.postMessage(job);
    });
  }

  /**
   * The lines that the runner prints, and the pictures that the checks save.
   * @param {string[]} words Its command line.
   * @param {Files} edits
   * @param {AbortSignal} [signal]
   */
  async #run(words, edits, signal) {
    /** @type {string[]} */
    const lines = [];
    /** @type {Files} */
    const pictures = new Map();
    /** @type {Promise<number>[]} */
    const jobs = [];

    /**
     * @param {string} name
     * @param {string} argument
     * @param {string} outputPath
     * @param {number} seconds
     * @param {number} outputBytes
     */
    const runJob = async (name, argument, outputPath, seconds, outputBytes) => {
      if (signal?.aborted) return Ending.UNSTARTED;
      const { module, digest = '' } = await this.#compiler.build(name, edits);
      if (!module || signal?.aborted) return Ending.UNSTARTED;
      const frames = `tests/checks/frames/${name.slice(checkProgram('').length)}/`;
      const files = new Map([...this.#kit.files].filter(([path]) => path.startsWith(frames)));
      const order = FS.readFile(argument);
      const patience = files.size > 0 ? WEBGL_SLOWNESS * seconds : seconds;
      files.set(argument, order);

      // Most saves leave most checks' programs as they were.
      const part = `${argument} ${order.subarray(0, ORDER_BYTES)}`;
      let ended = this.#latest.get(part)?.digest === digest && this.#latest.get(part)?.ended;
      ended ||= await this.#runJob(
        { module, name, argument, files, outputBytes },
        patience,
        signal,
      );
      if (![Ending.KILLED, Ending.TOO_SLOW].includes(ended.ending))
        this.#latest.set(part, { digest, ended });
      FS.writeFile(outputPath, ended.output);
      for (const [path, bytes] of ended.saved) {
        if (path === argument) FS.writeFile(path, bytes);
        if (path.endsWith('.png')) pictures.set(path, bytes);
      }
      return ended.ending;
    };
    const { FS, ccall } = await createRunner({
      print: (/** @type {string} */ line) => lines.push(line),
      startJob: (/** @type {Parameters<typeof runJob>} */ ...job) =>
        jobs.push(runJob(...job).catch(() => Ending.UNSTARTED)),
      awaitJob: () => jobs.shift(),
    });
    for (const path of [`${PROGRAMS}/about.tsv`, ...this.#kit.exercises.map(({ file }) => file)]) {
      FS.mkdirTree(`/${folderOf(path)}`);
      FS.writeFile(path, edits.get(path) ?? this.#kit.files.get(path));
    }
    await ccall('run_runner', 'number', ['string'], [`${PROGRAMS}/runner ${words.join(' ')}`], {
      async: true,
    });
    return { lines, pictures };
  }

  /**
   * With the compiler's log.
   * @param {string} id
   * @param {Files} edits
   * @param {AbortSignal} [signal]
   * @returns {Promise<Verdict & { log: string }>}
   */
  async check(id, edits, signal) {
    const { module, log } = await this.#compiler.build(checkProgram(id), edits);
    if (!module) return { state: 'broken', lines: [], pictures: new Map(), log };
    const { lines, pictures } = await this.#run(['check', PROGRAMS, '.', id], edits, signal);

    // The page has its own summary, and no debugger.
    const verdict = lines
      .slice(0, lines.indexOf(''))
      .filter(line => !/^ +To see it happen: gdb /.test(line));
    return { state: STATES[lines[0].split(' ')[0]], lines: verdict, pictures, log };
  }

  /**
   * @param {string} id
   * @param {number} count
   */
  async hints(id, count) {
    const { lines } = await this.#run(['hint', id, String(count)], new Map());
    return lines.filter(line => line.startsWith('Hint '));
  }
}
