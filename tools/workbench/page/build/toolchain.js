// clang and wasm-ld, as functions from files to a file.

import { Exit, runLLVM } from '@yowasp/clang';
import { encode } from '../text.js';

/** @typedef {import('@yowasp/clang').Tree} Tree */

/**
 * The package fetches its modules by name, and esbuild sends those calls here. The site has the large
 * one compressed, and none of the package's headers and libraries, which are for another system.
 * @param {Bytes} compiler
 * @param {Files} parts
 */
export async function startToolchain(compiler, parts) {
  /** @param {URL} url */
  async function fetchPart(url) {
    const name = url.pathname.slice(1);
    const headers = { 'content-type': 'application/wasm' };
    if (name !== 'llvm.core.wasm') return new Response(parts.get(name) ?? '', { headers });
    return new Response(
      new Blob([compiler]).stream().pipeThrough(new DecompressionStream('gzip')),
      { headers },
    );
  }
  Object.assign(self, { fetchPart });
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/** @param {Iterable<[string, Bytes]>} files */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, bytes] of files) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) folder = /** @type {Tree} */ (folder[name] ??= {});
    folder[names[names.length - 1]] = bytes;
  }
  return root;
}

/**
 * The result comes by standard output, because the package copies a whole file at each write to it.
 * @param {string[]} command
 * @param {Iterable<[string, Bytes]>} files
 * @returns {Promise<{ bytes: Bytes | null, log: string }>}
 */
export async function runTool(command, files) {
  /** @type {Bytes[]} */
  const output = [];
  /** @type {Bytes[]} */
  const messages = [];
  let ending = '';
  let succeeded = true;
  try {
    await runLLVM([...command, '-o', '-'], treeOf(files), {
      decodeASCII: false,
      stdout: bytes => bytes && output.push(bytes.slice()),
      stderr: bytes => bytes && messages.push(bytes.slice()),
    });
  } catch (error) {
    succeeded = false;
    if (!(error instanceof Exit))
      ending = `error: ${command[0]} could not cope with this code (${error})\n`;
  }
  const log = (await new Blob(messages).text()) + ending;
  return { bytes: succeeded ? new Uint8Array(await new Blob(output).arrayBuffer()) : null, log };
}

/**
 * The package's file system passes over `..` in a path. clang's own overlay resolves it first.
 * @param {string[]} words
 * @param {[string, Bytes][]} files
 */
export function runClang(words, files) {
  const folders = new Set(
    files.filter(([path]) => path.includes('/')).map(([path]) => `/${path.split('/')[0]}`),
  );
  const roots = [...folders].map(name => ({
    type: 'directory-remap',
    name,
    'external-contents': name,
  }));
  const overlay = encode(JSON.stringify({ version: 0, 'use-external-names': false, roots }));
  return runTool(
    ['clang', '-ivfsoverlay', '/overlay.json', ...words],
    [...files, ['overlay.json', overlay]],
  );
}
