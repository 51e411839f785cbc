// The page's address, which is a lab's command line and follows its run.
//
// The query says how the run starts. The fragment has its inputs, as the lines of a replay: a drag
// makes hundreds of those, and a fragment is never sent to a server that might refuse its length.
/* global labState, say */
/* exported commandLine, copyLink, followLab */

// In the query these are options. Any other name is a parameter's, or else a tracker's.
const FLAGS = ['no-overlay', 'touch', 'dump', 'layout', 'help'];
const OPTIONS = ['scene', 'set', 'time', 'keys', 'theme', 'text-scale', 'until', 'fps', ...FLAGS];
const TRACKERS = /^(utm_|mc_|_)|clid$|^(igshid|ref|si)$/;
const OFF = /^(false|off|no|0)$/i;

// An address has one scene. The unsaved edits of the others wait out a reload in the tab's storage.
const EDITS_KEY = `edits ${location.pathname}`;

/** @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // The user has turned it off, or it is full.
    return null;
  }
}

/** @returns {Record<string, string[]>} The lines of a replay that make each scene's edits. */
function editsBeforeReload() {
  const visit = /** @type {PerformanceNavigationTiming} */ (
    performance.getEntriesByType('navigation')[0]
  );
  return visit?.type === 'navigate'
    ? {}
    : JSON.parse(withStorage(storage => storage.getItem(EDITS_KEY)) || '{}');
}

const edits = editsBeforeReload();

/** @param {string | null} scene The one that the address names. */
function inputLines(scene) {
  const own = [...new URLSearchParams(location.hash.slice(1))]
    .filter(([keyword]) => keyword === 'at' || keyword === 'camera')
    .map(line => line.join(' '));
  const others = Object.entries(edits).filter(([name]) => name !== scene);
  if (!scene || others.length === 0) return own;
  return [
    ...others.flatMap(([name, lines]) => [`scene ${name}`, ...lines]),
    `scene ${scene}`,
    ...own,
  ];
}

function commandLine() {
  const query = new URLSearchParams(location.search);
  const words = [`--size=${innerWidth || 1}x${innerHeight || 1}`];
  if (matchMedia('(prefers-reduced-motion)').matches) words.push('--time=0'); // That pauses it.
  for (const [name, value] of query) {
    if (FLAGS.includes(name)) {
      if (!OFF.test(value)) words.push(`--${name}`);
    } else if (value && !TRACKERS.test(name)) {
      words.push(OPTIONS.includes(name) ? `--${name}=${value}` : `--set=${name}=${value}`);
    }
  }
  return [...words, `--inputs=${inputLines(query.get('scene')).join('\n')}`];
}

/** @param {string} text @param {string} separator @returns {[string, string]} */
function splitAtFirst(text, separator) {
  const at = text.indexOf(separator);
  return [text.slice(0, at), text.slice(at + 1)];
}

function updateAddress() {
  const { scene, settings, inputs, time, paused, theme } = labState();
  const query = new URLSearchParams({ scene });
  for (const setting of settings) {
    const [name, value] = splitAtFirst(setting, '=');
    if (OPTIONS.includes(name) || TRACKERS.test(name)) query.append('set', setting);
    else query.append(name, value);
  }
  if (paused) query.append('time', `${+time.toFixed(9)}`); // A tick is longer than a nanosecond.
  if (theme !== 'dark') query.append('theme', theme);
  for (const [name, value] of new URLSearchParams(location.search))
    if (['no-overlay', 'touch', 'text-scale'].includes(name)) query.append(name, value);
  const fragment = new URLSearchParams(inputs.map(line => splitAtFirst(line, ' ')));
  history.replaceState(null, '', inputs.length > 0 ? `?${query}#${fragment}` : `?${query}`);
}

function keepEdits() {
  const { scene, settings, inputs, unsaved } = labState();
  if (unsaved) edits[scene] = [...settings.map(setting => `at 0 set ${setting}`), ...inputs];
  else delete edits[scene];
  withStorage(storage => storage.setItem(EDITS_KEY, JSON.stringify(edits)));
}

// Browsers limit how often the address may change, so it waits until the user rests.
function followLab() {
  let timer = 0;
  for (const ending of ['keyup', 'pointerup']) {
    addEventListener(ending, () => {
      keepEdits();
      clearTimeout(timer);
      timer = setTimeout(updateAddress, 300);
    });
  }
  addEventListener('hashchange', () => location.reload()); // A link to another run of this scene.
}

async function copyLink() {
  updateAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    say(
      labState().hasFiles
        ? 'Copied a link to this scene. Your files are not in it.'
        : 'Copied a link to this run.',
    );
  } catch {
    // As on a site without https.
    prompt('Copy this link:', location.href);
  }
}
