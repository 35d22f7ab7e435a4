// The folder of downloads that every checkout shares, safe against interruption and against two checkouts at once.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "./process.mjs";

export const cacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bellman-lab");

/** @param {string | Uint8Array} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/**
 * The file's text, or undefined if there is no such file.
 * @param {string} path
 */
export const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/**
 * Takes the lock if it is free, and frees it if its holder has died. A lock is a link whose target is a process id.
 * @param {string} lock
 */
function tryLock(lock) {
  try {
    symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") {
      throw error;
    }
  }
  try {
    process.kill(Number(readlinkSync(lock)), 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH") {
      rmSync(lock, { force: true });
    }
  }
  return false;
}

/**
 * Does the work while no other process does work of that name.
 * @param {string} name
 * @param {() => Promise<void>} work
 */
export async function exclusively(name, work) {
  mkdirSync(cacheDirectory, { recursive: true });
  const lock = join(cacheDirectory, `${name}.lock`);
  for (let tries = 0; !tryLock(lock); tries += 1) {
    if (tries === 1) {
      announce(`Waiting for another process, which holds ${lock}`);
    }
    await sleep(500);
  }
  try {
    await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * The cache's folder of this name, filled first unless an earlier call finished filling it.
 * @param {string} name Includes the version of what the folder holds.
 * @param {(directory: string) => Promise<unknown>} fill Creates the folder.
 */
export async function cached(name, fill) {
  const directory = join(cacheDirectory, name);
  const finished = join(directory, ".finished");
  if (!existsSync(finished)) {
    await exclusively(name, async () => {
      if (!existsSync(finished)) {
        announce(`Setting up ${directory}`);
        rmSync(directory, { recursive: true, force: true });
        await fill(directory);
        writeFileSync(finished, "");
      }
    });
  }
  return directory;
}
