// The panes' sizes, moving between them with F6, and the theme.

import { all, byId, preferences } from './dom.js';

const LEAST_PERCENT = 15,
  MOST_PERCENT = 75,
  STEP_PERCENT = 3;
const root = document.documentElement;

/** @param {HTMLElement} splitter */
function prepareSplitter(splitter) {
  const { size = '', from } = splitter.dataset;
  let percent = 0;
  /** @param {number} wanted */
  function resize(wanted) {
    percent = Math.min(Math.max(wanted, LEAST_PERCENT), MOST_PERCENT);
    root.style.setProperty(size, `${percent}%`);
    splitter.ariaValueNow = String(Math.round(percent));
  }
  Object.assign(splitter, {
    role: 'separator',
    tabIndex: 0,
    ariaOrientation: from === 'right' ? 'vertical' : 'horizontal',
  });
  resize(parseFloat(preferences.get(size) || getComputedStyle(root).getPropertyValue(size)));

  splitter.onpointerdown = event => splitter.setPointerCapture(event.pointerId);
  splitter.onpointermove = ({ pointerId, clientX, clientY }) => {
    const box = splitter.parentElement?.getBoundingClientRect();
    if (!box || !splitter.hasPointerCapture(pointerId)) return;
    if (from === 'right') resize((100 * (box.right - clientX)) / box.width);
    else resize((100 * (from === 'top' ? clientY - box.top : box.bottom - clientY)) / box.height);
  };
  splitter.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key] ?? 0;
    resize(percent + STEP_PERCENT * (from === 'top' ? step : -step));
  };
  splitter.onpointerup = splitter.onkeyup = () => preferences.set(size, String(percent));
}

/**
 * With '' none is.
 * @param {string} pane
 */
export function enlarge(pane) {
  if (pane) document.body.dataset.enlarged = pane;
  else delete document.body.dataset.enlarged;
  for (const button of all('.enlarge')) {
    button.ariaPressed = String(button.dataset.pane === pane);
    button.textContent = button.dataset.pane === pane ? 'Shrink' : 'Enlarge';
  }
}

/** @param {KeyboardEvent} event */
export function goToNextPane(event) {
  if (event.key !== 'F6') return;
  event.preventDefault();
  const stops = ['#rail li button', '.cm-content', '.panel:not([hidden])', '#picture', '#handout']
    .map(selector => all(selector)[0])
    .filter(stop => stop?.offsetParent);
  const here = stops.findIndex(stop => stop.closest('.pane')?.contains(document.activeElement));
  stops.at((here + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
}

const isDark = () =>
  (root.style.colorScheme || (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) ===
  'dark';

export function prepareLayout() {
  all('.splitter').forEach(prepareSplitter);
  for (const button of all('.enlarge')) {
    button.onclick = () => {
      enlarge(button.ariaPressed === 'true' ? '' : (button.dataset.pane ?? ''));
      if (button.dataset.pane === 'stage') byId('picture').focus(); // The lab's keys go on working.
    };
  }
  addEventListener('keydown', goToNextPane);
  root.style.colorScheme = preferences.get('theme');
  byId('theme').onclick = () => {
    root.style.colorScheme = isDark() ? 'light' : 'dark';
    preferences.set('theme', root.style.colorScheme);
  };
}
