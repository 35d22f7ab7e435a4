// The package as someone gets it: packed, and installed outside the checkout.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { buildSync } from "esbuild";
import { packageProgram } from "../../shell/tools/packages.mjs";
import { launch } from "../browser/user.js";
import { assertClose, folderWith, outputOf, root, startServer } from "./support.js";

const cwd = folderWith({ "package.json": '{ "type": "module" }', "map.txt": "SFG" });
const toolchainCache = folderWith();
const there = { cwd, env: { ...process.env, XDG_CACHE_HOME: toolchainCache } };
const cliffStart = -10 * (1 - 0.9 ** 13);

before(() => {
  outputOf("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd], { cwd: root });
  const tarball = readdirSync(cwd).find((name) => name.endsWith(".tgz"));
  outputOf("npm", ["install", "--prefer-offline", `./${tarball}`], there);
});

test("installing fetches no toolchain", () => assert.deepEqual(readdirSync(toolchainCache), []));

test("npx bellman-lab solves a file, and every command loads", () => {
  const npx = (args) => outputOf("npx", ["--no", "--", "bellman-lab", ...args.split(" ")], there);
  assertClose(JSON.parse(npx("solve map.txt --success-rate 1 --json")).values[0], 0.99);
  assert.match(npx("--help"), /serve/);
});

test("npx bellman-lab serves the page", async (t) => {
  const address = await startServer(t, "npx", ["--no", "--", "bellman-lab", "serve", "--port", "0"], there);
  assert.match(await (await fetch(address)).text(), /<title>Bellman Lab/);
});

test("solve can be imported in Node", () => {
  const script = 'import { solve } from "bellman-lab"; console.log((await solve("cliffwalking")).values[36]);';
  assertClose(Number(outputOf(process.execPath, ["--input-type=module", "-e", script], there)), cliffStart);
});

test("solve runs in a browser bundle", async (t) => {
  const { outputFiles } = buildSync({
    stdin: { contents: 'import { solve } from "bellman-lab"; window.solve = solve;', resolveDir: cwd },
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
  });
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await page.waitForFunction(() => window.solve);
  assertClose(await page.evaluate(async () => (await window.solve("cliffwalking")).values[36]), cliffStart);
});

test("the types accept right calls and reject wrong ones", () => {
  writeFileSync(
    join(cwd, "use.ts"),
    `import { solve } from "bellman-lab";
     const { policy, status } = await solve("frozenlake-4x4", { successRate: "1/3", rewards: [1, 0, 0], gamma: 0.9 });
     await solve("SFG", { policy, algorithm: "policy-evaluation" });
     // @ts-expect-error
     await solve("frozenlake-4x4", { gama: 0.9 });
     // @ts-expect-error
     await solve("frozenlake-4x4", { algorithm: "q-learning" });
     // @ts-expect-error
     status === "running";`,
  );
  outputOf(packageProgram("tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.ts"], there);
});
