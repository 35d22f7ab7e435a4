/**
 * An option's name in JavaScript: successRate for success-rate.
 * @param {string} name
 */
export const camelCase = (name) => name.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());
