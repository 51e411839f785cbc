// The zip that `make submit` writes: what goes into it, and taking one back.

import { gzipSync, unzipSync, zipSync } from 'fflate';
import { isSetAside } from './kit.js';

/** @typedef {import('./work.js').Work} Work */

const MOST_BYTES = 256e6; // As the grader allows a film.
const LITTER = /(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$|desktop\.ini$)|\/$/;

/**
 * The files that tools/submit.sh packs.
 * @param {Work} work
 * @param {Lab} lab
 */
export function filesToHandIn(work, { folder, exercises }) {
  if (folder === 'project') {
    return work
      .paths()
      .filter(
        path =>
          path.startsWith('project/') &&
          !isSetAside(path) &&
          !/\/\.|~$|\.(mp4|gif|zip)$/.test(path),
      );
  }
  const header = new RegExp(`^${folder}/[\\w./+-]*\\.h$`);
  const source = new RegExp(`^${folder}/[\\w.+-]*\\.c$`);
  const own = [...work.edits().keys()].filter(
    path => header.test(path) || (source.test(path) && !work.kit.files.has(path)),
  );
  return [
    ...new Set([...exercises.map(({ file }) => file), `${folder}/answers.md`, ...own]),
  ].sort();
}

/**
 * What the student should know about that zip.
 * @param {Work} work
 * @param {Lab} lab
 */
export function remarksOn(work, lab) {
  const packed = filesToHandIn(work, lab);
  const remarks = [...work.edits().keys()]
    .filter(
      path => path.startsWith(`${lab.folder}/`) && !packed.includes(path) && !isSetAside(path),
    )
    .map(path =>
      work.kit.files.has(path)
        ? `The grader will ignore your edit of ${path}.`
        : `The grader will not get your file ${path}.`,
    );
  const answers = `${lab.folder}/answers.md`;
  const questions = work.kit.text(answers).split('\n');
  const answered = work
    .text(answers)
    .split('\n')
    .some(line => !questions.includes(line) && !/^\W*#/.test(line) && /[\p{L}\p{N}]/u.test(line));
  return answered ? remarks : [...remarks, `${answers} has no answers in it.`];
}

/**
 * @param {Work} work
 * @param {string[]} paths
 */
export function zipOf(work, paths) {
  const entries = paths.map(path => [path, work.read(path)]);
  return /** @type {Bytes} */ (zipSync(Object.fromEntries(entries)));
}

/**
 * fflate checks no sums. A gzip ends with the sum that a zip's directory has for the same bytes.
 * @param {Bytes} zip
 * @param {Uint8Array[]} contents
 */
function isWhole(zip, contents) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const sums = new Set();
  for (
    let at = zip.indexOf(0x50);
    at >= 0 && at + 20 <= zip.length;
    at = zip.indexOf(0x50, at + 1)
  ) {
    if (view.getUint32(at, true) === 0x02014b50) sums.add(view.getUint32(at + 16, true));
  }
  return contents.every(bytes =>
    sums.has(new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true)),
  );
}

/** @param {Bytes} zip */
function entriesOf(zip) {
  let total = 0;
  let entries = {};
  try {
    entries = unzipSync(zip, {
      filter({ name, originalSize }) {
        total += originalSize;
        return total <= MOST_BYTES && !LITTER.test(name.replaceAll('\\', '/'));
      },
    });
  } catch {
    throw new Error('it is not a zip, or it is damaged');
  }
  if (total > MOST_BYTES) throw new Error(`it unpacks to more than ${MOST_BYTES / 1e6} MB`);
  if (!isWhole(zip, Object.values(entries))) throw new Error('it is damaged');
  return /** @type {[string, Bytes][]} */ (Object.entries(entries));
}

/**
 * The work in a zip, by path. It throws if any of that has no place in this kit.
 * @param {import('./kit.js').Kit} kit
 * @param {Bytes} zip
 * @returns {Files}
 */
export function readSubmission(kit, zip) {
  const entries = entriesOf(zip);
  const names = entries.map(([name]) => name.replaceAll('\\', '/'));

  // A zip that was unpacked and packed again has its files inside one more folder.
  const wrapper = names
    .map(name => /^(.*?\/)??(?:common|project|handouts|lab\d\d_\w+)\//.exec(name))
    .find(Boolean);
  if (!wrapper)
    throw new Error(
      'it holds no work for this course. Choose a zip from Hand in or from `make submit`',
    );
  const top = wrapper[1] ?? '';
  const paths = names.map(name => (name.startsWith(top) ? name.slice(top.length) : name));
  if (paths.includes('Makefile'))
    throw new Error('it is a whole kit. Run `make submit` there, and open that zip');

  const later = paths
    .map(path => /^lab(\d\d)_\w+\//.exec(path))
    .find(found => found && !kit.labOf(found[0]));
  if (later)
    throw new Error(`it is the work of lab ${Number(later[1])}, which this kit does not have`);
  const stray = paths.find(
    path =>
      path.split('/').some(part => ['', '.', '..'].includes(part)) ||
      !kit.isEditable(path) ||
      (path.includes('/') && !kit.labOf(path.replace(/(\.older|\.new)+$/, ''))),
  );
  if (stray) throw new Error(`it holds ${stray}, which is not a file that students hand in`);
  return new Map(paths.map((path, i) => [path, entries[i][1]]));
}
