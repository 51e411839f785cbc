// The browser's database: one for each course, with the files of each week's kit side by side.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  #database;

  /**
   * If the browser refuses, every method fails.
   * @param {string} course
   */
  constructor(course) {
    this.#database = (async () => {
      const request = indexedDB.open(`inbetween ${course}`, 1);
      request.onupgradeneeded = () =>
        request.result.createObjectStore('files', { keyPath: ['week', 'path'] });
      return resultOf(request);
    })();
  }

  /** @returns {Promise<Kept[]>} */
  async all() {
    return resultOf((await this.#database).transaction('files').objectStore('files').getAll());
  }

  /**
   * Makes all of the changes, or none.
   * @param {(files: IDBObjectStore) => void} makeChanges
   */
  async change(makeChanges) {
    const transaction = (await this.#database).transaction('files', 'readwrite');
    makeChanges(transaction.objectStore('files'));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
