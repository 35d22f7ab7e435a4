// Turns a file of reference cases, described in tests/data/README.md, into tests.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as api from "bellman-lab";
import { camelCase } from "../../shell/node/names.js";
import { assertClose, refusal, root } from "./support.js";

/** Every way to the optimal values. A case that does not fix the method must hold under each. */
const methods = [
  {},
  { algorithm: "value-iteration" },
  { algorithm: "value-iteration", order: "in-place" },
  { algorithm: "policy-iteration" },
  { algorithm: "policy-iteration", initialPolicy: "random", seed: 7 },
  { algorithm: "policy-iteration", evaluationSweeps: 5 },
  { algorithm: "policy-iteration", evaluationSweeps: "exact", ties: "share" },
  { algorithm: "prioritized-sweeping" },
];

/** The references are written to nine decimals. */
const referenceRounding = 2e-9;

function checkSolution(expected, solution) {
  const { status, errorBound } = solution;
  assert.equal(status, expected.status ?? (expected.sweeps ? "stopped" : "converged"));
  assert.equal(solution.sweeps, expected.sweeps ?? solution.sweeps);
  if (status === "converged") {
    assertClose(errorBound, 0, 1e-6, "the error bound");
  }
  if (expected.trueError && errorBound !== null) {
    assert.ok(errorBound + referenceRounding >= expected.trueError, `the bound ${errorBound} understates the error`);
  }
  expected.infinite?.forEach((state) => assert.equal(solution.values[state], null, `state ${state}`));
  assert.equal(solution.values.length, (expected.values ?? solution.values).length);

  const tolerance = referenceRounding + (status === "stopped" ? 0 : errorBound);
  expected.values?.forEach((value, state) => {
    if (value !== null) {
      assertClose(solution.values[state], value, tolerance, `state ${state}`);
    }
    const optimal = expected.optimalActions?.[state];
    if (optimal) {
      assert.deepEqual({ state, optimal: solution.optimalActions[state] }, { state, optimal });
    }
    const allowed = expected.policy?.[state] ?? optimal;
    assert.ok(!allowed || allowed.includes(solution.policy[state]), `state ${state} takes ${solution.policy[state]}`);
  });
}

function checkSimulation(expected, { exact, sampled }) {
  for (const [name, value] of Object.entries(expected.exact)) {
    assertClose(exact[name], value, 2e-6 * Math.max(1, value), name);
  }
  const { successRate } = expected.exact;
  const standardError = Math.sqrt((successRate * (1 - successRate)) / sampled.episodes);
  assertClose(sampled.successRate, successRate, 5 * standardError + referenceRounding, "the sampled success rate");
}

/** @param {string} file Its path under tests/data. */
export function testReferenceCases(file) {
  const path = join(root, "tests/data", file);
  for (const expected of JSON.parse(readFileSync(path, "utf8"))) {
    if (expected.refused) {
      test(`${expected.args} is refused`, () => {
        const message = refusal(expected.args, { cwd: dirname(path) });
        expected.refused.forEach((words) => assert.ok(message.includes(words), message));
      });
      continue;
    }
    const [verb, world] = expected.args.split(" ");
    const flags = [...expected.args.matchAll(/ --(\S+) (\S+)/g)];
    const options = Object.fromEntries(flags.map(([, name, value]) => [camelCase(name), value]));
    const worldFile = join(dirname(path), world);
    for (const method of options.algorithm || options.horizon ? [{}] : methods) {
      test([expected.args, ...Object.values(method)].join(" "), async () => {
        const source = existsSync(worldFile) ? readFileSync(worldFile, "utf8") : world;
        const answer = await api[verb](source, { ...options, ...method });
        (expected.exact ? checkSimulation : checkSolution)(expected, answer);
      });
    }
  }
}
