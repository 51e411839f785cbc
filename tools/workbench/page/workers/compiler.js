// The worker in which the compiler runs. build/compiler.js is its other end.

import { Maker } from '../build/maker.js';
import { startToolchain } from '../build/toolchain.js';
import { unpack } from '../kit/kit.js';
import { reasonOf } from '../text.js';

/** @type {Maker} */
let maker;

/** @param {any} request */
async function answer(request) {
  if (request.program) return maker.build(request.program, request.edits);
  if (request.warmUp) return maker.warmUp();
  const files = new Map([...request.sources, ...unpack(request.parts)]);
  await startToolchain(request.compiler, files);
  maker = new Maker(files);
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  queue = queue
    .then(() => answer(data))
    .then(
      result => postMessage({ result }),
      error => postMessage({ error: reasonOf(error) }),
    );
};
