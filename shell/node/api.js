// The package's entry point. types.d.ts says what users may rely on.
import { loadEngine, optionsOf, runJob } from "./engine.js";
import { InputError } from "./input-error.js";
import { camelCase } from "./names.js";

export { InputError };

/**
 * An option's value as the engine reads it. A result's `policy` can be passed back, with its nulls for endings.
 * @param {unknown} value
 * @returns {string}
 */
function textOf(value) {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    return String(value);
  }
  const items = Array.from(/** @type {ArrayLike<unknown>} */ (value), (item) => item ?? 0);
  return items.map(textOf).join(Array.isArray(items[0]) ? "\n" : ",");
}

/**
 * @param {string} recipe
 * @param {import("./engine.js").Option["group"][]} groups Those whose options it takes.
 * @param {unknown} world
 * @param {object} [options]
 * @param {import("./types.js").Control} [control]
 */
async function call(recipe, groups, world, options = {}, control = {}) {
  if (typeof world !== "string") {
    throw new InputError("the world must be a string: a built-in world's name, or the text of a file");
  }
  const engine = await loadEngine();
  const taken = optionsOf(engine).filter(({ group }) => groups.includes(group));
  const names = new Map(taken.map(({ name }) => [camelCase(name), name]));
  /** @type {Record<string, string>} */
  const settings = {};
  for (const [key, value] of Object.entries(options)) {
    const name = names.get(key);
    if (!name) {
      throw new InputError(`${recipe} has no option "${key}"${engine.suggestion(key, [...names.keys()].join(" "))}`);
    }
    if (value !== undefined) {
      settings[name] = textOf(value);
    }
  }
  // One word is a name unless it reads as a world, as a map of one row does.
  const name = /^[\w-]+$/.test(world) ? world : undefined;
  const output = await runJob(recipe, { world: { name, text: world }, settings, flags: { json: "" } }, control);
  return JSON.parse(new TextDecoder().decode(output));
}

/** @type {typeof import("./types.js").solve} */
export const solve = (world, options, control) => call("solve", ["world", "solver"], world, options, control);

/** @type {typeof import("./types.js").simulate} */
export const simulate = (world, options, control) =>
  call("simulate", ["world", "solver", "episodes"], world, options, control);
