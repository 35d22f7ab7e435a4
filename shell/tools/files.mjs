// Listing the project's files, and writing generated ones.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { root } from "./process.mjs";

const generated = new Set([".git", "build", "dist", "node_modules"]);

/**
 * The file itself or every file under the folder, as paths from the repository's root.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  const full = resolve(root, path);
  if (!existsSync(full)) {
    return [];
  }
  if (!statSync(full).isDirectory()) {
    return [relative(root, full)];
  }
  const names = readdirSync(full).filter((name) => !generated.has(name));
  return names.sort().flatMap((name) => filesUnder(join(full, name)));
}

/**
 * Leaves a file that already has this content alone, so that nothing is rebuilt and no reader finds it half written.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function writeIfChanged(path, content) {
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) {
    writeFileSync(path, content);
  }
}
