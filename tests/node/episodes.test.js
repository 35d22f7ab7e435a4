// `simulate` and `search`, as people and programs see them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate } from "bellman-lab";
import { assertClose, folderWith, inputs, printed, printedJson, refusal } from "./support.js";

function rowsOf(csv) {
  const [heading, ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(heading.map((name, column) => [name, row[column]])));
}
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

test("a seed gives the episodes that it gives natively and in the page", async () => {
  const { sampled } = await simulate("frozenlake-4x4", { seed: 7 });
  assert.equal(sampled.wins, 7359);
  assert.equal(sampled.meanSteps, 281878 / 7359);
  assert.deepEqual(printedJson("simulate frozenlake-4x4 --seed 7").sampled, sampled);
});

test("people see the exact figures beside the sampled ones, and the rules", () => {
  const text = printed("simulate frozenlake-4x4 --repeats 3");
  assert.match(text, /Wins +74\.02% +7[34]\.\d\d% +22,\d{3}\n/);
  assert.match(text, /start from row 0, column 0 and last at most 100 steps/);
  assert.match(text, /Across 3 repeats of 10,000 episodes/);
});

test("repeats add up to the sample, and scatter about its mean", () => {
  const { sampled, repeats, acrossRepeats } = printedJson("simulate frozenlake-8x8 --episodes 500 --repeats 8");
  const wins = repeats.map((repeat) => repeat.wins);
  assert.deepEqual([sampled.episodes, sampled.wins], [4000, sum(wins)]);
  assert.equal(sampled.wins + sampled.losses + sampled.timeouts, 4000);
  assertClose(acrossRepeats.wins.mean, sum(wins) / 8);
  assertClose(acrossRepeats.wins.deviation, Math.sqrt(sum(wins.map((count) => (count - sum(wins) / 8) ** 2)) / 7));
});

test("each table is CSV, and agrees with the JSON", () => {
  const args = "simulate frozenlake-4x4 --episodes 300 --repeats 2";
  const { exact, sampled } = printedJson(args);
  const figures = rowsOf(printed(`${args} --csv`));
  assert.deepEqual(
    figures.map((row) => row.measurement),
    ["exact", "sampled", "1", "2"],
  );
  assert.deepEqual([Number(figures[0].mean_steps), Number(figures[1].wins)], [exact.meanSteps, sampled.wins]);
  assert.equal(sum(rowsOf(printed(`${args} --table lengths`)).map((row) => row.losses)), sampled.losses);
  assert.equal(Number(rowsOf(printed(`${args} --table running`)).at(-1).interval_low), sampled.interval[0]);
  assertClose(Number(rowsOf(printed(`${args} --table limits`))[200].success_rate), 0.8163841743, 1e-9);
});

test("a policy that never ends is reported, with any limit or none", () => {
  const endless = printedJson("simulate cliffwalking --policy left");
  assert.deepEqual([endless.neverEnds, endless.exact.endlessRate, endless.exact.meanReturn], [true, 1, null]);
  assert.match(printed("simulate lake-goal-cut-off.txt --success-rate 1 --policy left", { cwd: inputs }), /never ends/);
  assert.equal(printedJson("simulate cliffwalking --policy left --max-steps 1e9").sampled.meanReturn, -1e9);
});

test("an episode too long to play still has its exact figures", () => {
  const table = "state,action,next_state,probability,reward\na,wait,a,0.999999999999,0\na,wait,end,1e-12,1\n";
  const cwd = folderWith({ "slow.csv": table });
  const { exact, sampled } = printedJson("simulate slow.csv", { cwd });
  assertClose(exact.meanSteps, 1e12, 1e6);
  assert.deepEqual([sampled.episodes, sampled.successRate], [0, null]);
  assert.match(printed("simulate slow.csv", { cwd }), /none is played: set a lower step limit/);
});

test("a horizon is played to its value, whatever the world's own limit", () => {
  const { exact, maxSteps } = printedJson("simulate frozenlake-4x4 --gamma 1 --horizon 150");
  assert.equal(maxSteps, 150);
  assertClose(exact.successRate, printedJson("solve frozenlake-4x4 --gamma 1 --horizon 150").values[0], 1e-9);
});

test("a start is a name before it is a number", () => {
  const cwd = folderWith({ "line.csv": "s,a,next_state,p,reward\n1,go,2,1,0\n2,go,3,1,0\n3,go,4,1,1\n" });
  assert.equal(printedJson("simulate line.csv --start 2", { cwd }).exact.meanSteps, 2);
  assert.match(refusal("simulate line.csv --start 0", { cwd }), /there is no state "0"/);
});

test("bad options are refused", () => {
  assert.match(refusal("simulate frozenlake-4x4 --start 5"), /has no actions/);
  assert.match(refusal("simulate frozenlake-4x4 --table plots"), /lengths, running or limits/);
  assert.match(refusal("search frozenlake-4x4 --csv --json"), /not both/);
  assert.match(refusal("simulate frozenlake-4x4 --algorithm value-iteration --policy left"), /does not apply/);
});

test("the best of 100 random policies is far short of value iteration's", () => {
  const { policies, best, solved } = printedJson("search frozenlake-8x8");
  assert.equal(sum(policies.map((policy) => policy.episodes)), 1e6);
  assert.equal(policies[best.index].wins, Math.max(...policies.map((policy) => policy.wins)));
  assert.ok(best.exact.successRate > 0.005 && best.exact.successRate < 0.2, `${best.exact.successRate}`);
  assertClose(solved.exact.successRate, 0.86, 0.005);

  const again = printedJson(`simulate frozenlake-8x8 --policy random --seed ${policies[best.index].seed}`);
  assert.deepEqual([again.exact, again.sampled.wins], [best.exact, policies[best.index].wins]);
  assert.equal(Number(rowsOf(printed("search frozenlake-8x8 --csv"))[best.index].wins), again.sampled.wins);
  assert.match(
    printed("search frozenlake-8x8 --policies 5"),
    /Best random +Value iteration\nExact chance .* 86\.\d\d%/,
  );
});
