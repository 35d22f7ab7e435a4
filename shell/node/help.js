// The text of --help, made from the commands and the engine's table of options.
import { fileSettings, settingsOf } from "./command-line.js";
import { worldsOf } from "./engine.js";

/** @typedef {import("./commands.js").Command} Command */

const headings = {
  world: "The world (bellman-lab worlds shows which of these each has)",
  solver: "Solving",
  episodes: "Episodes",
  search: "Searching",
};

/**
 * Terms, each with its description wrapped beside it.
 * @param {[string, string][]} entries
 */
export function glossary(entries) {
  const indent = Math.min(Math.max(...entries.map(([term]) => term.length)) + 4, 28);
  const width = Math.max(Math.min(process.stdout.columns || 100, 100) - indent, 20);
  const lines = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g");
  const newLine = "\n".padEnd(indent + 1);
  return entries
    .map(([term, description]) => {
      const head = term.length + 4 > indent ? `  ${term}${newLine}` : `  ${term}`.padEnd(indent);
      return head + description.match(lines)?.join(newLine);
    })
    .join("\n");
}

/** @param {(Command & { name: string })[]} commands */
export function overview(commands) {
  return [
    "Solves Markov decision processes by dynamic programming, and serves a page on which to watch it.",
    "Usage: bellman-lab COMMAND [WORLD|FILE|-] [OPTIONS]",
    glossary(commands.map(({ name, summary }) => [name, summary])),
    "bellman-lab COMMAND --help lists a command's options, and bellman-lab --version prints the version.",
  ].join("\n\n");
}

/** @param {import("./engine.js").Option} option */
function valuesOf({ name, kind, words, parts }) {
  const own = {
    number: ["X"],
    integer: ["N"],
    word: [],
    numbers: [parts.join(",").toUpperCase()],
    text: fileSettings.includes(name) ? ["ACTION", "FILE"] : ["TEXT"],
  };
  return [...own[kind], ...words].join("|");
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string} name
 * @param {Command} command
 */
export function commandHelp(engine, name, command) {
  const setByWorlds = new Set(worldsOf(engine).flatMap(({ defaults }) => Object.keys(defaults)));
  /**
   * @param {import("./engine.js").Option} option
   * @returns {[string, string]}
   */
  const describe = (option) => {
    const fallback = setByWorlds.has(option.name) && option.group !== "world" ? "the world's own" : option.fallback;
    return [`--${option.name} ${valuesOf(option)}`, option.help + (fallback && ` Default: ${fallback}.`)];
  };
  const settings = settingsOf(engine, command);
  const sections = Object.entries(headings).map(([group, heading]) => ({
    heading,
    entries: settings.filter((option) => option.group === group).map(describe),
  }));
  sections.unshift({
    heading: "Options",
    entries: Object.entries(command.flags ?? {}).map(([flag, { value = "", help }]) => [`--${flag} ${value}`, help]),
  });
  const operand = command.world && { required: " WORLD|FILE|-", optional: " [WORLD|FILE|-]" }[command.world];
  return [
    command.summary,
    `Usage: bellman-lab ${name}${operand ?? ""} [OPTIONS]`,
    ...sections.filter(({ entries }) => entries.length > 0).map((it) => `${it.heading}:\n${glossary(it.entries)}`),
    ...(command.example ? [`Example: bellman-lab ${name} ${command.example}`] : []),
  ].join("\n\n");
}
