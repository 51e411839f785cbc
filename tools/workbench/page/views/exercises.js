// The list of a lab's exercises, and the chosen one's verdict and hints.

import { byId, element, preferences } from './dom.js';
import { showPanel } from './results.js';

const HINTS = 3;
const WORDS = {
  passed: 'passes',
  failed: 'fails',
  open: 'is optional, and not begun',
  'not run': 'was not run',
  broken: 'does not compile',
  unknown: 'is not checked yet',
};

/**
 * A ring that fills as parts hold.
 * @param {keyof WORDS} state
 * @param {number} share
 */
function badge(state, share = 0) {
  const made = element('span', { className: 'state', role: 'img', ariaLabel: WORDS[state] });
  made.dataset.state = state;
  made.style.setProperty('--held', `${100 * share}%`);
  return made;
}

/** @param {Verdict | undefined} verdict */
function badgeOf(verdict) {
  const parts = verdict?.lines.filter(line => /^ +\[(ok| {2})\]/.test(line)) ?? [];
  return badge(
    verdict?.state ?? 'unknown',
    parts.filter(line => /^ +\[ok/.test(line)).length / (parts.length || 1),
  );
}

/**
 * The runner's line about exercises that must be mended first, with a button for each.
 * @param {string} text
 * @param {(id: string) => void} goTo
 */
function needsLine(text, goTo) {
  const pieces = text
    .split(/(\d+\.\d+)/)
    .map((piece, i) =>
      i % 2 === 0
        ? piece
        : element('button', { className: 'needed', onclick: () => goTo(piece) }, piece),
    );
  return element('p', { className: 'line' }, element('span', {}, ...pieces));
}

/**
 * One of the lines that the runner prints under an exercise's name.
 * @param {string} line
 * @param {Files} pictures
 * @param {(id: string) => void} goTo
 */
function shownLine(line, pictures, goTo) {
  const [, mark, text] = /^ *(\[ok\] |\[ {2}\] |\| ?)?(.*)/s.exec(line) ?? [];
  if (mark?.startsWith('|')) return [element('p', { className: 'printed' }, text)];
  if (text.startsWith('A tip')) return [element('p', { className: 'tip' }, text)];
  if (text.startsWith('It needs exercise')) return [needsLine(text, goTo)];
  if (text.includes('`make carry`'))
    return [
      element(
        'p',
        { className: 'tip' },
        text.replace('bring yours with `make carry`', 'open the zip that you handed in'),
      ),
    ];
  const [path, picture] = [...pictures].find(([name]) => text.includes(name)) ?? [];
  const shown = element(
    'p',
    { className: 'line' },
    ...(mark ? [badge(mark === '[ok] ' ? 'passed' : 'failed')] : []),
    element('span', {}, path ? text.replace(path, 'the picture below') : text),
  );
  if (!picture) return [shown];
  const src = URL.createObjectURL(new Blob([picture], { type: 'image/png' }));
  const alt = 'The expected picture, yours, and in yellow where they differ';
  return [
    shown,
    element(
      'figure',
      {},
      element('img', { src, alt, onload: () => URL.revokeObjectURL(src) }),
      element(
        'figcaption',
        {},
        ...['Expected', 'Yours', 'Where they differ'].map(word => element('span', {}, word)),
      ),
    ),
  ];
}

export class ExercisesView {
  /** @type {Exercise | undefined} */
  chosen;
  /** @type {Exercise[]} */
  #exercises = [];
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /**
   * Those that are being checked again.
   * @type {Set<string>}
   */
  #stale = new Set();
  /** @type {Map<string, string[]>} */
  #hints = new Map();
  #checks;
  #onClick;

  /**
   * @param {import('../run/checks.js').Checks} checks
   * @param {(id: string) => void} onClick
   */
  constructor(checks, onClick) {
    this.#checks = checks;
    this.#onClick = onClick;
    byId('hint').onclick = () => this.#showHints(1);
  }

  /** @param {Lab} lab */
  showLab({ exercises }) {
    this.#exercises = exercises;
    byId('exercises-heading').hidden = exercises.length === 0;
    byId('exercises').replaceChildren(...exercises.map(exercise => this.#row(exercise)));
    this.choose(undefined);
  }

  /** @param {Exercise | undefined} exercise */
  choose(exercise) {
    this.chosen = exercise;
    this.#drawList();
    this.#drawVerdict();
    this.#showHints(0);
  }

  /** @param {string[]} ids */
  checking(ids) {
    this.#stale = new Set(ids);
    this.#drawList();
    byId('verdict').classList.toggle('stale', Boolean(this.chosen));
  }

  /**
   * @param {string} id
   * @param {Verdict} verdict
   */
  take(id, verdict) {
    this.#verdicts.set(id, verdict);
    this.#stale.delete(id);
    this.#drawList();
    if (id === this.chosen?.id) this.#drawVerdict();
  }

  /** Such as "3 of 6 pass", of the required exercises. */
  score() {
    const required = this.#exercises.filter(({ optional }) => !optional);
    const passed = required.filter(({ id }) => this.#verdicts.get(id)?.state === 'passed');
    if (required.every(({ id }) => !this.#verdicts.has(id))) return 'not checked yet';
    return `${passed.length} of ${required.length} pass`;
  }

  /** @param {Exercise} exercise */
  #row(exercise) {
    const { id, title, optional } = exercise;
    const label = element('span', {}, element('b', {}, id), ` ${title} `);
    if (optional) label.append(element('span', { className: 'quiet' }, 'optional'));
    const onclick = () => this.#onClick(id);
    return element('li', {}, element('button', { value: id, onclick }, badge('unknown'), label));
  }

  /** The buttons stay, so that a verdict which comes in the middle of a click does not spoil it. */
  #drawList() {
    byId('score').textContent = this.score();
    for (const button of byId('exercises').querySelectorAll('button')) {
      button.ariaCurrent = String(button.value === this.chosen?.id);
      button.classList.toggle('stale', this.#stale.has(button.value));
      button.firstChild?.replaceWith(badgeOf(this.#verdicts.get(button.value)));
    }
  }

  #drawVerdict() {
    const panel = byId('verdict');
    byId('hint').hidden = !this.chosen;
    panel.classList.toggle('stale', this.#stale.has(this.chosen?.id ?? ''));
    if (!this.chosen) {
      panel.replaceChildren(
        element('p', { className: 'quiet' }, 'There are no exercises to check here.'),
      );
      return;
    }
    const { id, title } = this.chosen;
    const verdict = this.#verdicts.get(id);
    const [headline = '', ...lines] = verdict?.lines ?? [];
    const remark = headline.slice(headline.indexOf(title) + title.length + 2);
    const hints = this.#hints.get(id) ?? [];
    const isDone = verdict?.state === 'passed';
    panel.replaceChildren(
      element('h2', {}, badgeOf(verdict), `Exercise ${id} ${WORDS[verdict?.state ?? 'unknown']}`),
      ...[remark, ...lines]
        .filter(Boolean)
        .flatMap(line => shownLine(line, verdict?.pictures ?? new Map(), this.#onClick)),
      ...(isDone ? [] : hints).map(hint => element('p', { className: 'hint' }, hint)),
    );
    byId('hint').hidden = isDone;
    byId('hint').textContent = hints.length > 0 ? 'Next hint' : 'Hint';
    byId('hint').ariaDisabled = String(hints.length === HINTS);
    if (hints.length === HINTS) byId('hint').textContent = 'No more hints';
  }

  /**
   * Those that the student has asked for before, and `more`.
   * @param {number} more
   */
  async #showHints(more) {
    const id = this.chosen?.id;
    const count =
      Math.max(Number(preferences.get(`hints ${id}`)), this.#hints.get(id ?? '')?.length ?? 0) +
      more;
    if (!id || count === 0) return;
    preferences.set(`hints ${id}`, String(Math.min(count, HINTS)));
    this.#hints.set(id, await this.#checks.hints(id, count));
    this.#drawVerdict();
    if (!more) return;
    showPanel('verdict');
    byId('verdict').lastElementChild?.scrollIntoView({ block: 'nearest' });
  }
}
