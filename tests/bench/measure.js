// Running the two sides of a benchmark, and making its inputs.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../../shell/tools/cache.mjs";
import { condaPrefix } from "../../shell/tools/conda.mjs";
import { folderWith, outputOf, printedJson, root } from "../node/support.js";

/** What peers.py prints for these arguments, on one thread as we are. */
export async function peers(...args) {
  const python = join(await condaPrefix("gymnasium=1.3.0", "quantecon", "scipy"), "bin/python");
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", NUMBA_NUM_THREADS: "1" };
  return JSON.parse(outputOf(python, [join(root, "tests/bench/peers.py"), ...args], { env, timeout: 0 }));
}

/** The path of an input that is written once and kept in the cache. */
async function input(name, write) {
  const folder = await cached(`bench-${name}`, (folder) => {
    mkdirSync(folder);
    return write(join(folder, name));
  });
  return join(folder, name);
}

export const lakeFile = (size) => input(`lake-${size}.txt`, (path) => peers("map", path, size, 1));

/** Has the peers write the random MDP to this path, and solve it. */
export const solveRandomTable = (path) => peers("garnet", path, 100_000, 1, 0.99);
export const randomTableFile = () => input("random-100000.csv", solveRandomTable);

/** Of several tries, the result with the fewest `seconds`. */
export async function bestOf(tries, attempt) {
  const results = [];
  while (results.length < tries) {
    results.push(await attempt());
  }
  return results.reduce((best, result) => (result.seconds < best.seconds ? result : best));
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000 };
}

export const fileOf = (text) => join(folderWith({ "world.txt": text }), "world.txt");

/** The seconds from a built model to its answer. */
export function solving(args) {
  const { status, seconds } = printedJson(`solve ${args}`);
  assert.equal(status, "converged");
  return seconds;
}
