// Loads the engine and runs its jobs. This file and those that it imports work in Node and in a browser.
import createEngine from "#engine";
import { readWasm } from "#engine-wasm";
import { InputError } from "./input-error.js";
import { toUtf8 } from "./utf8.js";

/**
 * @typedef {import("#engine").Engine} Engine
 *
 * @typedef {object} Option A row of the engine's table.
 * @property {string} name
 * @property {"world" | "solver" | "episodes" | "search"} group
 * @property {"number" | "integer" | "word" | "numbers" | "text"} kind
 * @property {string[]} words
 * @property {string[]} parts
 * @property {string} fallback
 * @property {string} help
 *
 * @typedef {object} Request
 * @property {{ name?: string, text?: string, origin?: string }} world With both, the text is tried first.
 * @property {Record<string, string>} settings By their names in the table.
 * @property {Record<string, string>} flags
 */

/** How long to work before letting other things happen, in milliseconds. */
const turn = 50;

/** @type {Promise<Engine> | undefined} */
let loading;

export function loadEngine() {
  loading ??= readWasm().then((wasmBinary) => createEngine({ wasmBinary, locateFile: (name) => name }));
  return loading;
}

/**
 * @param {Engine} engine
 * @returns {Option[]}
 */
export const optionsOf = (engine) => JSON.parse(engine.optionsJson());

/**
 * @param {Engine} engine
 * @returns {{ name: string, title: string, about: string, defaults: Record<string, string> }[]}
 */
export const worldsOf = (engine) => JSON.parse(engine.worldsJson());

/**
 * @param {Engine} engine
 * @param {number} bytes
 */
export function checkTextSize(engine, bytes) {
  if (bytes > engine.maxTextBytes) {
    throw new InputError(`the text is past the limit of ${engine.maxTextBytes / 2 ** 20} MB`);
  }
}

/**
 * @param {Engine} engine
 * @param {import("#engine").Job} job
 * @param {Request} request
 */
function describe(engine, job, { world, settings, flags }) {
  if (world.name !== undefined) {
    job.setName(world.name);
  }
  if (world.text !== undefined) {
    checkTextSize(engine, world.text.length);
    const bytes = toUtf8(world.text);
    job.textBuffer(bytes.length, world.origin ?? "")?.set(bytes);
  }
  Object.entries(settings).forEach(([name, value]) => job.setOption(name, value.normalize()));
  Object.entries(flags).forEach(([name, value]) => job.setFlag(name, value));
}

/**
 * Runs one of the recipes in engine/bindings, and returns its output.
 * @param {string} recipe
 * @param {Request} request
 * @param {import("./types.js").Control} [control]
 */
export async function runJob(recipe, request, { signal, onProgress } = {}) {
  const engine = await loadEngine();
  signal?.throwIfAborted();
  const job = new engine.Job(recipe);
  try {
    describe(engine, job, request);
    let turnEnds = performance.now() + turn;
    while (!job.advance()) {
      if (performance.now() > turnEnds) {
        onProgress?.(job.activity());
        await new Promise((resolve) => setTimeout(resolve));
        signal?.throwIfAborted();
        turnEnds = performance.now() + turn;
      }
    }
    if (job.refusal()) {
      throw new InputError(job.refusal());
    }
    return job.output().slice();
  } finally {
    job.delete();
  }
}
