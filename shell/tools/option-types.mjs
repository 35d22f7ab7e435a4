// TypeScript declarations of the options and the worlds' names, from the built engine's own tables.
import { loadEngine, optionsOf, worldsOf } from "../node/engine.js";
import { camelCase } from "../node/names.js";

/** @param {import("../node/engine.js").Option} option */
function declaration({ name, kind, words, parts, help }) {
  const number = "number | `${number}` | `${number}/${number}`";
  const own = {
    number: [number],
    integer: ["number"],
    word: [],
    numbers: ["readonly number[]", "string"],
    text: ["(string & {})", "number", "readonly (number | string | null | readonly number[])[]"],
  };
  const type = [...words.map((word) => `"${word}"`), ...own[kind]].join(" | ");
  const order = parts.length > 0 ? ` In order: ${parts.join(", ")}.` : "";
  return `  /** ${help}${order} */\n  ${camelCase(name)}?: ${type};\n`;
}

/** One interface for each group: WorldOptions, SolverOptions and so on. */
export async function optionTypes() {
  const engine = await loadEngine();
  const options = optionsOf(engine);
  const interfaces = [...new Set(options.map(({ group }) => group))].map((group) => {
    const members = options.filter((option) => option.group === group).map(declaration);
    return `export interface ${camelCase(`-${group}-options`)} {\n${members.join("")}}\n`;
  });
  const names = worldsOf(engine).map(({ name }) => `"${name}"`);
  return [`export type WorldName = ${names.join(" | ")};\n`, ...interfaces].join("\n");
}
