// Loads a linked program into Emscripten's runtime, inside a worker.

import createRuntime from 'emscripten-runtime';
import { folderOf } from '../text.js';
import { sanitizerHandler } from './crash.js';

const FOR_WRITING = 3; // O_WRONLY | O_RDWR

/**
 * @typedef {object} Surroundings
 * @property {string} name Its argv[0].
 * @property {Files} files
 * @property {(bytes: Uint8Array) => void} onPrint
 * @property {(path: string, bytes: Bytes | null) => void} onSave Null means that the file was deleted.
 * @property {string} [followed] A file that counts as saved at every write.
 * @property {(program: Program) => Record<string, Function>} [functions] More that it may import.
 */

export class Program {
  /**
   * Emscripten's Module.
   * @type {any}
   */
  runtime;
  /** @type {Record<string, any>} */
  exports = {};

  /**
   * @param {WebAssembly.Module} module
   * @param {Surroundings} surroundings
   */
  static async load(module, surroundings) {
    const program = new Program();
    program.runtime = await createRuntime({
      thisProgram: surroundings.name,
      printErr() {}, // Emscripten's own remarks. The program's come through FS.write.
      /**
       * @param {any} imports
       * @param {(instance: object) => void} receive
       */
      instantiateWasm(imports, receive) {
        const env = {
          ...imports.env,
          ...program.#hosted(module),
          ...surroundings.functions?.(program),
        };
        const { exports } = new WebAssembly.Instance(module, { ...imports, env });
        program.exports = { ...exports, main: exports.main ?? exports.__main_argc_argv };
        receive({ exports: program.exports });
        return program.exports;
      },
    });
    program.#prepareDisk(surroundings);
    return program;
  }

  /** @param {WebAssembly.Module} module */
  #hosted(module) {
    /** @type {Record<string, Function>} */
    const functions = {
      offscreen_open: () => this.openGL(new OffscreenCanvas(1, 1), { antialias: false }),

      // A student's main may have no parameters, and WebAssembly alone would refuse the call.
      call_plain_main: (/** @type {number[]} */ ...words) => this.exports.plain_main(...words),
    };
    for (const { name } of WebAssembly.Module.imports(module)) {
      if (name.startsWith('__ubsan_handle_')) functions[name] = sanitizerHandler(name, this);
      if (/^(glut|glDrawBuffer$)/.test(name)) functions[name] = () => 0;
    }
    return functions;
  }

  /** @param {Surroundings} surroundings */
  #prepareDisk({ name, files, onPrint, onSave, followed }) {
    const { FS } = this.runtime;
    FS.mkdirTree(`/${folderOf(name)}`);
    for (const [path, bytes] of files) {
      FS.mkdirTree(`/${folderOf(path)}`);
      FS.writeFile(`/${path}`, bytes);
    }
    /**
     * @param {string} path
     * @returns {string}
     */
    const plainPath = path => FS.lookupPath(path).path.slice(1);
    /**
     * The kit saves to NAME.part, and renames that when it is whole.
     * @param {string} path
     */
    function report(path) {
      if (!/\.part$|^\/?(dev|tmp)\//.test(path)) onSave(plainPath(path), FS.readFile(path));
    }

    const { write, close, rename, unlink } = FS;
    /**
     * @param {any} stream
     * @param {Int8Array} heap
     * @param {number} at
     * @param {number} count
     * @param {any[]} rest
     */
    FS.write = (stream, heap, at, count, ...rest) => {
      if (stream.tty) {
        onPrint(new Uint8Array(heap.buffer, at, count));
        return count;
      }
      const written = write(stream, heap, at, count, ...rest);
      if (stream.path === `/${followed}`) report(stream.path);
      return written;
    };
    /** @param {any} stream */
    FS.close = stream => {
      close(stream);
      if (stream.flags & FOR_WRITING) report(stream.path);
    };
    /**
     * @param {string} from
     * @param {string} to
     */
    FS.rename = (from, to) => {
      const before = plainPath(from);
      rename(from, to);
      report(to);
      onSave(before, null);
    };
    /** @param {string} path */
    FS.unlink = path => {
      const before = plainPath(path);
      unlink(path);
      onSave(before, null);
    };
  }

  /**
   * Whether the browser gave the canvas WebGL 2.
   * @param {OffscreenCanvas} canvas
   * @param {WebGLContextAttributes} settings
   */
  openGL(canvas, settings) {
    const { GL } = this.runtime;
    const context = canvas.getContext('webgl2', { alpha: false, ...settings });
    if (context) GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2 }));
    return Boolean(context);
  }

  /**
   * @param {number} address
   * @returns {string}
   */
  textAt(address) {
    return this.runtime.UTF8ToString(address);
  }

  /** @param {number} address */
  wordAt(address) {
    return new DataView(this.exports.memory.buffer).getUint32(address, true);
  }
}
