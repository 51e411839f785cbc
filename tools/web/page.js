// What a lab's page gives it in place of a terminal and a window. With address.js and files.js, this
// comes before Emscripten's own script, and they all share one scope.
/* global commandLine, copyLink, followLab, prepareDisk, takeFiles, updateAddress */
/* exported labState, say, showLab */

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('lab'));
const terminal = /** @type {HTMLElement} */ (document.getElementById('terminal'));
const back = /** @type {HTMLAnchorElement} */ (document.getElementById('back'));

/** @returns {LabState} */
function labState() {
  return JSON.parse(Module.ccall('page_state', 'string'));
}

/** @param {string} text */
function say(text) {
  Module.ccall('page_say', null, ['string'], [text]);
  _glutPostRedisplay();
}

// One pixel of the canvas for each of the screen's keeps the text sharp.
function fitCanvas() {
  const touch = matchMedia('(pointer: coarse)').matches || commandLine().includes('--touch');
  Module._screen_set_touch(touch ? devicePixelRatio : 0);
  Browser.setCanvasSize(
    Math.round(innerWidth * devicePixelRatio),
    Math.round(innerHeight * devicePixelRatio),
  );
  _glutPostRedisplay();
}

// The lab's shaders and meshes go with the context. The address has the run, so it starts from that.
function surviveLostContext() {
  canvas.addEventListener('webglcontextlost', event => {
    event.preventDefault(); // Asks for it back.
    updateAddress();
    terminal.textContent = 'The browser has taken away the graphics of this page.';
    back.textContent = 'Go on from where you were';
    back.onclick = click => {
      click.preventDefault();
      location.reload();
    };
    document.body.className = 'ended';
  });
  canvas.addEventListener('webglcontextrestored', () => location.reload());
}

// glutMainLoop() calls this.
function showLab() {
  addEventListener('resize', fitCanvas);
  addEventListener('fullscreenchange', () => {
    Module._page_set_full_screen(!!document.fullscreenElement);
    fitCanvas();
  });
  document.getElementById('link')?.addEventListener('click', copyLink);
  followLab();
  takeFiles();
  surviveLostContext();
  fitCanvas();
  document.body.className = 'running';
}

document.title = `${location.pathname.replace(/.*\/|\.html$/g, '')} - Inbetween`;
back.href = location.pathname;

// Emscripten adds the rest to it, and declares it again.
// eslint-disable-next-line no-var
var Module = /** @type {LabModule} */ ({
  canvas,
  arguments: commandLine(),
  print: line => terminal.append(`${line}\n`),
  // An address writes its options without dashes.
  printErr: line => terminal.append(`${line.replace(/ --(?=[a-z])/g, ' ')}\n`),
  preRun: [prepareDisk],
  postRun: [
    () => {
      document.body.className ||= 'ended';
    },
  ],
  onAbort: () => {
    document.body.className = 'ended';
  },
});
