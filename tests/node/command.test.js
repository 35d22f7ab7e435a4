import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadEngine, optionsOf } from "../../shell/node/engine.js";
import { assertClose, cli, execute, folderWith, printed, printedJson, refusal, root } from "./support.js";

const lake = "SFFF\nFHFH\nFFFH\nHFFG\n";
const firm = "--success-rate 1 --gamma 0.9";
// Six moves, of which only the last pays.
const firmStartValue = 0.9 ** 5;

test("solve draws the arrows and the values", () => {
  const lines = printed(`solve frozenlake-4x4 ${firm}`).split("\n");
  const block = (title) =>
    lines
      .slice(lines.indexOf(title) + 1)
      .slice(0, 4)
      .map((line) => line.trim().replaceAll(/ +/g, " "));
  assert.deepEqual(block("Best actions"), ["↓→ → ↓ ←", "↓ H ↓ H", "→ ↓→ ↓ H", "H → → G"]);
  assert.equal(block("Values")[0], "0.5905 0.6561 0.7290 0.6561");
  assert.equal(block("Values")[3], "H 0.9000 1.0000 G");
  assert.ok(lines.includes("The start (row 0, column 0) is worth 0.59049."), lines.join("\n"));
});

test("at γ = 1 the map shows the way to the goal, though standing still ties with it", () => {
  assert.match(printed("solve - --success-rate 1 --gamma 1", { input: "SFFG" }), /^→ +→ +→ +G$/m);
});

test("a large map is cut short for people, and whole in JSON", () => {
  const args = "solve random-lake --size 300 --sweeps 1";
  assert.match(printed(args), /Values in the first 64 rows and 16 columns/);
  assert.equal(printedJson(args).values.length, 90_000);
});

test("--json has the documented fields", () => {
  const solution = printedJson(`solve frozenlake-4x4 ${firm} --algorithm value-iteration`);
  const fields = "status sweeps rounds backups errorBound values policy optimalActions actionNames seconds";
  assert.deepEqual(Object.keys(solution), fields.split(" "));
  assert.deepEqual(solution.actionNames, ["left", "down", "right", "up"]);
  assert.deepEqual([solution.sweeps, solution.policy[5], solution.optimalActions[5]], [7, null, []]);
});

test("a value may begin with a minus sign, follow an equals sign or be a fraction", () => {
  for (const rewards of ["--rewards -1,-100,-1", "--rewards=-1,-100,-1"]) {
    assertClose(printedJson(`solve ${rewards} --success-rate 1 frozenlake-4x4 --gamma 1/2`).values[0], -(2 - 2 ** -5));
  }
});

const utf16 = Buffer.from(`\ufeff${lake.replaceAll("\n", "\r\n")}`, "utf16le");
const encodings = {
  "UTF-8": lake,
  "UTF-8 with a mark": `\ufeff${lake}`,
  "UTF-16LE": utf16,
  "UTF-16BE": Buffer.from(utf16).swap16(),
};
for (const [name, content] of Object.entries(encodings)) {
  test(`${name} is read from a file and from standard input`, () => {
    assertClose(printedJson(`solve map ${firm}`, { cwd: folderWith({ map: content }) }).values[0], firmStartValue);
    assertClose(printedJson(`solve - ${firm}`, { input: content }).values[0], firmStartValue);
  });
}

test("an accent is the same whether or not it is joined to its letter", () => {
  const input = "state,action,next_state,probability,reward\ncaf\u00e9,stay,cafe\u0301,1,1";
  const { values, stateNames } = printedJson("solve - --gamma 0.5", { input });
  assert.deepEqual(stateNames, ["caf\u00e9"]);
  assertClose(values[0], 2);
});

test("a built-in world wins over a file of its name, which ./ reaches", () => {
  const cwd = folderWith({ cliffwalking: "SG" });
  assert.equal(printedJson("solve cliffwalking", { cwd }).values.length, 48);
  assert.equal(printedJson("solve ./cliffwalking", { cwd }).values.length, 2);
});

test("a policy is read from a file", () => {
  const cwd = folderWith({ "policy.txt": "DRDL\nDLDL\nRDDL\nLRRL\n" });
  assertClose(printedJson(`solve frozenlake-4x4 ${firm} --policy policy.txt`, { cwd }).values[0], firmStartValue);
});

const refusals = {
  sovle: /no command "sovle".*solve/,
  solve: /needs a world or a file/,
  "solve frozenlake-4x4 cliffwalking": /"cliffwalking"/,
  "solve frozenlake-4x4 --gama 0.9": /no option --gama.*--gamma/,
  "solve frozenlake-4x4 --successRate 1": /--success-rate/,
  "solve frozenlake-4x4 --constructor 1": /no option --constructor/,
  "solve frozenlake-4x4 --episodes 10": /solve has no option --episodes/,
  "solve frozenlake-4x4 --gamma": /--gamma needs a value/,
  "solve frozenlake-4x4 --gamma --json": /--gamma needs a value/,
  "solve frozenlake-4x4 --json=no": /--json takes no value/,
  "solve frozenlake-4x4 --algorithm value-iteraton": /value-iteration\?/,
  "solve frozenlake-4x4 --algorithm fastest --theta 0.1": /theta does not apply to the algorithm fastest/,
  "solve frozenlake-4x4 --theta 0.1 --sweeps 3": /theta and sweeps/,
  "solve frozenlake-4x4 --size 5": /size does not apply/,
  "solve frozenlake-4x4 --policy missing.txt": /cannot read missing.txt: no such file/,
  "solve missing.txt": /cannot read missing.txt: no such file/,
  "solve .": /it is a folder/,
  "solve - --policy -": /only once/,
  "solve ragged.txt": /ragged.txt: line 2/,
  "solve huge.txt": /limit of 256 MB/,
};
const cwd = folderWith({ "ragged.txt": "SFF\nFG\n", "huge.txt": "" });
truncateSync(join(cwd, "huge.txt"), 2 ** 32);
for (const [args, message] of Object.entries(refusals)) {
  test(`${args} is refused`, () => assert.match(refusal(args, { cwd }), message));
}

const inShell = (script) => execute("bash", ["-o", "pipefail", "-c", script, process.execPath, cli]);

test("standard input that never ends is refused at the limit", () => {
  assert.match(inShell('yes SFFG | "$0" "$1" solve -').stderr, /limit of 256 MB/);
});

test("a reader may close the pipe early", () => {
  const { status, stdout, stderr } = inShell('"$0" "$1" solve random-lake --size 400 --sweeps 1 --json | head -c 1');
  assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: "{", stderr: "" });
});

test("the help has every command that it lists, and every setting of solve", async () => {
  const commands = [...printed("--help").matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  assert.ok(["solve", "worlds", "serve"].every((name) => commands.includes(name)));
  commands.forEach((name) => assert.match(printed(`${name} --help`), new RegExp(`Usage: bellman-lab ${name}`)));
  const help = printed("help solve");
  for (const { name, group } of optionsOf(await loadEngine())) {
    assert.equal(help.includes(`  --${name} `), ["world", "solver"].includes(group), name);
  }
});

test("--version is the package's", () => {
  assert.equal(printed("--version").trim(), JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version);
});

test("worlds lists each world with its settings", () => {
  assert.match(printed("worlds"), /frozenlake-4x4 [^]*--success-rate=1\/3/);
  assert.equal(printedJson("worlds").find(({ name }) => name === "cliffwalking").defaults.gamma, "0.9");
});
