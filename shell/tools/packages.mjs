// Keeps node_modules in step with the lock file.
import { join } from "node:path";
import { readIfPresent } from "./cache.mjs";
import { announce, root, run } from "./process.mjs";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) => JSON.parse(readIfPresent(join(root, lockFile)) ?? "{}").packages ?? {};

/** Installs the npm packages unless they are there already. Import them only after this. */
export async function installPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const upToDate = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (!upToDate) {
    announce("Installing the npm packages");
    // With scripts, npm would run `prepare` and so start the build that is waiting for this.
    await run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
}

/**
 * The path of a program that an npm package provides.
 * @param {string} name
 */
export const packageProgram = (name) => join(root, "node_modules/.bin", name);
