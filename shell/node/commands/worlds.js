import { loadEngine, worldsOf } from "../engine.js";
import { glossary } from "../help.js";

/** @type {import("../commands.js").Command} */
export default {
  summary: "List the built-in worlds, with their settings.",
  flags: { json: { help: "Print a JSON array, for programs." } },
  async run({ flags }) {
    const worlds = worldsOf(await loadEngine());
    /** @param {Record<string, string>} defaults */
    const asFlags = (defaults) => Object.entries(defaults).map(([name, value]) => `--${name}=${value}`);
    const list = glossary(
      worlds.map(({ name, about, defaults }) => [name, `${about}\n${asFlags(defaults).join(" ")}`]),
    );
    console.log("json" in flags ? JSON.stringify(worlds) : list);
  },
};
