// Small helpers for the page's elements. Text always goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!found || (kind && !(found instanceof kind)))
    throw new Error(`The page has no such element: ${id}`);
  return /** @type {T} */ (found);
}

/** @param {string} selector */
export const all = selector =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Refills a list of buttons. The keyboard stays on the one with the same value.
 * @param {HTMLElement} list
 * @param {Node[]} children
 */
export function refill(list, children) {
  const focused = document.activeElement;
  const value =
    focused instanceof HTMLButtonElement && list.contains(focused) ? focused.value : null;
  list.replaceChildren(...children);
  [...list.querySelectorAll('button')]
    .find(button => button.value === value)
    ?.focus({ preventScroll: true });
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function offerDownload(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** What the student has chosen, such as the theme. Losing these does no harm. */
export const preferences = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(`inbetween ${name}`) ?? '';
    } catch {
      return '';
    }
  },
  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    try {
      localStorage.setItem(`inbetween ${name}`, value);
    } catch {
      // Work.onStorage tells of storage that is refused or full.
    }
  },
};
