// The formatters, shared by `npm run format`, which applies them, and `npm run lint`, which checks.
import { pinnedProgram } from "./conda.mjs";
import { filesUnder } from "./files.mjs";
import { installPackages, packageProgram } from "./packages.mjs";
import { attempt } from "./process.mjs";

/** @param {"clang-format" | "clang-tidy"} name */
export const clangTool = (name) => pinnedProgram(name, "clang-tools=22.1.0", "clang-22=22.1.0");

/** @param {string} file */
export const isCpp = (file) => /\.[ch]pp$/.test(file);

/** The files and folders named on the command line, or else the whole project. */
export const chosenFiles = () => (process.argv.length > 2 ? process.argv.slice(2) : ["."]).flatMap(filesUnder);

/**
 * Runs a checker on the files, if there are any, and says whether it was content.
 * @param {string} program
 * @param {string[]} args
 * @param {string[]} files
 */
export const runOn = async (program, args, files) =>
  files.length === 0 || (await attempt(program, [...args, ...files])).ok;

/**
 * @param {string[]} files
 * @param {"write" | "check"} mode
 */
export async function formatFiles(files, mode) {
  await installPackages();
  const clangArgs = mode === "write" ? ["-i"] : ["--dry-run", "--Werror"];
  const webFiles = files.filter((file) => /\.(m?js|ts|json|html|css|yml)$/.test(file));
  const results = await Promise.all([
    runOn(await clangTool("clang-format"), clangArgs, files.filter(isCpp)),
    runOn(packageProgram("prettier"), [`--${mode}`, "--cache", "--log-level=warn"], webFiles),
  ]);
  return results.every(Boolean);
}
