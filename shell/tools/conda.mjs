// Programs and libraries from conda-forge, each set in a prefix of its own in the cache.
import { join } from "node:path";
import { cached } from "./cache.mjs";
import { findProgram, run, ToolError } from "./process.mjs";

export const conda = findProgram("micromamba", "mamba", "conda");

/**
 * The prefix that holds these packages.
 * @param {string[]} packages Each as name=version.
 */
export function condaPrefix(...packages) {
  return cached(packages.join("_").replaceAll("=", "-"), async (prefix) => {
    if (!conda) {
      throw new ToolError(
        `Install micromamba (https://mamba.readthedocs.io), which will fetch ${packages.join(", ")}, and try again.`,
      );
    }
    await run(conda, ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  });
}

/**
 * The path of a program at its pinned version or, where there is no conda, of the one on the PATH.
 * @param {string} program
 * @param {string[]} packages
 */
export async function pinnedProgram(program, ...packages) {
  return (!conda && findProgram(program)) || join(await condaPrefix(...packages), "bin", program);
}
