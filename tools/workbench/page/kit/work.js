// The student's files, laid over the kit's. Each change is stored at once, and told to other tabs.

import { decode, same } from '../text.js';
import { isOfFilm } from './kit.js';
import { Storage } from './storage.js';

/** @typedef {import('./kit.js').Kit} Kit */

export class Work {
  /** @type {Map<string, Kept>} */
  #kept = new Map();
  /**
   * The paths whose latest text is not yet stored.
   * @type {Set<string>}
   */
  #unstored = new Set();
  /**
   * The stamps of what this tab has read or written.
   * @type {Set<string>}
   */
  #seen = new Set();
  #storage;
  #tabs;
  #failed = false;

  /** @type {((path: string) => void)[]} */
  listeners = [];
  /**
   * Told why the work is not being kept, or null once it is again.
   * @type {(error: unknown) => void}
   */
  onStorage = () => {};
  /**
   * Told of a text that another tab wrote at the same moment.
   * @type {(path: string) => void}
   */
  onClash = () => {};
  /**
   * The work in the course's other kits.
   * @type {Kept[]}
   */
  elsewhere = [];

  /**
   * @param {Kit} kit
   * @param {string} course
   */
  constructor(kit, course) {
    this.kit = kit;
    this.#storage = new Storage(course);
    this.#tabs = new BroadcastChannel(`inbetween ${course} ${kit.week}`);
    this.#tabs.onmessage = ({ data: { path, kept } }) => {
      if (!this.#unstored.has(path)) this.#take(path, kept);
    };
  }

  async load() {
    try {
      for (const kept of await this.#storage.all()) {
        if (kept.week === this.kit.week) this.#take(kept.path, kept);
        else this.elsewhere.push(kept);
      }
    } catch (error) {
      this.#failed = true;
      this.onStorage(error);
    }
  }

  /**
   * @param {string} path
   * @param {Kept | undefined} kept
   */
  #take(path, kept) {
    if (kept) {
      this.#kept.set(path, kept);
      this.#seen.add(kept.stamp);
    } else {
      this.#kept.delete(path);
    }
    for (const listener of this.listeners) listener(path);
  }

  get isStored() {
    return this.#unstored.size === 0;
  }

  /** @param {string} path */
  kept(path) {
    return this.#kept.get(path);
  }

  allKept() {
    return [...this.#kept.values()];
  }

  /** @param {string} path */
  read(path) {
    return this.#kept.get(path)?.bytes ?? this.kit.files.get(path);
  }

  /** @param {string} path */
  text(path) {
    return decode(this.read(path) ?? new Uint8Array());
  }

  /** @param {string} path */
  isEdited(path) {
    return this.#kept.has(path) && !same(this.read(path), this.kit.files.get(path));
  }

  /**
   * The files that were changed or added. A name that starts with a dot is the page's own.
   * @returns {Files}
   */
  edits() {
    const edited = this.allKept().filter(
      ({ path }) => !path.startsWith('.') && this.isEdited(path),
    );
    return new Map(edited.map(({ path, bytes }) => [path, bytes]));
  }

  paths() {
    return [...new Set([...this.kit.files.keys(), ...this.edits().keys()])].sort();
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  write(path, bytes) {
    // A film needs the parts of its example that were left as they were, in a newer kit too.
    if (isOfFilm(path) && ![...this.#kept.keys()].some(isOfFilm)) {
      for (const [other, given] of this.kit.files) {
        if (isOfFilm(other) && other !== path) this.#put(other, given);
      }
    }
    return this.#put(path, bytes);
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  #put(path, bytes) {
    const base = this.kit.files.get(path) ?? null;
    const stamp = `${Date.now()} ${Math.random()}`;
    return this.#change(path, { week: this.kit.week, path, bytes, base, stamp });
  }

  /**
   * A file of the kit's goes back to how it was handed out.
   * @param {string} path
   */
  remove(path) {
    const given = isOfFilm(path) && this.kit.files.get(path);
    return given ? this.#put(path, given) : this.#change(path, undefined);
  }

  /**
   * Keeps a text beside the file, over no other, and gives the copy's path.
   * @param {string} path
   * @param {Bytes} bytes
   */
  setAside(path, bytes) {
    let beside = `${path}.older`;
    while (this.read(beside) && !same(this.read(beside), bytes)) beside += '.older';
    this.write(beside, bytes);
    return beside;
  }

  /**
   * As write, but an edit that it replaces is set aside, and that copy's path given.
   * @param {string} path
   * @param {Bytes} bytes
   */
  replace(path, bytes) {
    const before = this.read(path);
    if (same(before, bytes)) return '';
    const beside = before && this.isEdited(path) ? this.setAside(path, before) : '';
    this.write(path, bytes);
    return beside;
  }

  /**
   * @param {string} path
   * @param {Kept | undefined} kept
   */
  async #change(path, kept) {
    this.#unstored.add(path);
    this.#take(path, kept);
    const paths = this.#failed ? [...this.#unstored] : [path];
    const changes = new Map(paths.map(each => [each, this.#kept.get(each)]));
    try {
      await this.#storage.change(files =>
        changes.forEach((change, each) => this.#store(files, each, change)),
      );
    } catch (error) {
      this.#failed = true;
      this.onStorage(error);
      return;
    }
    for (const [each, change] of changes) {
      if (this.#kept.get(each) === change) this.#unstored.delete(each);
      this.#tabs.postMessage({ path: each, kept: change });
    }
    if (this.#failed && this.isStored) {
      this.#failed = false;
      this.onStorage(null);
    }
  }

  /**
   * @param {IDBObjectStore} files
   * @param {string} path
   * @param {Kept | undefined} kept
   */
  #store(files, path, kept) {
    const key = [this.kit.week, path];
    const reading = files.get(key);
    reading.onsuccess = () => {
      /** @type {Kept | undefined} */
      const there = reading.result;
      if (
        !there ||
        this.#seen.has(there.stamp) ||
        same(there.bytes, kept?.bytes) ||
        path.startsWith('.')
      )
        return;
      this.onClash(this.setAside(path, there.bytes));
    };
    if (kept) files.put(kept);
    else files.delete(key);
  }
}
