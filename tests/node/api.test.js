import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError, solve } from "bellman-lab";
import { assertClose, printedJson } from "./support.js";

const endless = ["random-lake", { size: 200, sweeps: 1e9 }];

test("solve returns what the command prints", async () => {
  const fromApi = await solve("frozenlake-8x8", { successRate: 0.8, rewards: [0, -100, -1], gamma: undefined });
  const fromCommand = printedJson("solve frozenlake-8x8 --success-rate 0.8 --rewards 0,-100,-1");
  assert.deepEqual({ ...fromApi, seconds: 0 }, { ...fromCommand, seconds: 0 });
});

test("one word may be a map", async () => {
  assertClose((await solve("SFG", { successRate: 1, gamma: 0.5 })).values[0], 0.5);
});

test("a solution's policy can be passed back, and attains its values", async () => {
  const solved = await solve("frozenlake-4x4");
  const evaluated = await solve("frozenlake-4x4", { policy: solved.policy });
  solved.values.forEach((value, state) => assertClose(evaluated.values[state], value, 2e-6));
});

test("bad input rejects with an InputError that names the cause", async () => {
  const cases = [
    [["frozenlake-4x5"], /frozenlake-4x4/],
    [["SFF\nFG"], /line 2/],
    [[""], /empty/],
    [[42], /must be a string/],
    [["frozenlake-4x4", { gamma: NaN }], /gamma must be/],
    [["frozenlake-4x4", { "success-rate": 1 }], /successRate\?/],
  ];
  for (const [args, message] of cases) {
    await assert.rejects(solve(...args), (error) => error instanceof InputError && message.test(error.message));
  }
});

test("long work reports progress, lets other work run, and can be stopped", async () => {
  const stop = new AbortController();
  const { promise: reported, resolve: onProgress } = withResolvers();
  const long = solve(...endless, { signal: stop.signal, onProgress });
  const { text, fraction } = await reported;
  assert.match(text, /sweep/);
  assert.ok(fraction >= 0 && fraction < 1);
  assertClose((await solve("cliffwalking")).values[36], -10 * (1 - 0.9 ** 13));
  stop.abort();
  await assert.rejects(long, { name: "AbortError" });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}
