// The elements that index.html is known to have.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));

export const framed = window.parent !== window;

/**
 * Covers the page with a message, or with none uncovers it.
 * @param {string} message
 */
export function showTrouble(message) {
  byId("trouble").textContent = message;
  byId("trouble").hidden = !message;
}
