// Runs every shell and JavaScript example, a page at a time, in a folder where the package is installed.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { documents, examplesIn, outputPattern } from "./examples.js";
import { cli, folderWith, outputOf, root } from "./support.js";

const shell = ["bash", "-e", "-o", "pipefail", "-c"];
const node = [process.execPath, "--input-type=module", "-e"];
const runners = { sh: shell, bash: shell, shell, js: node, javascript: node };

function folderWithPackage() {
  const cwd = folderWith({ "package.json": "{}" });
  const programs = join(cwd, "node_modules/.bin");
  mkdirSync(programs, { recursive: true });
  symlinkSync(root, join(cwd, "node_modules/bellman-lab"));
  symlinkSync(cli, join(programs, "bellman-lab"));
  return { cwd, env: { ...process.env, PATH: programs + delimiter + process.env.PATH }, timeout: 60_000 };
}

for (const document of documents) {
  const there = folderWithPackage();
  for (const { language, code, line, file, output, testedBy } of examplesIn(document)) {
    if (file) {
      writeFileSync(join(there.cwd, file), code);
    } else if (runners[language]) {
      test(`the example at ${document}:${line}`, () => {
        if (testedBy) {
          assert.ok(existsSync(join(root, testedBy)), `there is no ${testedBy}`);
          return;
        }
        const [program, ...args] = runners[language];
        assert.match(outputOf(program, [...args, code], there), outputPattern(output ?? "…"));
      });
    }
  }
}
