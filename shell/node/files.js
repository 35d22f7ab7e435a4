// Reading and writing people's files, with failures as messages.
import { createReadStream, readFileSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { checkTextSize } from "./engine.js";
import { InputError } from "./input-error.js";

/**
 * The system's refusal as bad input. Any other error is left as it is.
 * @param {string} attempt
 * @param {unknown} error
 */
export function explained(attempt, error) {
  const { errno = 0, code } = /** @type {NodeJS.ErrnoException} */ (error);
  const reason = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return reason ? new InputError(`cannot ${attempt}: ${reason}`) : error;
}

/**
 * The text of a file or, for "-", of standard input: UTF-8, unless a byte-order mark says that it is UTF-16.
 * @param {import("./engine.js").Engine} engine
 * @param {string} path
 */
export async function readText(engine, path) {
  const chunks = [];
  let size = 0;
  try {
    const known = path === "-" ? 0 : statSync(path).size;
    checkTextSize(engine, known);
    if (known > 0) {
      return legacyHookDecode(readFileSync(path));
    }
    // A pipe tells its size only by being read.
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkTextSize(engine, size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(`read ${path}`, error);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

/**
 * @param {string} path Or "-", for standard output.
 * @param {string | Uint8Array} content
 * @param {{ replace?: boolean }} [options] Whether a file that is already there may be replaced.
 */
export function writeOutput(path, content, { replace = true } = {}) {
  if (path === "-") {
    process.stdout.write(content);
    return;
  }
  try {
    writeFileSync(path, content, { flag: replace ? "w" : "wx" });
  } catch (error) {
    throw explained(`write ${path}`, error);
  }
}
