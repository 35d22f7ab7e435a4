// Lists the project's files.
import { existsSync, readdirSync, statSync } from "node:fs";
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
