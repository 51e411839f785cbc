// The line of status, notices under the header, and the one dialogue.

import { byId, element } from './dom.js';

/**
 * @param {string} text
 * @param {'busy' | 'done' | 'failed'} state
 */
export function showStatus(text, state) {
  byId('status').textContent = text;
  byId('status').dataset.state = state;
}

/**
 * It stays until it is dismissed, or until another with the same topic comes. With no text it only goes.
 * @param {string} topic
 * @param {string} text
 * @param {{ fault?: boolean, action?: [string, () => void] }} more
 */
export function showNotice(topic, text, { fault, action } = {}) {
  const before = document.getElementById(`notice-${topic}`);
  if (before?.firstChild?.textContent === text) return;
  before?.remove();
  if (!text) return;
  const notice = element(
    'div',
    { id: `notice-${topic}`, className: fault ? 'notice fault' : 'notice' },
    element('span', {}, text),
    ...(action ? [element('button', { onclick: action[1] }, action[0])] : []),
    element('button', { className: 'bare', onclick: () => notice.remove() }, 'Dismiss'),
  );
  byId('notices').append(notice);
}

/**
 * Whether the student chose `yes`.
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {{ yes: string, no?: string }} buttons
 * @returns {Promise<boolean>}
 */
export function ask(title, body, { yes, no = '' }) {
  const dialog = byId('dialog', HTMLDialogElement);
  byId('dialog-title').textContent = title;
  byId('dialog-body').replaceChildren(...body);
  byId('dialog-yes').textContent = yes;
  Object.assign(byId('dialog-no'), { textContent: no, hidden: !no, formNoValidate: true });
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise(resolve => {
    dialog.onclose = () => resolve(dialog.returnValue === 'yes');
  });
}
