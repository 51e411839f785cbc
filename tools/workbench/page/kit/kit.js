// The kit as it was handed out.

import { unzipSync } from 'fflate';
import { decode } from '../text.js';

/**
 * @param {Bytes} zip
 * @returns {Files}
 */
export const unpack = zip => /** @type {Files} */ (new Map(Object.entries(unzipSync(zip))));

/**
 * A copy that was put aside, which is neither built, carried nor handed in.
 * @param {string} path
 */
export const isSetAside = path => /\.(older|new)$/.test(path);

/** @param {string} path */
export const isOfFilm = path =>
  path.startsWith('project/') && !/^project\/(answers\.md|Makefile)$/.test(path);

export class Kit {
  /**
   * @param {Manifest} manifest
   * @param {Bytes} sources
   */
  constructor(manifest, sources) {
    this.week = manifest.week;
    this.labs = manifest.labs;
    this.exercises = manifest.labs.flatMap(lab => lab.exercises);
    this.files = unpack(sources);
  }

  /** @param {string} path */
  text(path) {
    return decode(this.files.get(path) ?? new Uint8Array());
  }

  /**
   * An address from which one of the page's workers starts.
   * @param {string} name
   */
  script(name) {
    return URL.createObjectURL(
      new Blob([this.text(`workbench/${name}.js`)], { type: 'text/javascript' }),
    );
  }

  /** @param {string} path */
  exercisesIn(path) {
    return this.exercises.filter(exercise => exercise.file === path);
  }

  /**
   * The lab whose folder or exercises hold the file.
   * @param {string} path
   */
  labOf(path) {
    return this.labs.find(
      lab =>
        path.startsWith(`${lab.folder}/`) || lab.exercises.some(exercise => exercise.file === path),
    );
  }

  /**
   * Whether it came with the file's exercises solved.
   * @param {string} path
   */
  isSolved(path) {
    return this.exercisesIn(path).length > 0 && !/TODO \d+\.\d/.test(this.text(path));
  }

  /**
   * A lab's data is compiled in, and the library is not the student's to change.
   * @param {string} path
   */
  isEditable(path) {
    if (!this.files.has(path)) return true;
    return Boolean(this.labOf(path)) && !/^lab[^/]*\/data\//.test(path);
  }
}
