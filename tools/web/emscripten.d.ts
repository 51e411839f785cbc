// What the page's scripts use of Emscripten's, and of page.c.

interface LabState {
  scene: string;
  settings: string[];
  inputs: string[];
  time: number;
  paused: boolean;
  unsaved: boolean;
  hasFiles: boolean;
  opensFiles: boolean;
  theme: string;
  chosen: number;
}

interface LabModule {
  canvas: HTMLCanvasElement;
  arguments: string[];
  print(line: string): void;
  printErr(line: string): void;
  preRun: (() => void)[];
  postRun: (() => void)[];
  onAbort(): void;
  ccall(name: 'page_state', returns: 'string'): string;
  ccall(name: 'page_say', returns: null, types: ['string'], values: [string]): void;
  ccall(name: 'page_open', returns: 'boolean', types: ['string'], values: [string]): boolean;
  _screen_set_touch(pixelsPerCssPixel: number): void;
  _page_set_full_screen(full: boolean): void;
}

declare const FS: {
  chdir(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
};
declare const Browser: { setCanvasSize(width: number, height: number): void };
declare function _glutPostRedisplay(): void;
