// Turns the compiled modules into what ships: the one-file page, and the engine for the command and the package.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildTargets } from "./cmake.mjs";
import { writeIfChanged } from "./files.mjs";
import { announce, root, ToolError } from "./process.mjs";
import { wasmToolchain } from "./toolchains.mjs";

const dist = join(root, "dist");
const notices = join(root, "shell/tools/notices.txt");

/**
 * A file as text for a script. Base64 compresses badly, so the file is compressed first.
 * @param {string} path
 */
const packed = (path) => gzipSync(readFileSync(path), { level: 9 }).toString("base64");

/**
 * The same, 5% smaller and a few seconds slower.
 * @param {string} path
 */
async function tightlyPacked(path) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(readFileSync(path), { numiterations: 5 })).toString("base64");
}

/**
 * Puts `content` in place of the template's `<!-- name -->`.
 * @param {string} template
 * @param {string} name
 * @param {string} content
 */
function fillSlot(template, name, content) {
  const slot = `<!-- ${name} -->`;
  if (!template.includes(slot)) {
    throw new ToolError(`shell/page/index.html lacks ${slot}.`);
  }
  return template.replace(slot, () => content);
}

/**
 * @param {string} directory Holds the compiled module.
 * @param {boolean} quick
 */
async function assemblePage(directory, quick) {
  const { build } = await import("esbuild");
  const wasm = join(directory, "bellman_page.wasm.txt");
  const compiled = join(directory, "bellman_page.wasm");
  if (!existsSync(wasm) || statSync(wasm).mtimeMs < statSync(compiled).mtimeMs) {
    writeFileSync(wasm, quick ? packed(compiled) : await tightlyPacked(compiled));
  }
  const { outputFiles } = await build({
    entryPoints: [join(root, "shell/page/main.js")],
    alias: { "bellman:page-module": join(directory, "bellman_page.mjs"), "bellman:page-wasm": wasm },
    bundle: true,
    minify: !quick,
    format: "esm",
    target: "es2022",
    outdir: dist,
    write: false,
  });
  /** @param {string} extension */
  const bundled = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";

  let page = readFileSync(join(root, "shell/page/index.html"), "utf8");
  page = fillSlot(page, "notices", readFileSync(notices, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  page = fillSlot(page, "style", `<style>${bundled(".css")}</style>`);
  page = fillSlot(page, "script", `<script type="module">${bundled(".js")}</script>`);
  writeIfChanged(join(dist, "index.html"), page);
  announce(`Wrote dist/index.html, ${Math.round(gzipSync(page).length / 1000)} kB gzipped`);
}

/** @param {string} directory Holds the compiled module. */
async function assembleEngine(directory) {
  const wasm = join(directory, "bellman_node.wasm");
  writeIfChanged(join(dist, "engine.js"), readFileSync(join(directory, "bellman_node.mjs")));
  writeIfChanged(join(dist, "engine.wasm"), readFileSync(wasm));
  // Bundlers differ in how they carry a .wasm file, but all carry a string.
  writeIfChanged(join(dist, "engine-packed.js"), `export default "${packed(wasm)}";\n`);
  writeIfChanged(join(dist, "notices.txt"), readFileSync(notices));
  const { optionTypes } = await import("./option-types.mjs");
  writeIfChanged(join(dist, "options.d.ts"), await optionTypes());
}

const assemblers = { page: assemblePage, node: assembleEngine };

/** @typedef {keyof typeof assemblers} Part */

export const parts = /** @type {Part[]} */ (Object.keys(assemblers));

/**
 * Brings these parts of dist/ up to date.
 * @param {Part[]} wanted
 * @param {{ quick?: boolean }} [options] A quick build links without optimising.
 */
export async function buildParts(wanted, { quick = false } = {}) {
  const targets = wanted.map((part) => `bellman_${part}`);
  const directory = await buildTargets(await wasmToolchain({ quick }), targets);
  mkdirSync(dist, { recursive: true });
  for (const part of wanted) {
    await assemblers[part](directory, quick);
  }
}
