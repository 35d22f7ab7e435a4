// Runs clang-tidy cheaply. Nearly all its time goes on the standard headers, so a folder's files are checked as one
// translation unit, and a unit that passed is not checked again until something that it reads changes.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { sha256 } from "./cache.mjs";
import { buildTargets } from "./cmake.mjs";
import { announce, attempt, root, run } from "./process.mjs";
import { clangTool } from "./style.mjs";
import { nativeToolchain, wasmToolchain } from "./toolchains.mjs";

const workDirectory = join(root, "build/tidy");

/** @param {string} file */
const needsEmscripten = (file) => /^(web\/platform|engine\/bindings)\//.test(file);

/** @param {string} command */
const wordsOf = (command) =>
  (command.match(/(?:\\.|"[^"]*"|[^\s\\"])+/g) ?? []).map((word) => word.replaceAll(/\\(.)|"/g, "$1"));

/**
 * What Clang must be told to find the same standard library as this compiler.
 * @param {string} compiler
 * @param {import("./toolchains.mjs").Toolchain} toolchain
 */
async function standardLibraryFlags(compiler, { name, env }) {
  /** @param {string[]} question */
  const ask = async (...question) => (await run(compiler, question, { env, quiet: true })).trim();
  if (name === "wasm") {
    return wordsOf(await ask("--cflags", "-fwasm-exceptions", "-msimd128"));
  }
  if (!compiler.endsWith("/g++")) {
    return [];
  }
  const prefix = dirname(dirname(compiler));
  return [
    `--target=${await ask("-dumpmachine")}`,
    `--sysroot=${await ask("-print-sysroot")}`,
    `--gcc-toolchain=${prefix}`,
  ];
}

/**
 * The flags with which to parse each file that the toolchain compiles, by its full path.
 * @param {import("./toolchains.mjs").Toolchain} toolchain
 * @param {string[]} targets Those that generate headers.
 */
async function flagsByFile(toolchain, targets) {
  const directory = await buildTargets(toolchain, targets);
  /** @type {{ file: string, command: string }[]} */
  const entries = JSON.parse(readFileSync(join(directory, "compile_commands.json"), "utf8"));
  const standard = await standardLibraryFlags(wordsOf(entries[0].command)[0], toolchain);
  /** @param {string} command */
  const parsingFlags = (command) =>
    wordsOf(command).flatMap((word, index, words) => {
      if (word === "--use-port=sdl2") {
        return ["-iwithsysroot/include/SDL2"];
      }
      return /^-(I|D|W|std|isystem)/.test(word) || words[index - 1] === "-isystem" ? [word] : [];
    });
  return new Map(entries.map(({ file, command }) => [file, [...standard, ...parsingFlags(command)]]));
}

/**
 * The text of the files and of every header of ours that they include.
 * @param {string[]} paths
 */
function textReadBy(paths) {
  const reached = new Set(paths);
  let all = "";
  for (const path of reached) {
    const text = readFileSync(path, "utf8");
    all += text;
    for (const [, header] of text.matchAll(/^#include "(.+)"/gm)) {
      if (existsSync(join(root, header))) {
        reached.add(join(root, header));
      }
    }
  }
  return all;
}

/**
 * @param {string[]} paths
 * @param {string[]} flags
 * @returns {Promise<boolean>}
 */
async function checkUnit(paths, flags) {
  const program = await clangTool("clang-tidy");
  const unit = join(
    workDirectory,
    `${sha256([program, ...flags, textReadBy([join(root, ".clang-tidy"), ...paths])].join())}.cpp`,
  );
  const passed = `${unit}.passed`;
  if (existsSync(passed)) {
    return true;
  }
  writeFileSync(unit, paths.map((path) => `#include "${path}"\n`).join(""));
  let { ok, output } = await attempt(program, ["--quiet", unit, "--", ...flags], { quiet: true });
  if (output.includes("[clang-diagnostic-error]") && paths.length > 1) {
    // Two of the files may have private helpers of the same name.
    const half = Math.floor(paths.length / 2);
    ok = [await checkUnit(paths.slice(0, half), flags), await checkUnit(paths.slice(half), flags)].every(Boolean);
    output = "";
  }
  if (ok) {
    writeFileSync(passed, "");
  } else {
    process.stderr.write(output);
  }
  return ok;
}

/**
 * Checks the .cpp files among these, with the headers that they include.
 * @param {string[]} files
 */
export async function tidyFiles(files) {
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const flags = new Map([
    ...(sources.some(needsEmscripten)
      ? await flagsByFile(await wasmToolchain(), ["bellman_imgui_backends", "bellman_fonts"])
      : []),
    ...(sources.every(needsEmscripten) ? [] : await flagsByFile(await nativeToolchain(), ["bellman_fonts"])),
  ]);
  const paths = sources.map((file) => join(root, file)).filter((path) => flags.has(path));
  const folders = [...new Set(paths.map(dirname))];
  mkdirSync(workDirectory, { recursive: true });

  let ok = true;
  const work = async () => {
    for (let folder; (folder = folders.shift());) {
      announce(`clang-tidy ${folder.slice(root.length)}`);
      const unit = paths.filter((path) => dirname(path) === folder);
      if (!(await checkUnit(unit, flags.get(unit[0]) ?? []))) {
        ok = false;
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return ok;
}
