// Files are bytes. These read them as text.

/** @param {string} text */
export const encode = text => /** @type {Bytes} */ (new TextEncoder().encode(text));

/**
 * Without a byte-order mark, and with one kind of line end.
 * @param {Uint8Array} bytes
 */
export const decode = bytes => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

/** @param {Uint8Array} bytes */
export const isText = bytes => !bytes.includes(0);

/**
 * An editor may have changed the line ends, and nothing else.
 * @param {Uint8Array | null | undefined} a
 * @param {Uint8Array | null | undefined} b
 */
export function same(a, b) {
  if (!a || !b) return false;
  if (a.length === b.length && a.every((byte, i) => byte === b[i])) return true;
  return isText(a) && isText(b) && decode(a) === decode(b) && !decode(a).includes('\uFFFD');
}

/** @param {string} path */
export const nameOf = path => path.slice(path.lastIndexOf('/') + 1);

/** @param {string} path */
export const folderOf = path => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

/** @param {unknown} error */
export const reasonOf = error =>
  error instanceof Error ? error.message || error.name : String(error);
