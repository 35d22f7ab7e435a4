// From a command's arguments to a request, with any files that they name read in.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { optionsOf, worldsOf } from "./engine.js";
import { InputError } from "./input-error.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./commands.js").Command} Command
 */

/** The settings whose value may be the name of a file. */
export const fileSettings = ["policy", "initial-policy"];

/**
 * @param {Engine} engine
 * @param {Command} command
 */
export const settingsOf = (engine, { groups = [] }) => optionsOf(engine).filter(({ group }) => groups.includes(group));

/**
 * @param {Engine} engine
 * @param {string} path
 */
const readText = async (engine, path) => (await import("./files.js")).readText(engine, path);

/**
 * Whether the word means a file. One that only looks like a path counts, so that the refusal speaks of a file.
 * @param {string} word
 */
const namesFile = (word) => word === "-" || /\.[a-z]{2,5}$|^[.~]*[/\\]|[a-z][/\\]/i.test(word) || existsSync(word);

/**
 * @param {Engine} engine
 * @param {string} word
 */
async function readWorld(engine, word) {
  if (!namesFile(word) || worldsOf(engine).some(({ name }) => name === word)) {
    return { name: word };
  }
  return { text: await readText(engine, word), origin: word === "-" ? "" : word };
}

/**
 * Sorts the arguments into operands, settings and flags.
 * @param {Engine} engine
 * @param {string} name
 * @param {Command} command
 * @param {string[]} args
 */
function sortArguments(engine, name, command, args) {
  const ownFlags = new Map(Object.entries(command.flags ?? {}));
  const known = [...settingsOf(engine, command).map(({ name }) => name), ...ownFlags.keys()];
  /** @param {string} option */
  const takesValue = (option) => !ownFlags.has(option) || ownFlags.get(option)?.value !== undefined;
  // Strict parsing would refuse a value that begins with a minus sign.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(known.map((option) => [option, { type: takesValue(option) ? "string" : "boolean" }])),
    strict: false,
    tokens: true,
  });

  /** @type {Record<"settings" | "flags", Record<string, string>>} */
  const sorted = { settings: {}, flags: {} };
  for (const token of tokens.filter((token) => token.kind === "option")) {
    if (!known.includes(token.name)) {
      const typed = args[token.index].split("=")[0];
      const hint = engine.suggestion(typed, known.map((option) => `--${option}`).join(" "));
      throw new InputError(`${name} has no option ${typed}${hint || `. See bellman-lab ${name} --help.`}`);
    }
    const value = token.value?.startsWith("--") && !token.inlineValue ? undefined : token.value;
    if (takesValue(token.name) !== (value !== undefined)) {
      throw new InputError(`${token.rawName} ${value === undefined ? "needs a value" : "takes no value"}`);
    }
    sorted[ownFlags.has(token.name) ? "flags" : "settings"][token.name] = value ?? "";
  }
  return { operands: positionals, ...sorted };
}

/**
 * @param {Engine} engine
 * @param {string} name
 * @param {Command} command
 * @param {string[]} args
 * @returns {Promise<import("./engine.js").Request>}
 */
export async function readCommandLine(engine, name, command, args) {
  const { operands, settings, flags } = sortArguments(engine, name, command, args);
  const extra = operands[command.world ? 1 : 0];
  if (extra !== undefined) {
    throw new InputError(`${name} does not know what to do with "${extra}". See bellman-lab ${name} --help.`);
  }
  if (command.world === "required" && operands.length === 0) {
    throw new InputError(`${name} needs a world or a file. See bellman-lab worlds for the built-in ones.`);
  }
  if ([...operands, ...fileSettings.map((setting) => settings[setting])].filter((word) => word === "-").length > 1) {
    throw new InputError("standard input (-) can be read only once");
  }
  for (const { name, words } of settingsOf(engine, command).filter(({ name }) => fileSettings.includes(name))) {
    if (name in settings && !words.includes(settings[name]) && namesFile(settings[name])) {
      settings[name] = await readText(engine, settings[name]);
    }
  }
  return { world: operands.length > 0 ? await readWorld(engine, operands[0]) : {}, settings, flags };
}
