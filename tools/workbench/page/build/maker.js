// Does make's job: compiles what the student has changed, and links it with the kit's objects.

import { decode, folderOf } from '../text.js';
import { runClang, runTool } from './toolchain.js';

// WebAssembly lets a null pointer through, so the running lab has these guards too.
const LAB_GUARDS = ['-fsanitize=null,bounds', '-fno-sanitize-recover=all'];

// What Emscripten's JavaScript and the page call. With the stack first, its overflow is a crash.
const EXPORTS = [
  '__wasm_call_ctors',
  '__errno_location',
  'malloc',
  'free',
  'stackSave',
  'stackRestore',
  'stackAlloc',
  'fflush',
];
const MAINS = ['main', '__main_argc_argv', 'plain_main'];
const LINK = [
  'wasm-ld',
  '--no-entry',
  '--import-undefined',
  '--export-table',
  '--strip-debug',
  '--stack-first',
  '-z',
  `stack-size=${8 << 20}`,
  `--max-memory=${1 << 30}`,
  ...EXPORTS.map(name => `--export=${name}`),
  ...MAINS.map(name => `--export-if-defined=${name}`),
];
const FOR_EXPLORERS = '--export=screen_set_text_scale';
const FROM_THE_PAGE = /^(glut[A-Z]|__ubsan_handle_|glDrawBuffer$|offscreen_open$|call_plain_main$)/;

/** @typedef {Awaited<ReturnType<typeof runTool>>} Output */

/**
 * FNV-1a, with the length.
 * @param {Uint8Array} bytes
 */
const digestOf = bytes =>
  `${bytes.length} ${bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261)}`;

export class Maker {
  /**
   * The latest of each object and program, and what it was made from.
   * @type {Map<string, { key: string, made: any }>}
   */
  #latest = new Map();
  #files;
  #recipe;
  #readable;

  /** @param {Files} files The kit's sources, its objects and the C library. */
  constructor(files) {
    this.#files = files;
    this.#recipe = /** @type {Recipe} */ (
      JSON.parse(decode(files.get('recipe.json') ?? new Uint8Array()))
    );
    this.#readable = [...files].filter(([path]) => /\.[ch]$/.test(path));
  }

  /**
   * @template T
   * @param {string} name
   * @param {string} key
   * @param {() => Promise<T>} make
   * @returns {Promise<T>}
   */
  async #once(name, key, make) {
    if (this.#latest.get(name)?.key !== key) this.#latest.set(name, { key, made: await make() });
    return this.#latest.get(name)?.made;
  }

  /**
   * The unit's command, without its precompiled header, and that header's name.
   * @param {Unit} unit
   */
  #command({ flags }) {
    const at = flags.indexOf('-include');
    const guards = flags.includes('-DCHECK_TRAPPED') ? [] : LAB_GUARDS;
    return {
      command: [...flags.slice(0, at), ...flags.slice(at + 2), ...guards],
      header: flags[at + 1],
    };
  }

  /**
   * Reading cglm's headers is most of the work of compiling a short file.
   * @param {string} header
   */
  #precompile(header) {
    return this.#once(header, '', () => {
      const plainest = Object.values(this.#recipe.units).filter(
        ({ source, flags }) => source.startsWith('common/') && flags.includes(header),
      )[0];
      return runClang(
        [...this.#command(plainest).command, '-x', 'c-header', header],
        this.#readable,
      );
    });
  }

  /** Does ahead of time what the first save would have to. */
  async warmUp() {
    const headers = Object.values(this.#recipe.units).map(unit => this.#command(unit).header);
    for (const header of new Set(headers)) await this.#precompile(header);
  }

  /**
   * @param {Unit} unit
   * @param {Files} edits
   * @returns {Promise<Output>}
   */
  async #compile(unit, edits) {
    const { command, header } = this.#command(unit);
    const precompiled = await this.#precompile(header);
    if (!precompiled.bytes) return precompiled;
    return runClang(
      [...command, '-include-pch', 'cglm.pch', '-Xclang', '-fno-validate-pch', '-c', unit.source],
      [...this.#readable, ...edits, ['cglm.pch', precompiled.bytes]],
    );
  }

  /**
   * The student's own sources in the program's lab, compiled as its other files are.
   * @param {string[]} objects
   * @param {Files} edits
   */
  #ownUnits(objects, edits) {
    const { units } = this.#recipe;
    const sibling = objects
      .map(name => units[name])
      .findLast(unit => unit && /^(lab\d\d_|project\/)/.test(unit.source));
    const folder = sibling?.source.split('/')[0];
    const own = [...edits.keys()].filter(
      path =>
        /^[\w./+-]+\.c$/.test(path) &&
        !this.#files.has(path) &&
        [folder, `${folder}/scenes`].includes(folderOf(path)),
    );
    const { flags } = units[`build/obj/${folder}/main.o`] ?? {};
    return new Map(own.map(source => [`build/obj/${source}.o`, { source, flags, includes: [] }]));
  }

  /**
   * As in grading, a check is not compiled again with the student's headers.
   * @param {Unit} unit
   * @param {Files} edits
   */
  #isStale({ source, includes }, edits) {
    return !source.startsWith('tests/') && [source, ...includes].some(path => edits.has(path));
  }

  /**
   * @param {string} program
   * @param {Files} edits
   * @returns {Promise<Built>}
   */
  async build(program, edits) {
    const { objects, archived } = this.#recipe.links[program];
    const own = this.#ownUnits([...objects, ...archived], edits);
    const headers = [...edits]
      .filter(([path]) => path.endsWith('.h'))
      .map(([path, bytes]) => path + decode(bytes));

    /** @type {Files} */
    const inputs = new Map();
    let log = '';
    let key = headers.join();
    let compiles = true;
    for (const name of [...objects, ...archived, ...own.keys()]) {
      const unit = own.get(name) ?? this.#recipe.units[name];
      let bytes = this.#files.get(name) ?? null;
      if (unit && this.#isStale(unit, edits)) {
        const source = unit.source + decode(edits.get(unit.source) ?? new Uint8Array());
        const output = await this.#once(name, source + headers.join(), () =>
          this.#compile(unit, edits),
        );
        bytes = output.bytes;
        log += output.log;
        key += source;
      }
      if (bytes) inputs.set(name, bytes);
      else compiles = false;
    }
    if (!compiles) return { module: null, log };
    const linked = await this.#once(program, key, () => this.#link(objects, inputs));
    return { ...linked, log: log + linked.log };
  }

  /**
   * @param {string[]} objects
   * @param {Files} inputs
   * @returns {Promise<Built>}
   */
  async #link(objects, inputs) {
    const { libraries, imports } = this.#recipe;
    const archived = [...inputs.keys()].filter(name => !objects.includes(name));
    const more = objects[0].endsWith('/main.o') ? [FOR_EXPLORERS] : [];
    const { bytes, log } = await runTool(
      [...LINK, ...more, ...objects, '--start-lib', ...archived, '--end-lib', ...libraries],
      [...inputs, ...[...this.#files].filter(([path]) => libraries.includes(path))],
    );
    if (!bytes) return { module: null, log };
    const module = await WebAssembly.compile(bytes);
    const needed = WebAssembly.Module.imports(module).map(({ name }) => name);
    const missing = needed.filter(name => !imports.includes(name) && !FROM_THE_PAGE.test(name));
    const mains = needed.includes('call_plain_main') ? ['plain_main'] : MAINS;
    if (!WebAssembly.Module.exports(module).some(({ name }) => mains.includes(name)))
      missing.push('main');
    if (missing.length === 0) return { module, log, digest: digestOf(bytes) };
    const errors = missing.map(name => `error: no file defines the function '${name}'\n`);
    return { module: null, log: log + errors.join('') };
  }
}
