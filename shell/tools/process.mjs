// Finding and running programs, and reporting what the tools are doing.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure whose message says all there is to say, so that no stack trace is shown. */
export class ToolError extends Error {}

/**
 * Says what is happening. It goes to standard error, since npm reads standard output when it packs.
 * @param {string} message
 */
export function announce(message) {
  console.error(`» ${message}`);
}

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd] The repository's root by default.
 * @property {Record<string, string>} [env] Added to this process's environment.
 * @property {boolean} [quiet] Keeps the output instead of showing it.
 */

/**
 * Runs a program to its end, whether it succeeds or not.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function attempt(program, args, { cwd = root, env = {}, quiet = false } = {}) {
  return new Promise((resolve, reject) => {
    const stream = quiet ? "pipe" : process.stderr;
    const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["inherit", stream, stream] });
    let output = "";
    for (const pipe of [child.stdout, child.stderr]) {
      pipe?.setEncoding("utf8").on("data", (text) => (output += text));
    }
    child.on("error", (error) => reject(new ToolError(`Could not start ${program}: ${error.message}`)));
    child.on("close", (status) => resolve({ ok: status === 0, output }));
  });
}

/**
 * Runs a program that must succeed, and returns its output if `quiet`.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export async function run(program, args, options) {
  const { ok, output } = await attempt(program, args, options);
  if (!ok) {
    throw new ToolError(`${output}Failed: ${program} ${args.join(" ")}`);
  }
  return output;
}

/**
 * Runs a script's work, turning a ToolError into its message and a failing exit status.
 * @param {() => Promise<void>} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ToolError)) {
      throw error;
    }
    console.error(error.message);
    process.exitCode = 1;
  }
}
