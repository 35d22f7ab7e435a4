// The export command, and files as Windows saves them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { testReferenceCases } from "./reference.js";
import { assertClose, folderWith, inputs, printed, printedJson, refusal } from "./support.js";

testReferenceCases("inputs/expected.json");

test("a world that is exported and solved again gives the same answer", () => {
  const cwd = folderWith();
  const { values, policy } = printedJson("solve cliffwalking --gamma 0.8 --sweeps 9");
  printed("export cliffwalking --gamma 0.8 --sweeps 9 --output saved.json", { cwd });
  printed("export saved.json --output table.csv", { cwd });
  assert.match(readFileSync(join(cwd, "table.csv"), "utf8"), /^state,action,next_state,probability,reward,done\n/);
  for (const args of ["solve saved.json", "solve table.csv --gamma 0.8 --sweeps 9"]) {
    const again = printedJson(args, { cwd });
    assert.deepEqual([again.values, again.policy], [values, policy]);
  }
});

test("an exported policy can be evaluated", () => {
  const cwd = folderWith();
  printed("export frozenlake-4x4 --what policy --output policy.csv", { cwd });
  assertClose(printedJson("solve frozenlake-4x4 --policy policy.csv", { cwd }).values[0], 0.542025932);
});

test("the format may choose what is exported, and a wrong pair is refused", () => {
  assert.match(printed("export frozenlake-4x4 --format gym"), /^gym.make\("FrozenLake-v1", desc=\["SFFF", "FHFH"/);
  assert.match(printed("export forest --sweeps 2 --format latex"), /^\\begin\{tabular\}/);
  assert.match(refusal("export forest --what values --format latex"), /values can be written as csv or json/);
  assert.match(refusal("export forest --what polcy"), /Did you mean policy\?/);
  assert.match(refusal("export forest --what map"), /not a map/);
});

test("a table that PowerShell saved is read, and says what was understood", () => {
  const text = readFileSync(join(inputs, "cliff-env-P.txt"), "utf8");
  const input = Buffer.from(`\uFEFF${text}\r\n`, "utf16le");
  assert.match(printed("solve - --gamma 0.9", { input }), /48 states, 4 actions, 1 ending. Episodes start in state 0/);
  assert.match(printed("solve - --gamma 0.9 --width 12", { input }), /\n(↑ +){10}→ /);
});
