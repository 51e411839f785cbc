// What is chosen (a lab, an exercise, a program), and what the student's actions do about it.

import { lineOf, wordsOf } from './command.js';
import { Checks } from './run/checks.js';
import { RunningLab } from './run/lab.js';
import { Session } from './session.js';
import { reasonOf } from './text.js';
import { handIn, openFiles } from './transfers.js';
import { byId, preferences } from './views/dom.js';
import { Editor } from './views/editor.js';
import { ExercisesView } from './views/exercises.js';
import { FilesView } from './views/files.js';
import { showStatus } from './views/messages.js';
import { showPanel, showProblems } from './views/results.js';
import { connectStage, stage } from './views/stage.js';

/** @param {string} path */
const isPlain = path => /\/(plain|first)\.c$/.test(path);

export class Bench {
  #plain = false;
  #options = byId('options', HTMLInputElement);
  /**
   * As they were at the last restart.
   * @type {string[]}
   */
  #words = [];
  #handout;
  #running;
  #editor;
  #files;
  #exercises;

  /**
   * @param {import('./kit/work.js').Work} work
   * @param {import('./build/compiler.js').Compiler} compiler
   * @param {import('./views/handout.js').Handout} handout
   * @param {Lab} lab
   */
  constructor(work, compiler, handout, lab) {
    this.work = work;
    this.lab = lab;
    this.checks = new Checks(work.kit, compiler);
    this.#handout = handout;
    this.#running = new RunningLab(work, stage);
    this.#editor = new Editor(work);
    this.#files = new FilesView(work, this.#editor, lab);
    this.#exercises = new ExercisesView(this.checks, id => this.goToExercise(id));
    this.session = new Session(work, compiler, this.checks, this.#running, {
      status: showStatus,
      diagnostics: diagnostics => this.#showDiagnostics(diagnostics),
      checking: ids => this.#exercises.checking(ids),
      verdict: (id, verdict) => this.#exercises.take(id, verdict),
    });
    connectStage(this.#running);
  }

  get #program() {
    return this.#plain ? this.lab.plain : this.lab.explorer;
  }

  /**
   * It opens at the exercise that the student was last at.
   * @param {Lab} lab
   */
  showLab(lab) {
    this.lab = lab;
    this.#running.close();
    this.#setOptions('');
    this.#files.showLab(lab);
    this.#exercises.showLab(lab);
    const exercise =
      lab.exercises.find(({ id }) => id === preferences.get(`exercise in ${lab.folder}`)) ??
      lab.exercises[0];
    if (exercise) this.#openExercise(exercise);
    this.#choosePlain(isPlain(this.#editor.path));
    byId('hand-in', HTMLButtonElement).disabled = byId('new-file', HTMLButtonElement).disabled =
      !lab.explorer;
  }

  /** @param {string} line */
  #setOptions(line) {
    this.#options.value = line;
    this.#words = wordsOf(line);
  }

  /** @param {boolean} plain */
  #choosePlain(plain) {
    if (plain !== this.#plain) this.#running.close();
    this.#plain = plain;
    const { explorer, folder } = this.lab;
    Object.assign(byId('explorer'), {
      hidden: !explorer,
      ariaPressed: String(!plain),
      textContent: folder === 'project' ? 'Film' : 'Explorer',
    });
    Object.assign(byId('plain'), {
      hidden: !this.lab.plain,
      ariaPressed: String(plain),
      textContent: explorer ? 'plain.c' : 'first.c',
    });
    this.#options.hidden = plain;
    byId('window-title').hidden = !plain;
  }

  /** @param {Exercise} exercise */
  #chooseExercise(exercise) {
    if (exercise !== this.#exercises.chosen) this.#exercises.choose(exercise);
    preferences.set(`exercise in ${this.lab.folder}`, exercise.id);
  }

  /**
   * The cursor goes to its TODO, or else to its heading.
   * @param {Exercise} exercise
   */
  #openExercise(exercise) {
    this.#chooseExercise(exercise);
    this.#files.open(exercise.file);
    const lines = this.work.text(exercise.file).split('\n');
    /** @param {string} word */
    const lineWith = word =>
      lines.findIndex(line => line.match(`${word} (\\d+\\.\\d+)`)?.[1] === exercise.id) + 1;
    const heading = lineWith('// Exercise'),
      line = lineWith('TODO') || heading || 1;
    this.#editor.goTo(line, lines[line - 1].search(/\S/) + 1, Math.max(heading, line - 12));
  }

  /**
   * One of another lab takes the student there.
   * @param {string} id
   */
  goToExercise(id) {
    const exercise = this.lab.exercises.find(each => each.id === id);
    if (!exercise) {
      const lab = this.work.kit.labs.find(({ exercises }) =>
        exercises.some(each => each.id === id),
      );
      if (!lab) return;
      preferences.set(`exercise in ${lab.folder}`, id);
      location.hash = lab.folder;
      return;
    }
    this.#openExercise(exercise);
    this.#editor.focus();
    this.#handout.showExercise(exercise.id);
    showPanel('verdict');
    if (isPlain(exercise.file) !== this.#plain) this.showProgram(isPlain(exercise.file));
  }

  /** @param {Diagnostic[]} diagnostics */
  #showDiagnostics(diagnostics) {
    this.#editor.mark(diagnostics);
    showProblems(diagnostics, ({ path, line, column }) => {
      if (!this.work.read(path)) return;
      this.#files.open(path);
      this.#editor.goTo(line, column);
      this.#editor.focus();
    });
  }

  /** The chosen exercise is checked first, and the slow check of the plain program last. */
  async run() {
    const { chosen } = this.#exercises;
    /** @param {Exercise} exercise */
    const turn = exercise => (exercise === chosen ? -1 : Number(isPlain(exercise.file)));
    const ids = this.lab.exercises.toSorted((a, b) => turn(a) - turn(b)).map(({ id }) => id);
    try {
      await this.session.run(this.#program, this.#plain ? [] : this.#words, ids);
    } catch (error) {
      showStatus(`The compiler could not run: ${reasonOf(error)}. Reload the page`, 'failed');
    }
  }

  /** The exercise under the cursor becomes the chosen one. */
  save() {
    const { path } = this.#editor;
    const here = this.lab.exercises.filter(({ file }) => file === path);
    const above = [...this.#editor.textBeforeCursor().matchAll(/\/\/ Exercise (\d+\.\d+)/g)].at(
      -1,
    )?.[1];
    const exercise = here.find(({ id }) => id === above) ?? here[0];
    if (exercise) this.#chooseExercise(exercise);
    if (exercise && isPlain(path)) this.#choosePlain(true);
    return this.run();
  }

  /** @param {boolean} plain */
  showProgram(plain) {
    this.#choosePlain(plain);
    return this.run();
  }

  /**
   * From the beginning.
   * @param {string} options
   * @param {boolean} plain
   */
  restart(options = this.#options.value, plain = this.#plain) {
    this.#setOptions(options);
    this.#choosePlain(plain);
    this.#running.forget(this.#program);
    return this.run();
  }

  /**
   * Gives the lab that a zip was of. Loose files go to the explorer, as on its command line.
   * @param {File[]} files
   */
  async open(files) {
    const paths = await openFiles(this.work, this.lab, files);
    const loose = paths.filter(path => files.some(({ name }) => name === path));
    const hasGltf = loose.some(name => /\.gltf$/i.test(name)); // It finds the others by itself.
    const opened = loose.filter(name => !hasGltf || /\.(gltf|path|meta)$/i.test(name));
    const labs = paths.map(path => this.work.kit.labOf(path)).filter(Boolean);
    if (labs.length > 0 && !labs.includes(this.lab)) return labs[0];
    if (opened.length > 0 && this.lab.explorer) {
      this.restart(
        lineOf(opened.map(name => (/\.meta$/i.test(name) ? `--meta=${name}` : `./${name}`))),
        false,
      );
    } else if (paths.length > 0) {
      this.run();
    }
    return undefined;
  }

  /** The zip does not wait for the checks, so what they last said may be out of date. */
  handIn() {
    const score =
      this.lab.exercises.length > 0 ? `At the last save: ${this.#exercises.score()}.` : '';
    handIn(this.work, this.lab, score);
  }
}
