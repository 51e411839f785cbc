// In place of parts of Emscripten's GLUT, which knows only the American keyboard and one finger,
// reports the pointer one move late, has no wheel in newer browsers, and sizes the canvas itself.

mergeInto(LibraryManager.library, {
  glutInit: function () {
    GLUT.initTime = Date.now();
    Browser.resizeListeners.push((width, height) => {
      if (GLUT.reshapeFunc) {{{ makeDynCall('vii', 'GLUT.reshapeFunc') }}}(width, height);
    });
  },

  glutMainLoop__deps: ['glutPostRedisplay'],
  glutMainLoop: function () {
    showLab();
    throw 'unwind'; // Emscripten's way to leave main() and keep the program.
  },

  // A page has a title of its own, and one buffer.
  glutSetWindowTitle: function () {},
  glDrawBuffer: function () {},

  glutFullScreen: function () {
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  },

  glutReshapeWindow: function () {
    if (document.fullscreenElement) document.exitFullscreen();
  },

  glutKeyboardFunc: function (callback) {
    const named = { 'Tab': 9, 'Enter': 13, 'Escape': 27, 'Backspace': 8, 'Delete': 127 };
    addEventListener('keydown', event => {
      const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
      const key = event.key.length === 1 ? event.key.charCodeAt(0) : named[event.key];
      const forPage = event.target.closest('#buttons, a') && ['Tab', 'Enter'].includes(event.key);
      if (shortcut || !(key < 128) || forPage) return;
      canvas.focus({ preventScroll: true });
      if (event.key === 'Tab' && event.shiftKey) return;
      {{{ makeDynCall('viii', 'callback') }}}(key, 0, 0);
      // After the last parameter, Tab goes on to the rest of the page.
      if (event.key !== 'Tab' || labState().chosen > 0) event.preventDefault();
    });
  },

  // The canvas has a pixel for each of the screen's, which may be finer than the page's.
  $pixelOf: function (event) {
    return [event.clientX * canvas.width / canvas.clientWidth,
            event.clientY * canvas.height / canvas.clientHeight];
  },

  // The last event of each finger that is down.
  $fingers: '=new Map()',

  // Two fingers act as the right button halfway between them, and their distance zooms.
  $pinch__deps: ['$fingers', '$pixelOf'],
  $pinch: function () {
    const at = [...fingers.values()].map(pixelOf), a = at[0], b = at[1];
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
             span: Math.max(Math.hypot(b[0] - a[0], b[1] - a[1]), 1) };
  },

  glutMouseFunc__deps: ['$pinch'],
  glutMouseFunc: function (callback) {
    const DOWN = 0, UP = 1, RIGHT = 2, WHEEL_UP = 3, WHEEL_DOWN = 4, NOTCH_PIXELS = 50;
    const report = (button, state, at) => {{{ makeDynCall('viiii', 'callback') }}}(button, state, ...at);

    canvas.addEventListener('pointerdown', event => {
      canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === 'touch') fingers.set(event.pointerId, event);
      if (fingers.size < 2) return report(event.button, DOWN, pixelOf(event));
      _page_let_go();
      report(RIGHT, DOWN, pinch().middle);
    });
    for (const ending of ['pointerup', 'pointercancel']) {
      canvas.addEventListener(ending, event => {
        if (fingers.size > 1 || ending === 'pointercancel') _page_let_go();
        else report(event.button, UP, pixelOf(event));
        fingers.delete(event.pointerId);
      });
    }
    canvas.addEventListener('contextmenu', event => event.preventDefault());

    let scrolled = 0; // A touchpad sends a notch in many small parts.
    canvas.addEventListener('wheel', event => {
      // In another page the wheel is the reader's, who may be scrolling past.
      if (parent !== window && !event.ctrlKey && !document.fullscreenElement) return;
      event.preventDefault();
      scrolled += event.deltaY;
      if (Math.abs(scrolled) < NOTCH_PIXELS) return;
      report(scrolled < 0 ? WHEEL_UP : WHEEL_DOWN, DOWN, pixelOf(event));
      scrolled = 0;
    }, { passive: false });
  },

  glutMotionFunc__deps: ['$pinch'],
  glutMotionFunc: function (callback) {
    const report = at => {{{ makeDynCall('vii', 'callback') }}}(...at);
    canvas.addEventListener('pointermove', event => {
      const before = fingers.size > 1 && pinch();
      if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
      if (before) _page_magnify(pinch().span / before.span);
      if (event.buttons) report(before ? pinch().middle : pixelOf(event));
    });
  },

  glutPassiveMotionFunc__deps: ['$pixelOf'],
  glutPassiveMotionFunc: function (callback) {
    canvas.addEventListener('pointermove', event => {
      if (!event.buttons) {{{ makeDynCall('vii', 'callback') }}}(...pixelOf(event));
    });
  },
});
