// The set-up's cache, with a stand-in for a download.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { execute, folderWith, root } from "./support.js";

/** Asks for a folder whose filling adds a line to the file `log`, and then does `ending`. */
function ask(cwd, ending = "") {
  const script = `
    import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
    import { cached } from ${JSON.stringify(join(root, "shell/tools/cache.mjs"))};
    await cached("tool", async (folder) => {
      mkdirSync(folder);
      writeFileSync(folder + "/" + process.pid, "");
      appendFileSync("log", "filled\\n");
      await new Promise((resolve) => setTimeout(resolve, 300));
      ${ending}
    });`;
  const env = { ...process.env, XDG_CACHE_HOME: cwd };
  return promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd, env });
}

test("several checkouts at once fill a folder only once", async () => {
  const cwd = folderWith();
  await Promise.all([ask(cwd), ask(cwd), ask(cwd)]);
  assert.equal(readFileSync(join(cwd, "log"), "utf8"), "filled\n");
});

test("a folder whose filling was killed is filled afresh", async () => {
  const cwd = folderWith();
  await assert.rejects(ask(cwd, 'process.kill(process.pid, "SIGKILL");'));
  const again = ask(cwd);
  await again;
  assert.deepEqual(readdirSync(join(cwd, "bellman-lab/tool")).sort(), [".finished", String(again.child.pid)]);
});

test("with neither Emscripten nor conda, the build names what to install", () => {
  const cache = folderWith();
  const { status, stderr } = execute(process.execPath, [join(root, "shell/tools/build.mjs")], {
    env: { PATH: cache, XDG_CACHE_HOME: cache },
  });
  assert.equal(status, 1);
  assert.match(stderr, /Install micromamba/);
});
