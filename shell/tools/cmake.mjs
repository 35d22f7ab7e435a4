// Configures and builds the C++ with one of the toolchains.
import { rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { readIfPresent } from "./cache.mjs";
import { pinnedProgram } from "./conda.mjs";
import { installPackages } from "./packages.mjs";
import { announce, root, run } from "./process.mjs";

/** @typedef {import("./toolchains.mjs").Toolchain} Toolchain */

/** @param {"cmake" | "ninja"} name */
const buildProgram = (name) => pinnedProgram(name, "cmake=4.4.4", "ninja=1.13.2");

/**
 * Configures `directory`, unless it is already configured in this way.
 * @param {Toolchain} toolchain
 * @param {string} source
 * @param {string} directory
 */
async function configure({ name, settings, env }, source, directory) {
  const all = { ...settings, CMAKE_MAKE_PROGRAM: await buildProgram("ninja"), NODE_EXECUTABLE: process.execPath };
  const args = ["-S", source, "-B", directory, "-G", "Ninja"];
  args.push(...Object.entries(all).map(([variable, value]) => `-D${variable}=${value}`));
  const record = join(directory, "configured-with.txt");
  if (readIfPresent(record) !== args.join("\n")) {
    announce(`Configuring the ${name} build`);
    rmSync(record, { force: true });
    await run(await buildProgram("cmake"), args, { env, quiet: true });
    writeFileSync(record, args.join("\n"));
  }
}

/**
 * Brings the targets up to date, and returns the folder that holds them.
 * @param {Toolchain} toolchain
 * @param {string[]} targets
 * @param {{ source?: string, directory?: string }} [project] This one by default.
 */
export async function buildTargets(
  toolchain,
  targets,
  { source = root, directory = join(root, "build", toolchain.name) } = {},
) {
  await installPackages();
  await configure(toolchain, source, directory);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());
  await run(await buildProgram("ninja"), ["-C", directory, "-j", jobs, ...targets], { env: toolchain.env });
  return directory;
}
