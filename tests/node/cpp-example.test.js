// Builds the manual's C++ program as a project of its own, with the engine as a subdirectory.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeIfChanged } from "../../shell/tools/files.mjs";
import { buildTargets } from "../../shell/tools/cmake.mjs";
import { nativeToolchain } from "../../shell/tools/toolchains.mjs";
import { examplesIn, outputPattern } from "./examples.js";
import { outputOf, root } from "./support.js";

test("the C++ example links bellman::engine and prints what the manual says", async () => {
  const source = join(root, "build/example");
  mkdirSync(source, { recursive: true });
  if (!existsSync(join(source, "bellman-lab"))) {
    symlinkSync("../..", join(source, "bellman-lab"));
  }
  const files = examplesIn("docs/command.md").filter(({ language }) => ["cpp", "cmake"].includes(language));
  files.forEach(({ file, code }) => writeIfChanged(join(source, file), code));

  const directory = await buildTargets(await nativeToolchain(), [], { source, directory: join(source, "build") });
  assert.match(outputOf(join(directory, "example"), []), outputPattern(files.find(({ output }) => output).output));
});
