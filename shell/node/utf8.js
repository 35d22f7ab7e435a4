// Text as the engine takes it. It uses nothing of Node's, so the page shares it.

/**
 * In UTF-8, with each accent joined to its letter, so that a name is the same however it was typed.
 * @param {string} text
 */
export function toUtf8(text) {
  // Normalising copies the text, which a large table of plain digits can do without.
  return new TextEncoder().encode(/[\u0100-\uffff]/.test(text) ? text.normalize() : text);
}
