// The list of files and the editor's tabs, with making, restoring and deleting a file.

import { encode, folderOf, nameOf } from '../text.js';
import { byId, element, offerDownload, refill } from './dom.js';
import { ask } from './messages.js';

const MOST_TABS = 3;

export class FilesView {
  /** @type {string[]} */
  #tabs = [];
  /** @type {Set<string>} */
  #unfolded = new Set();
  #shown = ''; // What the list was last drawn from.
  #lab;
  #work;
  #editor;

  /**
   * @param {import('../kit/work.js').Work} work
   * @param {import('./editor.js').Editor} editor
   * @param {Lab} lab
   */
  constructor(work, editor, lab) {
    this.#work = work;
    this.#editor = editor;
    this.#lab = lab;
    work.listeners.push(() => this.#draw());
    byId('new-file').onclick = () => this.#create();
    byId('discard').onclick = () => this.#discard();
    byId('download-file').onclick = () =>
      offerDownload(nameOf(editor.path), work.read(editor.path) ?? encode(''));
  }

  /** @param {Lab} lab */
  showLab(lab) {
    this.#lab = lab;
    this.#tabs = [];
    this.open(this.#mainFiles()[0]);
  }

  /** @param {string} path */
  open(path) {
    if (!this.#tabs.includes(path)) this.#tabs = [...this.#tabs, path].slice(-MOST_TABS);
    this.#editor.open(path);
    this.#draw();
  }

  /** Those that the student is meant to write, and any that they have changed, added or saved. */
  #mainFiles() {
    const { folder, exercises } = this.#lab;
    const own = [...this.#work.edits().keys()]
      .sort()
      .filter(
        path =>
          !path.includes('/') ||
          this.#work.kit.labOf(path.replace(/(\.older|\.new)+$/, '')) === this.#lab,
      );
    const given =
      exercises.length > 0
        ? [...exercises.map(({ file }) => file), `${folder}/answers.md`]
        : this.#work
            .paths()
            .filter(path => path.startsWith(`${folder}/`) && !path.endsWith('Makefile'))
            .sort((a, b) => Number(b.endsWith('.c')) - Number(a.endsWith('.c')));
    return [...new Set([...given, ...own])];
  }

  /**
   * @param {string} path
   * @param {string} label
   * @returns {HTMLElement}
   */
  #button(path, label) {
    const onclick = () => {
      this.open(path);
      this.#editor.focus();
    };
    const className = this.#work.isEdited(path) ? 'edited' : '';
    return element(
      'button',
      { value: path, title: path, className, onclick },
      element('span', {}, label),
    );
  }

  /**
   * @param {string[]} paths
   * @param {(path: string) => string} labelOf
   * @returns {HTMLElement}
   */
  #list(paths, labelOf) {
    return element(
      'ul',
      {},
      ...paths.map(path =>
        element(
          'li',
          {},
          Object.assign(this.#button(path, labelOf(path)), {
            ariaCurrent: String(path === this.#editor.path),
          }),
        ),
      ),
    );
  }

  /**
   * @param {string} folder
   * @param {string[]} allPaths
   * @returns {HTMLElement}
   */
  #tree(folder, allPaths) {
    const paths = allPaths.filter(path => path.startsWith(`${folder}/`));
    const inside = paths
      .filter(path => folderOf(path) !== folder)
      .map(path => path.slice(0, path.indexOf('/', folder.length + 1)));
    const tree = element(
      'details',
      { open: this.#unfolded.has(folder) },
      element('summary', {}, `${nameOf(folder)}/`),
      ...[...new Set(inside)].map(each => this.#tree(each, paths)),
      this.#list(
        paths.filter(path => folderOf(path) === folder),
        nameOf,
      ),
    );
    tree.ontoggle = () => (tree.open ? this.#unfolded.add(folder) : this.#unfolded.delete(folder));
    return tree;
  }

  #draw() {
    const work = this.#work;
    const { path } = this.#editor;
    const shown = [this.#lab.folder, path, ...this.#tabs, ...work.edits().keys()].join();
    if (shown === this.#shown) return;
    this.#shown = shown;

    const { folder, exercises } = this.#lab;
    const paths = work.paths().filter(each => !each.endsWith('/Makefile'));
    const folders = [...(exercises.length > 0 ? [folder] : []), 'common', 'support', 'docs'];
    refill(byId('files'), [
      this.#list(this.#mainFiles(), each =>
        each.startsWith(`${folder}/`) ? each.slice(folder.length + 1) : nameOf(each),
      ),
      ...folders.map(each => this.#tree(each, paths)),
    ]);
    refill(
      byId('open-files'),
      this.#tabs.map(each =>
        Object.assign(this.#button(each, nameOf(each)), { ariaPressed: String(each === path) }),
      ),
    );

    const isOwn = !work.kit.files.has(path);
    byId('file-note').textContent = work.kit.isEditable(path) ? folderOf(path) : 'Read only';
    byId('download-file').hidden = !isOwn;
    Object.assign(byId('discard'), {
      hidden: !work.isEdited(path),
      textContent: isOwn ? 'Delete' : 'Start afresh',
    });
  }

  async #create() {
    const { folder } = this.#lab;
    const name = element('input', { required: true, spellcheck: false, placeholder: 'helpers.c' });
    name.oninput = () => {
      const isUsable =
        /^\w[\w.+-]*\.[ch]$/.test(name.value) ||
        (folder === 'project' && /^data\/\w[\w .+-]*$/.test(name.value));
      if (!isUsable) name.setCustomValidity('Use letters, digits and _, and end with .c or .h.');
      else
        name.setCustomValidity(
          this.#work.read(`${folder}/${name.value}`) ? 'There is such a file already.' : '',
        );
    };
    const label = element(
      'label',
      {},
      `A .c or .h file in ${folder}/ is built and handed in with the rest.`,
      name,
    );
    if (!(await ask('New file', [label], { yes: 'Make it', no: 'Cancel' }))) return;
    const path = `${folder}/${name.value}`;
    this.#work.write(path, encode(path.endsWith('.h') ? '#pragma once\n' : ''));
    this.open(path);
    this.#editor.focus();
  }

  async #discard() {
    const { path } = this.#editor;
    const isOwn = !this.#work.kit.files.has(path);
    const [title, what] = isOwn
      ? ['Delete', 'This cannot be undone.']
      : [
          'Start afresh with',
          'It goes back to how it was handed out. Ctrl Z in the editor undoes that.',
        ];
    if (
      !(await ask(`${title} ${nameOf(path)}?`, [what], {
        yes: isOwn ? 'Delete' : 'Start afresh',
        no: 'Cancel',
      }))
    )
      return;
    this.#work.remove(path);
    if (isOwn) this.showLab(this.#lab);
  }
}
