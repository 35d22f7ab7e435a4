// window.bellman: the page's commands for scripts.

/** @typedef {{ program: import("./program.js").Program, loop: import("./loop.js").Loop }} Parts */

const dashed = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const camelCased = (/** @type {string} */ name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {unknown} value Null restores the default. */
function asText(value) {
  if (Array.isArray(value)) {
    return value.some(Array.isArray) ? JSON.stringify(value) : value.join(",");
  }
  return typeof value === "boolean" ? String(Number(value)) : String(value ?? "");
}

/** @param {string} json As web/platform/calls.cpp writes it. */
export function readSummary(json) {
  const summary = JSON.parse(json);
  const settings = Object.entries(summary.settings).map(([name, value]) => [camelCased(name), value]);
  return { ...summary, settings: Object.fromEntries(settings) };
}

/** @param {Promise<Parts>} starting */
export function createApi(starting) {
  /** @type {Parts | undefined} */
  let parts;
  const ready = starting.then((started) => void (parts = started));

  /**
   * Resolves once the result can be read, and rejects with the message that the page shows.
   * @param {string} name
   * @param {Record<string, string>} fields
   */
  async function command(name, fields) {
    const { program, loop } = await starting;
    const refusal = program.call(name, fields).text("error");
    loop.wake();
    if (refusal) {
      throw new Error(refusal);
    }
    await loop.settled();
  }

  return {
    ready,
    /** @param {Record<string, unknown>} options */
    set: async (options) =>
      command("set", Object.fromEntries(Object.entries(options).map(([name, value]) => [dashed(name), asText(value)]))),
    /** @param {string} text */
    open: (text) => command("set", { text: String(text) }),
    /** @param {"play" | "pause" | "step" | "back" | "reset" | "finish"} verb */
    send: (verb) => command("send", { verb: String(verb) }),
    state() {
      if (!parts) {
        throw new Error("Wait for bellman.ready first.");
      }
      const answer = parts.program.call("state");
      if (answer.text("error")) {
        throw new Error(answer.text("error"));
      }
      return { ...readSummary(answer.text("summary")), ...JSON.parse(answer.text("result")) };
    },
  };
}
