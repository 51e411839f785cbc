// The lab's picture, and the keys and the pointer that are sent to it.

import { byId } from './dom.js';
import { print, showOutputFromTop } from './results.js';

/** @type {Record<string, number>} */
const CHARACTERS = { Tab: 9, Enter: 13, Escape: 27, Backspace: 8, Delete: 127 };
/**
 * GLUT's special keys.
 * @type {Record<string, number>}
 */
const SPECIALS = {
  ArrowLeft: 100,
  ArrowUp: 101,
  ArrowRight: 102,
  ArrowDown: 103,
  PageUp: 104,
  PageDown: 105,
  Home: 106,
  End: 107,
};
const EDITING_KEYS = ['z', 'y', 'c', 'v']; // With Ctrl, for the pose editor. Others are the browser's.
const DOWN = 0,
  UP = 1,
  WHEEL_UP = 3,
  WHEEL_DOWN = 4,
  NOTCH_PIXELS = 50;
const FULL_WIDTH = 800,
  FULL_HEIGHT = 600; // In less room than this, a lab would shrink its text.

const canvas = byId('picture', HTMLCanvasElement);

/** @type {import('../run/lab.js').Display} */
export const stage = {
  size() {
    const width = canvas.clientWidth || FULL_WIDTH,
      height = canvas.clientHeight || FULL_HEIGHT;
    const fit = Math.min(width / FULL_WIDTH, height / FULL_HEIGHT);
    return {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
      textScale: Math.min(Math.max(1 / fit, 1), 2),
    };
  },
  show(picture) {
    if (canvas.width !== picture.width || canvas.height !== picture.height) {
      Object.assign(canvas, { width: picture.width, height: picture.height });
    }
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    canvas.dispatchEvent(new Event('picture'));
  },
  clear() {
    canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
    stage.setTitle('');
    stage.say('');
  },
  setTitle(title) {
    Object.assign(byId('window-title'), { textContent: title, title });
  },
  say(text, isFault) {
    byId('curtain').textContent = text;
    byId('curtain').classList.toggle('fault', Boolean(isFault));
  },
  print,
  showOutput: showOutputFromTop,
  press(script) {
    if (script.includes('picker')) byId('picker').click();
    else navigator.clipboard?.writeText(location.href).catch(() => {});
  },
};

/** @param {import('../run/lab.js').RunningLab} running */
export function connectStage(running) {
  let pointer = [0, 0];
  /**
   * @param {string} callback
   * @param {KeyboardEvent | MouseEvent} event
   * @param {number[]} values
   */
  function send(callback, event, ...values) {
    if (event instanceof MouseEvent)
      pointer = [event.offsetX, event.offsetY].map(at => Math.round(at * devicePixelRatio));
    running.send(
      callback,
      [...values, ...pointer],
      Number(event.shiftKey) | (event.ctrlKey ? 2 : 0) | (event.altKey ? 4 : 0),
    );
  }

  canvas.onkeydown = canvas.onkeyup = event => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    let character = event.key.length === 1 ? event.key.charCodeAt(0) : CHARACTERS[event.key];
    if (isShortcut && !EDITING_KEYS.includes(event.key)) return;
    if (event.key === 'Tab' && event.shiftKey) return;
    if (isShortcut) character %= 32; // As GLUT reports Ctrl with a letter.
    const up = event.type === 'keyup' ? 'Up' : '';
    if (character < 128) send(`Keyboard${up}`, event, character);
    else if (event.key in SPECIALS) send(`Special${up}`, event, SPECIALS[event.key]);
    else return;
    event.preventDefault();
  };
  canvas.onpointerdown = event => {
    canvas.setPointerCapture(event.pointerId);
    send('Mouse', event, event.button, DOWN);
  };
  canvas.onpointerup = canvas.onpointercancel = event =>
    send('Mouse', event, Math.max(event.button, 0), UP);
  canvas.onpointermove = event => send(event.buttons ? 'Motion' : 'PassiveMotion', event);
  canvas.oncontextmenu = event => event.preventDefault();

  let scrolled = 0; // A touchpad sends a notch in many small parts.
  canvas.onwheel = event => {
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < NOTCH_PIXELS) return;
    send('Mouse', event, scrolled < 0 ? WHEEL_UP : WHEEL_DOWN, DOWN);
    scrolled = 0;
  };
  new ResizeObserver(() => running.resize()).observe(canvas);
}
