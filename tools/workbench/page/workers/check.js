// The worker in which one part of a check runs. It tells of each step, since it may never end.

import { Ending, explain } from '../run/crash.js';
import { Program } from '../run/program.js';
import { encode } from '../text.js';

const SHOWN_BYTES = 2000; // More than the runner shows.

self.onmessage = async ({ data: { module, name, argument, files, outputBytes } }) => {
  let printed = 0;
  const program = await Program.load(module, {
    name,
    files,
    followed: argument,
    onSave: (path, bytes) => postMessage({ path, bytes }),
    onPrint(bytes) {
      if (printed < SHOWN_BYTES) postMessage({ output: bytes.slice(0, SHOWN_BYTES) });
      printed += bytes.length;
      if (printed > outputBytes) throw new Error('too much output');
    },
  });
  postMessage({ started: true });
  try {
    program.runtime.callMain([argument]);
    postMessage({ ending: Ending.BY_ITSELF });
  } catch (error) {
    const { ending, where, cause, report } = explain(error);
    const said = ending === Ending.ABORTED ? [cause, where] : [where, report];
    if (printed > outputBytes) postMessage({ ending: Ending.TOO_LOUD });
    else postMessage({ ending, last: encode(said.filter(Boolean).join('\n')) });
  }
};
