// What publish.py and recipe.py tell the page, and the modules that Emscripten writes.

type Bytes = Uint8Array<ArrayBuffer>;
type Files = Map<string, Bytes>;

interface Exercise {
  id: string;
  title: string;
  file: string;
  optional: boolean;
}

/** Handout 0 and the film count as labs. Programs have the names that make gives them. */
interface Lab {
  folder: string;
  title: string;
  handout: string;
  explorer: string;
  plain: string;
  exercises: Exercise[];
}

interface Pack {
  url: string;
  size: number;
}

interface Manifest {
  course: string;
  week: number; // 0 if the kit has every lab.
  first: string; // The folder of the lab that it opens with.
  labs: Lab[];
  packs: { sources: Pack; parts: Pack; compiler: Pack };
  others: string[]; // The rest of the site's files.
}

interface Unit {
  source: string;
  flags: string[];
  includes: string[];
}

interface Recipe {
  units: Record<string, Unit>;
  links: Record<string, { objects: string[]; archived: string[] }>;
  libraries: string[];
  imports: string[];
}

/** With no module, the log says why. */
interface Built {
  module: WebAssembly.Module | null;
  log: string;
  digest?: string;
}

/** A file of the student's, with the kit's text that it started from. */
interface Kept {
  week: number;
  path: string;
  bytes: Bytes;
  base: Bytes | null;
  stamp: string;
}

interface Diagnostic {
  path: string;
  line: number; // 0 if it has no place.
  column: number;
  severity: 'error' | 'warning';
  message: string;
  details: string;
}

interface Verdict {
  state: 'passed' | 'failed' | 'open' | 'not run' | 'broken';
  lines: string[]; // As `make check` prints them.
  pictures: Files;
}

declare module 'emscripten-runtime' {
  export default function create(settings: object): Promise<any>;
}
declare module 'emscripten-runner' {
  export default function create(settings: object): Promise<any>;
}
