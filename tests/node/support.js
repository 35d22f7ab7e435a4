// What the tests of the command and the package share.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../shell/tools/process.mjs";

export { root };
export const cli = join(root, "shell/node/cli.js");
export const inputs = join(root, "tests/data/inputs");

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds these files, and is removed when the process ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bellman-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs a program to its end. */
export const execute = (program, args, options = {}) =>
  spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 30, timeout: 300_000, ...options });

/** The standard output of a program that must succeed. */
export function outputOf(program, args, options) {
  const { status, stdout, stderr } = execute(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

const wordsOf = (args) => (typeof args === "string" ? args.split(" ") : args);

/** What bellman-lab prints for these arguments, given as one string or as an array. */
export const printed = (args, options) => outputOf(process.execPath, [cli, ...wordsOf(args)], options);
export const printedJson = (args, options) => JSON.parse(printed([...wordsOf(args), "--json"], options));

/** The message with which bellman-lab refuses: one line, with exit status 2 and no output. */
export function refusal(args, options) {
  const { status, stdout, stderr } = execute(process.execPath, [cli, ...wordsOf(args)], options);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, stderr);
  assert.match(stderr, /^bellman-lab: .+\n$/);
  return stderr;
}

/** Starts a server that lasts as long as the test, and returns the address that it prints. */
export async function startServer(test, program, args, options) {
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], detached: true, ...options });
  // The whole group, since npx starts the server as a child.
  test.after(() => server.exitCode ?? process.kill(-server.pid));
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  assert.match(String(said), /http:/);
  return new URL(String(said).match(/http:\S+/)[0]);
}

export function assertClose(actual, expected, tolerance = 1e-6, what = "the value") {
  assert.ok(
    typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}
