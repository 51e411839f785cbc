// GLUT for a program in a worker. It draws on a canvas of its own, and the page is sent each picture.

const QUERIES = {
  WIDTH: 102,
  HEIGHT: 103,
  DOUBLEBUFFER: 115,
  SCREEN_WIDTH: 200,
  SCREEN_HEIGHT: 201,
  ELAPSED_TIME: 700,
};
const CALLBACKS = [
  'Display',
  'Reshape',
  'Keyboard',
  'KeyboardUp',
  'Special',
  'SpecialUp',
  'Mouse',
  'Motion',
  'PassiveMotion',
  'Idle',
];
const GL_FRONT = 0x0404;

/**
 * @typedef {object} Host
 * @property {(work: () => void) => void} enter Runs the program's code, and deals with how that ends.
 * @property {(message: object, given?: Transferable[]) => void} tell
 */

export class Glut {
  looping = false;
  /**
   * Places in the program's table of functions.
   * @type {Record<string, number>}
   */
  #callbacks = {};
  #canvas;
  #host;
  #program;
  #startedAt = performance.now();
  #open = false;
  #frameDue = true;
  #pageIsReady = true; // It has shown the last picture.
  #inFront = false;
  #shown = false;
  #title = '';
  modifiers = 0;

  /**
   * @param {import('./program.js').Program} program
   * @param {{ width: number, height: number }} size
   * @param {Host} host
   */
  constructor(program, { width, height }, host) {
    this.#program = program;
    this.#canvas = new OffscreenCanvas(width, height);
    this.#host = host;
  }

  /** What the program imports. Any other function of GLUT's does nothing. */
  functions() {
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const functions = {
      glutCreateWindow: title => this.#createWindow(title),
      glutSetWindowTitle: title => this.#setTitle(title),
      glutGet: query => this.#get(query),
      glutGetWindow: () => Number(this.#open),
      glutGetModifiers: () => this.modifiers,
      glutPostRedisplay: () => {
        this.#frameDue = true;
      },
      glutSwapBuffers: () => {
        this.#shown = true;
      },
      glDrawBuffer: buffer => {
        this.#inFront = buffer === GL_FRONT;
        this.#shown ||= this.#inFront;
      },
      glutTimerFunc: (ms, callback, value) => {
        setTimeout(() => this.#call(callback, value), ms);
      },
      glutLeaveMainLoop: () => {
        this.looping = false;
      },
      glutMainLoop: () => {
        this.looping = true;
        throw 'unwind'; // Emscripten's way to leave main() and keep the program.
      },
    };
    for (const name of CALLBACKS) {
      functions[`glut${name}Func`] = callback => {
        if (this.#open || name === 'Idle') this.#callbacks[name] = callback; // As freeglut does.
      };
    }
    return functions;
  }

  /** @param {number} title */
  #createWindow(title) {
    this.#open = this.#program.openGL(this.#canvas, { antialias: true, depth: true });
    if (!this.#open)
      throw new Error('this browser gives no WebGL 2. Turn on its graphics acceleration');
    this.#setTitle(title);
    return 1;
  }

  /** @param {number} address */
  #setTitle(address) {
    const title = this.#program.textAt(address);
    if (title !== this.#title) this.#host.tell({ title });
    this.#title = title;
  }

  /** @param {number} query */
  #get(query) {
    if (query === QUERIES.ELAPSED_TIME) return Math.floor(performance.now() - this.#startedAt);
    if (query === QUERIES.WIDTH || query === QUERIES.SCREEN_WIDTH) return this.#canvas.width;
    if (query === QUERIES.HEIGHT || query === QUERIES.SCREEN_HEIGHT) return this.#canvas.height;
    return Number(query === QUERIES.DOUBLEBUFFER);
  }

  /**
   * @param {number | undefined} callback
   * @param {number[]} values
   */
  #call(callback, ...values) {
    this.#host.enter(() => {
      if (callback) this.#table(callback)(...values);
      if (this.#frameDue && this.#pageIsReady && this.#callbacks.Display) this.#draw();
    });
  }

  /**
   * @param {number} index
   * @returns {Function}
   */
  #table(index) {
    return this.#program.exports.__indirect_function_table.get(index);
  }

  /** As in a real window, what is drawn in the back buffer shows only if it is swapped. */
  #draw() {
    this.#frameDue = this.#pageIsReady = false;
    this.#shown = this.#inFront;
    this.#table(this.#callbacks.Display)();
    const picture = this.#shown ? this.#canvas.transferToImageBitmap() : null;
    this.#host.tell({ drew: true, picture }, picture ? [picture] : []);
  }

  /**
   * @param {string} name One of CALLBACKS.
   * @param {number[]} values
   */
  send(name, values) {
    this.#call(this.#callbacks[name], ...values);
  }

  /** The screen is ready for another picture. */
  refresh() {
    this.#pageIsReady = true;
    this.send('Idle', []);
    if (this.#pageIsReady && this.#callbacks.Idle) setTimeout(() => this.refresh());
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    Object.assign(this.#canvas, { width, height });
    this.#frameDue = true;
    if (this.#open && !this.#callbacks.Reshape)
      this.#canvas.getContext('webgl2')?.viewport(0, 0, width, height);
    this.send('Reshape', [width, height]);
  }
}
