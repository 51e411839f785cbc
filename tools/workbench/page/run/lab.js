// The running lab, as the page sees it: started in a worker, watched, and started again where it was.

import { same } from '../text.js';

const RESUME = 'build/watch.resume';
const SLOW_S = 6;
const LONGEST_REST_MS = 300;

/**
 * @typedef {object} Display
 * @property {() => { width: number, height: number, textScale: number }} size
 * @property {(picture: ImageBitmap) => void} show
 * @property {() => void} clear
 * @property {(title: string) => void} setTitle
 * @property {(text: string, isFault?: boolean) => void} say Over the picture. '' takes it away.
 * @property {(text: string | null) => void} print With null it starts afresh.
 * @property {() => void} showOutput
 * @property {(script: string) => void} press One of the lab's buttons that only a page can serve.
 */

export class RunningLab {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * What each program has written under build/, such as where it was.
   * @type {Map<string, Files>}
   */
  #scratch = new Map();
  /**
   * The files as the running program has them.
   * @type {Files}
   */
  #disk = new Map();
  #silentS = 0;
  #scalesText = true;
  #hasDrawn = false;
  #isBatch = false;
  #refreshedAt = 0;
  /** While this is set it rests between frames, so that slow ones do not starve the checks. */
  givesWay = false;
  #work;
  #display;
  #script;

  /**
   * @param {import('../kit/work.js').Work} work
   * @param {Display} display
   */
  constructor(work, display) {
    this.#work = work;
    this.#display = display;
    this.#script = work.kit.script('lab');
    setInterval(() => this.#watch(), 1000);
  }

  #watch() {
    if (!this.#worker) return;
    this.#worker.postMessage({ ping: true });
    this.#silentS++;
    if (this.#silentS !== SLOW_S + 1) return;
    const state = this.#hasDrawn ? 'The lab is busy.' : 'The lab is starting.';
    const advice = ' If it stays so, look for an endless loop, and save.';
    this.#display.say(this.#work.edits().size > 0 ? state + advice : state);
  }

  get isRunning() {
    return Boolean(this.#worker);
  }

  /** Stops it, and takes its picture away, before another program takes its place. */
  close() {
    this.stop();
    this.#display.clear();
  }

  stop() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /**
   * Its next start is from the beginning.
   * @param {string} name
   */
  forget(name) {
    this.stop();
    this.#scratch.delete(name);
  }

  /**
   * @param {string} name
   * @param {WebAssembly.Module} module
   * @param {string[]} options
   */
  start(name, module, options) {
    this.stop();
    const scratch = this.#scratch.get(name) ?? new Map();
    this.#scratch.set(name, scratch);
    const ghosts = `ghosts/${name.replace('build/', '')}/`;
    const data = [...this.#work.kit.files].filter(
      ([path]) => path.includes('/data/') || path.startsWith(ghosts),
    );
    const files = new Map([...data, ...this.#work.edits(), ...scratch]);
    this.#disk = files;

    // A run that only prints or records starts from the beginning each time.
    const isBatch = options.some(word =>
      /^--(dump|record|screenshot|replay|help|list-scenes)/.test(word),
    );
    const words = isBatch ? options : ['--resume', RESUME, ...options];
    this.#scalesText = !options.some(word => word.startsWith('--text-scale'));
    this.#silentS = 0;
    this.#display.say('');
    this.#display.print(null);
    this.#isBatch = isBatch;
    this.#hasDrawn = false;
    if (isBatch) {
      this.#display.clear();
      this.#display.showOutput();
    }
    this.#worker = new Worker(this.#script);
    this.#worker.onmessage = ({ data: message }) => this.#hear(message, scratch);
    this.#worker.onerror = event => this.#end({ cause: event.message, where: '' });
    this.#worker.postMessage({ module, name, words, files, size: this.#size() });
  }

  #size() {
    const size = this.#display.size();
    return this.#scalesText ? size : { ...size, textScale: 0 };
  }

  /**
   * @param {any} message
   * @param {Files} scratch
   */
  #hear(message, scratch) {
    if (message.pong || message.drew) {
      if (this.#silentS > SLOW_S) this.#display.say('');
      this.#silentS = 0;
    }
    if (message.picture) this.#display.show(message.picture);
    if (message.drew) this.#askForNextFrame();
    if (message.title) this.#display.setTitle(message.title);
    if (message.output) this.#display.print(message.output);
    if (message.pressed) this.#display.press(message.pressed);
    if (message.path) this.#keep(message.path, message.bytes, scratch);
    if (message.ended) this.#end(message.ended);
  }

  #askForNextFrame() {
    const worker = this.#worker;
    const ask = () => {
      this.#refreshedAt = performance.now();
      worker?.postMessage({ refresh: true });
    };
    const tookMs = performance.now() - this.#refreshedAt;
    this.#hasDrawn = true;
    if (this.givesWay)
      setTimeout(() => requestAnimationFrame(ask), Math.min(2 * tookMs, LONGEST_REST_MS));
    else requestAnimationFrame(ask);
  }

  /**
   * What it saves outside build/ is the student's work.
   * @param {string} path
   * @param {Bytes | null} bytes
   * @param {Files} scratch
   */
  #keep(path, bytes, scratch) {
    if (path.startsWith('build/')) {
      if (bytes) scratch.set(path, bytes);
      else scratch.delete(path);
      return;
    }
    const work = this.#work;
    const before = work.read(path);
    if (before && !same(before, this.#disk.get(path))) work.setAside(path, before); // Typed since.
    if (bytes) {
      this.#disk.set(path, bytes);
      work.write(path, bytes);
    } else if (before) {
      work.remove(path);
    }
  }

  /** @param {{ cause?: string, where?: string }} ending */
  #end({ cause, where }) {
    this.stop();
    if (cause)
      this.#display.say(`The lab crashed: ${cause}. ${where} It opens again when you save.`, true);
    else if (this.#isBatch)
      this.#display.say(
        'What it printed is under Output. To get the lab back, empty the field above and press Enter.',
      );
    else this.#display.say('The program has ended. What it printed is under Output.');
  }

  /**
   * @param {string} callback GLUT's name for it.
   * @param {number[]} values
   * @param {number} modifiers
   */
  send(callback, values, modifiers) {
    this.#worker?.postMessage({ callback, values, modifiers });
  }

  resize() {
    this.#worker?.postMessage({ resize: this.#size() });
  }
}
