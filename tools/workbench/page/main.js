// Starts the page: the handout at once, the editor with the sources, and the lab with the compiler.

import { Bench } from './bench.js';
import { Compiler } from './build/compiler.js';
import { launchIn } from './command.js';
import { download, keepOffline } from './kit/downloads.js';
import { Kit } from './kit/kit.js';
import { Work } from './kit/work.js';
import { reasonOf } from './text.js';
import { bringOlderWork, downloadAll, watchStorage } from './transfers.js';
import { all, byId, element } from './views/dom.js';
import { Handout } from './views/handout.js';
import { enlarge, prepareLayout } from './views/layout.js';
import { ask, showNotice, showStatus } from './views/messages.js';
import { prepareResults } from './views/results.js';

/** @type {Manifest} */
const manifest = JSON.parse(byId('manifest').textContent ?? '');
const choice = byId('lab-choice', HTMLSelectElement);
const handout = new Handout();
/** @type {Bench | undefined} */
let bench;

/** The address names it, so that a reload and a link lead back to it. */
function chosenLab() {
  /** @param {string} name */
  const named = name =>
    manifest.labs.find(({ folder, handout: page }) => name === folder || `${name}.html` === page);
  return named(location.hash.slice(1)) ?? named(manifest.first) ?? manifest.labs[0];
}

/** @param {Lab} lab */
function showLab(lab) {
  history.replaceState(null, '', `#${lab.folder}`);
  choice.value = lab.folder;
  handout.show(lab.handout);
  bench?.showLab(lab);
}

/** @param {Lab} lab */
function runLab(lab) {
  showLab(lab);
  bench?.run();
}

/** Shows their progress as one. */
function downloadPacks() {
  const { sources, parts, compiler } = manifest.packs;
  const max = sources.size + parts.size + compiler.size;
  let value = 0;
  /** @param {number} count */
  function onBytes(count) {
    value += count;
    Object.assign(byId('progress'), { max, value });
    const text = `${(value / 1e6).toFixed(0)} of ${(max / 1e6).toFixed(0)} MB, on the first visit only`;
    byId('megabytes').textContent = value < max ? text : '';
  }
  const first = download(sources, onBytes);
  return {
    sources: first,
    rest: first.then(() => Promise.all([download(parts, onBytes), download(compiler, onBytes)])),
  };
}

/** @param {Bench} it */
function connectControls(it) {
  const picker = byId('picker', HTMLInputElement);
  /** @param {FileList | null | undefined} files */
  async function open(files) {
    const lab = files?.length ? await it.open([...files]) : undefined;
    picker.value = '';
    if (lab) runLab(lab);
  }
  for (const id of ['save', 'open', 'restart']) byId(id, HTMLButtonElement).disabled = false;
  byId('save').onclick = () => it.save();
  byId('open').onclick = () => picker.click();
  picker.onchange = () => open(picker.files);
  byId('hand-in').onclick = () => it.handIn();
  byId('explorer').onclick = () => it.showProgram(false);
  byId('plain').onclick = () => it.showProgram(true);
  byId('launch').onsubmit = event => {
    event.preventDefault();
    it.restart();
  };
  window.addEventListener('keydown', event => {
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      !['s', 'S', 'Enter'].includes(event.key)
    )
      return;
    event.preventDefault();
    it.save();
  });
  window.addEventListener(
    'dragover',
    event => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  window.addEventListener(
    'drop',
    event => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation(); // The editor would insert the file's text.
      open(event.dataTransfer.files);
    },
    { capture: true },
  );
}

/** @param {string} line */
function runnerOf(line) {
  const launch = launchIn(line, manifest.labs);
  return (
    launch &&
    (() => {
      if (launch.lab !== bench?.lab) showLab(launch.lab);
      enlarge('');
      bench?.restart(launch.options, launch.plain);
      byId('picture').focus();
    })
  );
}

async function showHelp() {
  const text = byId('help-text', HTMLTemplateElement).content.cloneNode(true);
  const offline = document.body.dataset.offline === 'true' ? 'It opens without a network too.' : '';
  const wanted = await ask('The workbench', [text, element('p', {}, offline)], {
    yes: 'Download all my work',
    no: 'Close',
  });
  if (wanted && bench) downloadAll(bench.work);
}

async function start() {
  prepareLayout();
  prepareResults();
  choice.append(...manifest.labs.map(({ folder, title }) => new Option(title, folder)));
  choice.onchange = () => runLab(manifest.labs[choice.selectedIndex]);
  onhashchange = () => runLab(chosenLab());
  byId('help').onclick = showHelp;
  handout.runnerOf = runnerOf;
  showLab(chosenLab());

  const packs = downloadPacks();
  const kit = new Kit(manifest, await packs.sources);
  const compiler = new Compiler(kit, packs.rest);
  const work = new Work(kit, manifest.course);
  watchStorage(work);
  await work.load();
  bench = new Bench(work, compiler, handout, chosenLab());
  Object.assign(window, { bench }); // For the tests, and for the curious.
  bench.showLab(chosenLab());
  connectControls(bench);

  await Promise.all([bringOlderWork(work, bench.session), packs.rest]);
  all('#loading label')[0].textContent = 'Starting the compiler.';
  await compiler.warmUp();
  byId('loading').hidden = true;
  bench.run();
  document.body.dataset.offline = String(await keepOffline(manifest));
}

start().catch(error => {
  showStatus('The workbench could not start', 'failed');
  showNotice('start', `The workbench could not start: ${reasonOf(error)}. Your work is safe.`, {
    fault: true,
    action: ['Try again', () => location.reload()],
  });
});
