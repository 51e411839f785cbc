// Work that comes in or goes out: handing in, opening zips and files, and carrying an older kit's.

import { carry, followNewVersion, needsTrial, workToCarry } from './kit/carry.js';
import { filesToHandIn, readSubmission, remarksOn, zipOf } from './kit/submission.js';
import { reasonOf } from './text.js';
import { element, offerDownload } from './views/dom.js';
import { ask, showNotice, showStatus } from './views/messages.js';

/** @typedef {import('./kit/work.js').Work} Work */

/**
 * @param {Work} work
 * @param {Lab} lab
 * @param {string} score
 */
export function handIn(work, lab, score) {
  const name = `${lab.folder.split('_')[0]}-submission.zip`;
  const paths = filesToHandIn(work, lab);
  offerDownload(name, zipOf(work, paths));
  ask(
    `Hand in ${name}`,
    [
      element(
        'p',
        {},
        'It is among your downloads. Upload it where your course asks for it. It holds:',
      ),
      element('ul', {}, ...paths.map(path => element('li', {}, element('code', {}, path)))),
      ...[score, ...remarksOn(work, lab)].filter(Boolean).map(remark => element('p', {}, remark)),
    ],
    { yes: 'Done' },
  );
}

/** @param {Work} work */
export function downloadAll(work) {
  offerDownload('my-work.zip', zipOf(work, [...work.edits().keys()]));
}

/**
 * Says so at once when work cannot be kept, and guards the tab's closing until it is.
 * @param {Work} work
 */
export function watchStorage(work) {
  work.onStorage = error => {
    const why =
      error instanceof DOMException && error.name === 'QuotaExceededError'
        ? 'is full'
        : 'is refused';
    showNotice(
      'storage',
      error
        ? `Your work is not being kept, because this browser's storage ${why}. ` +
            'Download it before you leave, and open that zip next time.'
        : '',
      { fault: true, action: ['Download my work', () => downloadAll(work)] },
    );
  };
  work.onClash = beside =>
    showNotice(
      'clash',
      `Another tab changed this file at the same time. Its text is in ${beside}.`,
    );
  addEventListener('beforeunload', event => {
    if (!work.isStored) event.preventDefault();
  });
}

/**
 * Where a file goes that is not a zip.
 * @param {Lab} lab
 * @param {string} name
 */
function placeFor({ folder }, name) {
  if (/\.[ch]$|^answers\.md$/.test(name)) return `${folder}/${name}`;
  return folder === 'project' ? `project/data/${name}` : name;
}

/**
 * @param {Work} work
 * @param {Lab} lab
 * @param {File} file
 * @returns {Promise<Files>}
 */
async function read(work, lab, file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.zip$/i.test(file.name)) return readSubmission(work.kit, bytes);
  const exercise = lab.exercises.find(each => each.file.endsWith(`/${file.name}`));
  const path = exercise?.file ?? placeFor(lab, file.name);
  if (/\.[ch]$/.test(path) && !/^[\w./+-]+$/.test(path))
    throw new Error('a source is named with letters, digits and _');
  return new Map([[path, bytes]]);
}

/**
 * Takes in all of the files or none, and gives the paths that they now have.
 * @param {Work} work
 * @param {Lab} lab
 * @param {File[]} files
 */
export async function openFiles(work, lab, files) {
  /** @type {Files} */
  const taken = new Map();
  for (const file of files) {
    try {
      (await read(work, lab, file)).forEach((bytes, path) => taken.set(path, bytes));
    } catch (error) {
      showNotice('open', `${file.name} was not opened: ${reasonOf(error)}. Nothing has changed.`, {
        fault: true,
      });
      return [];
    }
  }
  const setAside = [...taken].map(([path, bytes]) => work.replace(path, bytes)).filter(Boolean);
  const kept = setAside.length > 0 ? ` What you had here before is in ${setAside.join(', ')}.` : '';
  showNotice('open', `Opened ${files.map(({ name }) => name).join(', ')}.${kept}`);
  return [...taken.keys()];
}

/**
 * What needs no compiler comes first, so that it is there before the student types.
 * @param {Work} work
 * @param {import('./session.js').Session} session
 */
export async function bringOlderWork(work, session) {
  const said = followNewVersion(work);
  const waiting = workToCarry(work);
  const tried = waiting.filter(({ path }) => needsTrial(work, path));
  for (const yours of [...waiting.filter(each => !tried.includes(each)), ...tried]) {
    showNotice('carry', said.filter(Boolean).join('\n'));
    showStatus(`Bringing ${yours.path} from your last kit…`, 'busy');
    said.push(await carry(work, yours, (path, bytes) => session.objection(path, bytes)));
  }
  showNotice('carry', said.filter(Boolean).join('\n'));
}
