// The list of commands, and the way from a command line to one of them.
import { readFileSync } from "node:fs";
import { readCommandLine } from "./command-line.js";
import { loadEngine } from "./engine.js";
import { InputError } from "./input-error.js";

/**
 * @typedef {object} Flag An option of the command itself, as opposed to a setting from the engine's table.
 * @property {string} [value] What to call its value in the help, if it takes one.
 * @property {string} help
 *
 * @typedef {object} Command
 * @property {string} summary
 * @property {"required" | "optional"} [world] Whether it takes WORLD|FILE|-.
 * @property {import("./engine.js").Option["group"][]} [groups] Those whose settings it takes.
 * @property {Record<string, Flag>} [flags]
 * @property {string} [example] What follows the command's name.
 * @property {(request: import("./engine.js").Request) => Promise<void>} run A flag with no value is "" when given.
 */

/** Each is the default export of commands/NAME.js, which is loaded only when needed. */
const names = [
  // One a line, in the order of the help.
  "solve",
  "simulate",
  "search",
  "worlds",
  "export",
  "serve",
  "page",
  "link",
];

/**
 * @param {string} name
 * @returns {Promise<Command>}
 */
const loadCommand = async (name) => (await import(`./commands/${name}.js`)).default;

/** @param {string[]} words */
async function dispatch([name = "--help", ...args]) {
  if (name === "help" && args.length > 0) {
    return dispatch([args[0], "--help"]);
  }
  if (["--help", "-h", "help"].includes(name)) {
    const commands = await Promise.all(names.map(async (name) => ({ name, ...(await loadCommand(name)) })));
    return console.log((await import("./help.js")).overview(commands));
  }
  if (["--version", "-v"].includes(name)) {
    return console.log(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
  }
  const engine = await loadEngine();
  if (!names.includes(name)) {
    const hint = engine.suggestion(name, names.join(" ")) || `. The commands are ${names.join(", ")}.`;
    throw new InputError(`there is no command "${name}"${hint}`);
  }
  const command = await loadCommand(name);
  if (args.includes("--help") || args.includes("-h")) {
    return console.log((await import("./help.js")).commandHelp(engine, name, command));
  }
  await command.run(await readCommandLine(engine, name, command, args));
}

/** @param {string[]} args What follows the program's name. */
export async function runCommand(args) {
  process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    // A reader such as `head` may close the pipe once it has seen enough.
    if (error.code !== "EPIPE") {
      console.error(`bellman-lab: cannot write the output: ${error.message}`);
      process.exitCode = 1;
    }
  });
  try {
    await dispatch(args);
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    console.error(`bellman-lab: ${error.message}`);
    process.exitCode = 2;
  }
}
