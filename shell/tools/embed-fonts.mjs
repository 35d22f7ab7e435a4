// Run by CMake with a path: writes PATH.hpp and PATH.cpp, in which each font file is a span named after it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { writeFonts } from "./fonts.mjs";

const [path] = process.argv.slice(2);
rmSync(path, { recursive: true, force: true });
await writeFonts(path);

const fonts = readdirSync(path).map((file) => ({
  name: parse(file).name.toLowerCase().replaceAll(/\W/g, "_"),
  bytes: readFileSync(join(path, file)),
}));

/** @param {string[]} lines */
const inNamespace = (lines) => `namespace bellman::fonts {\n${lines.join("\n")}\n}\n`;
const type = "const std::span<const unsigned char>";
const declarations = fonts.map(({ name }) => `extern ${type} ${name};`);
const definitions = fonts.flatMap(({ name, bytes }) => [
  `static const unsigned char ${name}_bytes[] = {${bytes.join(",")}};`,
  `${type} ${name} = ${name}_bytes;`,
]);
writeFileSync(`${path}.hpp`, `#pragma once\n#include <span>\n${inNamespace(declarations)}`);
writeFileSync(`${path}.cpp`, `#include "${parse(path).name}.hpp"\n${inNamespace(definitions)}`);
