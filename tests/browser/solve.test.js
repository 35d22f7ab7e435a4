// The main job: choose a map and an algorithm, and watch it reach the right answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, visit } from "./harness.js";

test("a first visit plays seven sweeps, and then offers slippery ice", async () => {
  const user = await visit();
  assert.equal((await user.state()).sweeps, 0);
  await user.click("button", "Play");
  await user.find("button", "Now make the ice slippery").waitFor({ state: "attached" });
  const { sweeps, values, status } = await user.state();
  assert.deepEqual([sweeps, status], [7, "converged"]);
  assertClose(values[0], 0.9 ** 5);

  await user.click("button", "Now make the ice slippery");
  const { playing, settings } = await user.state();
  assert.deepEqual([playing, settings.successRate], [true, 1 / 3]);
});
