// What a lab's page gives it in place of a disk.
/* global Module, labState, say, updateAddress */
/* exported prepareDisk, takeFiles */

/** @typedef {{name: string, bytes: Uint8Array}} UserFile */

const picker = /** @type {HTMLInputElement} */ (document.getElementById('open'));

/** @type {UserFile[]} Those that the lab shows. */
let shownFiles = [];

/** @type {UserFile[]} Those that it last refused, perhaps for want of one more. */
let refusedFiles = [];

/** @param {UserFile} file */
function kindOf(file) {
  const extension = file.name.toLowerCase().replace(/.*\./, '');
  return ['path', 'meta', 'bin'].includes(extension) ? extension : 'main';
}

/** @param {UserFile} file */
function isGltf(file) {
  return /\.gltf$/i.test(file.name);
}

/**
 * Files that are given one by one go together as if they were given at once: a .gltf and its .bin,
 * a path and the model that flies it, a model and its meta file. A new model ends the last meta file.
 * @param {UserFile[]} files
 */
function withCompanions(files) {
  const kinds = files.map(kindOf);
  const completes = kinds.includes('bin') && !kinds.includes('main') && refusedFiles.some(isGltf);
  if (completes) return [...refusedFiles, ...files];
  const replaced = kinds.includes('main') ? [...kinds, 'meta', 'bin'] : kinds;
  return [...shownFiles.filter(file => !replaced.includes(kindOf(file))), ...files];
}

/**
 * A scene reads its files at once, so they need not stay on the disk.
 * @param {UserFile[]} files
 */
function showFiles(files) {
  for (const file of files) FS.writeFile(file.name, file.bytes, { canOwn: true });
  const named = files.some(isGltf) // It finds the others by itself.
    ? files.filter(file => /\.(gltf|path|meta)$/i.test(file.name))
    : files;
  const list = [...new Set(named.map(file => `${file.name}/`))].join('');
  const opened = Module.ccall('page_open', 'boolean', ['string'], [list]);
  for (const name of new Set(files.map(file => file.name))) FS.unlink(name);
  if (opened) shownFiles = files;
  refusedFiles = opened ? [] : files;
}

/** @param {File[]} given */
async function openFiles(given) {
  if (!given.length) return;
  let files;
  try {
    files = await Promise.all(
      given.map(async file => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
    );
  } catch {
    return say(`The browser cannot read ${given[0].name}. Is it a folder, or very large?`);
  }
  showFiles(withCompanions(files));
  _glutPostRedisplay();
  updateAddress();
}

function takeFiles() {
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    openFiles(Array.from(event.dataTransfer ? event.dataTransfer.files : []));
  });
  picker.onchange = () =>
    openFiles(Array.from(picker.files || [])).then(() => {
      picker.value = '';
    });
  const button = /** @type {HTMLElement} */ (document.getElementById('choose'));
  button.onclick = () => picker.click();
  button.hidden = !labState().opensFiles;
}

// Whatever a lab saves, it writes under another name and then renames. That starts a download.
function prepareDisk() {
  FS.chdir('/tmp'); // It is empty, so no name is taken.
  const rename = FS.rename;
  FS.rename = (from, to) => {
    rename(from, to);
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([FS.readFile(to)]));
    link.download = to.replace(/.*\//, '');
    link.click();
  };
}
