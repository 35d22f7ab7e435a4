// The arguments that `npm run build` and `npm test` share.
import { ToolError } from "./process.mjs";

/**
 * Reads `[--quick] [PART [FILTER]]`. With no part named, all are wanted.
 * @template {string} Part
 * @param {Part[]} parts
 */
export function readArguments(parts) {
  const args = process.argv.slice(2);
  const [name, filter] = args.filter((arg) => arg !== "--quick");
  const wanted = parts.filter((part) => name === undefined || part === name);
  if (wanted.length === 0) {
    throw new ToolError(`There is no part "${name}". The parts are ${parts.join(", ")}.`);
  }
  return { wanted, filter: /** @type {string | undefined} */ (filter), quick: args.includes("--quick") };
}
