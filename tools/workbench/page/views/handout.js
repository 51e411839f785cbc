// The handout's pane. Its commands get buttons that do the same here.

import { all, byId, element, preferences } from './dom.js';

const STYLE = `
  header, .skip, .neighbours { display: none; }
  body { font-size: 15px; }
  h1 { margin-top: 0.2em; font-size: 1.7em; }
  h2, h3 { scroll-margin-top: 0.6em; }
  * { scrollbar-width: thin; }
  pre code { font-size: 0.8em; }
  .here { display: block; min-height: 26px; margin: -0.5em 0 1em auto; padding: 0 0.9em; border: 0; border-radius: 13px;
          background: var(--panel); color: var(--blue); font: bold 0.85em Lato, system-ui; cursor: pointer; }`;
const NOTE =
  'Here you need no make: saving builds, runs and checks. A small lab leaves out its graphs, and Enlarge shows them. The ? at the top right tells the rest.';

/**
 * The name under which it is remembered how far a page was read.
 * @param {Document} page
 */
const placeIn = page => `place in ${page.location.pathname}`;

/**
 * Each exercise's line of facts names two commands, for which the page has buttons.
 * @param {Document} page
 */
function dropMakeCommands(page) {
  for (const code of page.querySelectorAll('p > code')) {
    const before = code.previousSibling;
    if (
      !/^make (check|hint) EX=/.test(code.textContent ?? '') ||
      !/·\s$/.test(before?.textContent ?? '')
    )
      continue;
    if (before) before.textContent = before.textContent?.replace(/\s·\s$/, '') ?? '';
    code.remove();
  }
}

export class Handout {
  #frame = byId('handout', HTMLIFrameElement);
  #page = '';
  #section = ''; // To go to once the page has loaded.
  /**
   * What would run a line of a shell, if anything.
   * @type {(line: string) => (() => void) | null}
   */
  runnerOf = () => null;

  constructor() {
    this.#frame.onload = () => this.#adapt();
    for (const button of all('#pages button'))
      button.onclick = () => this.#go(button.dataset.page || this.#page);
  }

  /** @param {string} page */
  show(page) {
    this.#page = page;
    this.#go(page);
  }

  /** @param {string} id */
  showExercise(id) {
    // Going to a fragment would take the keyboard from the editor.
    this.#section = `exercise-${id}`;
    const page = this.#frame.contentDocument;
    if (page?.location.pathname.endsWith(`/${this.#page}`)) this.#scroll(page);
    else this.#go(this.#page);
  }

  /** @param {Document} page */
  #scroll(page) {
    const target = page.getElementById(this.#section || page.location.hash.slice(1));
    if (target) target.scrollIntoView();
    else page.defaultView?.scrollTo(0, Number(preferences.get(placeIn(page))));
    if (page.readyState === 'complete') this.#section = '';
  }

  /** @param {string} address */
  #go(address) {
    this.#frame.contentWindow?.location.replace(new URL(`handouts/${address}`, location.href));
  }

  #adapt() {
    const page = this.#frame.contentDocument;
    if (!page?.querySelector('main')) return;
    const name = page.location.pathname.split('/').pop();
    for (const button of all('#pages button'))
      button.ariaPressed = String((button.dataset.page || this.#page) === name);
    page.head.append(element('style', {}, STYLE));
    if (name === this.#page)
      page.querySelector('h1 + p')?.after(element('p', { className: 'answer' }, NOTE));
    for (const link of page.links) {
      if (link.origin !== location.origin) link.target = '_blank';
    }
    // Clips are too large to keep for working offline. Their stills stay.
    page.addEventListener(
      'error',
      ({ target }) => {
        /** @type {Element} */ (target).closest('.view')?.classList.remove('playing');
      },
      { capture: true },
    );
    for (const block of page.querySelectorAll('pre.sh')) {
      const line = block.textContent?.split('\n').find(each => this.runnerOf(each));
      const onclick = line && this.runnerOf(line);
      if (onclick)
        (block.closest('.session') ?? block).after(
          element('button', { className: 'here', onclick }, 'Run it here'),
        );
    }
    dropMakeCommands(page);
    this.#scroll(page);
    const place = placeIn(page);
    page.addEventListener('scrollend', () =>
      preferences.set(place, String(page.defaultView?.scrollY)),
    );

    // The page's keys work in the frame too.
    page.addEventListener('keydown', event => {
      if (!dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    });
  }
}
