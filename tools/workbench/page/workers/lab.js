// The worker in which a lab runs, so that nothing it does can freeze the page. run/lab.js is its other end.

import { explain } from '../run/crash.js';
import { Glut } from '../run/glut.js';
import { Program } from '../run/program.js';

// An endless loop may print without end, faster than the page could read.
const FREE_PRINTS = 5000,
  PRINTS_A_SECOND = 300;

/** @type {Program} */
let program;
/** @type {Glut} */
let glut;
let ended = false;
let printsLeft = FREE_PRINTS;
let second = 0;
const decoder = new TextDecoder();

/**
 * @param {object} message
 * @param {Transferable[]} transfer
 */
const tell = (message, transfer = []) => postMessage(message, { transfer });

/** @param {Uint8Array} bytes */
function onPrint(bytes) {
  const now = Math.floor(performance.now() / 1000);
  if (now !== second) printsLeft = Math.max(printsLeft, PRINTS_A_SECOND);
  second = now;
  printsLeft--;
  if (printsLeft > 0) tell({ output: decoder.decode(bytes, { stream: true }) });
  if (printsLeft === 0) tell({ output: '\n[Some lines are left out here.]\n' });
}

/** @param {() => void} work */
function enter(work) {
  if (ended) return;
  try {
    work();
    program.exports.fflush(0);
    ended = !glut.looping;
    if (ended) tell({ ended: {} });
  } catch (error) {
    ended = true;
    const { where, cause } = explain(error);
    if (!cause) program.exports.fflush(0);
    tell({ ended: { where, cause } });
  }
}

/**
 * A small window gets larger text, unless the student has chosen a size.
 * @param {any} size
 */
function resize({ width, height, textScale }) {
  if (textScale) program.exports.screen_set_text_scale?.(textScale);
  glut.resize(width, height);
}

/** @param {any} launch */
async function start({ module, name, words, files, size }) {
  program = await Program.load(module, {
    name,
    files,
    onPrint,
    onSave: (path, bytes) => tell({ path, bytes }),
    functions(loading) {
      glut = new Glut(loading, size, { enter, tell });
      const pressButton = (/** @type {number} */ script) =>
        tell({ pressed: loading.textAt(script) });
      return { ...glut.functions(), emscripten_run_script: pressButton };
    },
  });
  enter(() => program.runtime.callMain(words));
  resize(size);
  glut.refresh();
}

/** @type {Promise<void>} */
let started;
self.onmessage = async ({ data }) => {
  started ??= start(data);
  await started;
  if (data.ping) tell({ pong: true });
  if (data.refresh) glut.refresh();
  if (data.resize) resize(data.resize);
  if (data.callback) {
    glut.modifiers = data.modifiers;
    glut.send(data.callback, data.values);
  }
};
