// Brings work into a newer kit, by the rules of tools/carry.sh, which a browser cannot run.

import { merge } from 'node-diff3';
import { decode, encode, isText, same } from '../text.js';
import { isOfFilm, isSetAside } from './kit.js';

/** @typedef {import('./work.js').Work} Work */

/**
 * For each path, the stamp of the older kit's text that was dealt with, and of what it became here.
 */
const CARRIED = '.carried';

/**
 * The text that the file is to have, what to say of it, and whether the kit's own must be kept.
 * @param {import('./kit.js').Kit} kit
 * @param {Kept} yours
 */
function combine(kit, { path, bytes, base }) {
  const now = kit.files.get(path);
  if (kit.isSolved(path)) {
    return {
      bytes,
      note: `: it replaces this kit's solution, which is now ${path}.new`,
      displaced: now,
    };
  }
  if (!now || same(base, now)) return { bytes, note: '' };
  if (!base || isOfFilm(path) || ![bytes, base, now].every(isText)) {
    return { bytes, note: `: it replaces this kit's, which is now ${path}.new`, displaced: now };
  }
  const [mine, before, theirs] = [bytes, base, now].map(each => decode(each).split('\n'));
  const { conflict, result } = merge(mine, before, theirs);
  if (conflict) {
    const note = `: the instructor changed it too. Make those changes in yours; see ${path}.new`;
    return { bytes, note, displaced: now };
  }
  return {
    bytes: encode(result.join('\n')),
    note: ': the instructor changed it too. It now has both your changes and those',
  };
}

/**
 * @param {Work} work
 * @param {string} path
 * @param {ReturnType<typeof combine>} taken
 */
function put(work, path, { bytes, note, displaced }) {
  if (displaced) work.write(`${path}.new`, displaced);
  work.write(path, bytes);
  return `Carried ${path}${note}.`;
}

/**
 * Those that count as work: what was changed, and all of a film if any of it was.
 * @param {Kept[]} files
 */
function workAmong(files) {
  const isChanged = (/** @type {Kept} */ { bytes, base }) => !same(bytes, base);
  const hasFilm = files.some(kept => isOfFilm(kept.path) && isChanged(kept));
  return files.filter(
    kept =>
      !kept.path.startsWith('.') &&
      !isSetAside(kept.path) &&
      (isChanged(kept) || (hasFilm && isOfFilm(kept.path))),
  );
}

/**
 * Fits the work to a new version of the same kit, and says what that took.
 * @param {Work} work
 */
export function followNewVersion(work) {
  const said = [];
  const all = work.allKept();
  const worked = workAmong(all);
  for (const kept of all) {
    const now = work.kit.files.get(kept.path);
    if (!now || same(kept.base, now)) continue;
    if (worked.includes(kept) && !same(kept.bytes, now))
      said.push(put(work, kept.path, combine(work.kit, kept)));
    else work.remove(kept.path);
  }
  return said;
}

/**
 * @param {Work} work
 * @returns {Record<string, [string, string | undefined]>}
 */
const carriedSoFar = work => JSON.parse(work.text(CARRIED) || '{}');

/**
 * What is new in the latest kit before this one: headers, own sources, then exercises.
 * @param {Work} work
 */
export function workToCarry(work) {
  const { kit } = work;
  const earlier = work.elsewhere.filter(({ week }) => week < kit.week || !kit.week);
  const latest = Math.max(...workAmong(earlier).map(({ week }) => week));
  const carried = carriedSoFar(work);
  /** @param {Kept} kept */
  function rank({ path }) {
    if (path.endsWith('.h')) return 1;
    return kit.exercisesIn(path).length > 0 ? 3 : 2;
  }
  return workAmong(earlier.filter(({ week }) => week === latest))
    .filter(({ path, stamp }) => carried[path]?.[0] !== stamp)
    .filter(({ path }) => !path.includes('/') || kit.labOf(path))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * This week's work comes as it is. Any other source must not break the kit.
 * @param {Work} work
 * @param {string} path
 */
export function needsTrial({ kit }, path) {
  if (!/\.[ch]$/.test(path)) return false;
  if (kit.isSolved(path)) return true;
  const lab = kit.labOf(path);
  return kit.week > 0 && lab?.folder !== 'project' && Number(lab?.folder.slice(3, 5)) !== kit.week;
}

/**
 * Carries one file, and says what became of it.
 * @param {Work} work
 * @param {Kept} yours
 * @param {(path: string, bytes: Bytes) => Promise<string>} objection Why the kit is better off without it.
 */
export async function carry(work, yours, objection) {
  const { path } = yours;
  const taken = combine(work.kit, yours);
  let said = '';
  let stamp;
  if (!same(yours.bytes, work.read(path)) && !same(taken.bytes, work.read(path))) {
    let why = needsTrial(work, path) ? await objection(path, taken.bytes) : '';
    if (work.isEdited(path) && work.kept(path)?.stamp !== carriedSoFar(work)[path]?.[1]) {
      why = 'you have changed it here too';
    }
    if (why) {
      said = `Kept ${path}: ${why}. The older kit's is ${work.setAside(path, yours.bytes)}.`;
    } else {
      said = put(work, path, taken);
      stamp = work.kept(path)?.stamp;
    }
  }
  await work.write(
    CARRIED,
    encode(JSON.stringify({ ...carriedSoFar(work), [path]: [yours.stamp, stamp] })),
  );
  return said;
}
