// The main job: choose a map and an algorithm, and watch it reach the right answer.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertClose, pageUrl, visit } from "./harness.js";

const cases = JSON.parse(readFileSync(new URL("../data/reference/core.json", import.meta.url), "utf8"));
const reference = (args) => cases.find((each) => each.args === `solve ${args}`).values;

async function servedUrl(t) {
  const command = fileURLToPath(new URL("../../shell/node/cli.js", import.meta.url));
  const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
  t.after(() => server.kill());
  const [said] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  assert.match(String(said), /is at http/);
  return String(said).match(/http\S+/)[0];
}

test("a first visit plays seven sweeps, and then offers slippery ice", async () => {
  const user = await visit();
  assert.equal((await user.state()).sweeps, 0);
  await user.click("button", "Play");
  await user.find("button", "Now make the ice slippery").waitFor({ state: "attached" });
  const { sweeps, values, status } = await user.state();
  assert.deepEqual([sweeps, status], [7, "converged"]);
  assertClose(values, reference("frozenlake-4x4 --success-rate 1 --gamma 0.9"));

  await user.click("button", "Now make the ice slippery");
  assert.equal((await user.state()).settings.successRate, 1 / 3);
});

for (const [where, urlOf] of Object.entries({ "a file": () => pageUrl, "the server": servedUrl })) {
  test(`from ${where}, clicking through a map and each algorithm gives the reference values`, async (t) => {
    const user = await visit("", { url: await urlOf(t) });
    await user.choose("World", "FrozenLake 8×8");
    const expected = reference("frozenlake-8x8 --gamma 0.99");
    for (const algorithm of ["Policy iteration", "Prioritized sweeping", "Fastest", "Value iteration"]) {
      await user.choose("Algorithm", algorithm);
      assert.equal((await user.state()).status, "running");
      await user.click("button", "Finish");
      assertClose((await user.state()).values, expected, 1.01e-6);
    }
    await user.see(expected[0].toPrecision(4));

    await user.choose("World", "FrozenLake 4×4");
    await user.choose("Algorithm", "Policy evaluation");
    await user.click("button", "Finish");
    assertClose(
      (await user.state()).values,
      reference("frozenlake-4x4 --gamma 0.99 --algorithm policy-evaluation --policy uniform"),
      1.01e-6,
    );
  });
}

test("a finished run follows a dragged slider, and a bad number changes nothing", async () => {
  const user = await visit("at=end");
  await user.drag(await user.point("slider", "Discount γ", 0.9), await user.point("slider", "Discount γ", 0.5));
  const dragged = await user.state();
  assert.deepEqual([dragged.status, dragged.settings.gamma], ["converged", 0.5]);
  assertClose(dragged.values[0], 0.5 ** 5);

  await user.type("Discount γ", "1.5");
  assert.match(await user.text("Message"), /from 0 to 1.*1\.5/);
  assert.deepEqual((await user.state()).values, dragged.values);
  assert.equal(await user.find("textbox", "Discount γ").inputValue(), "0.5");

  await user.type("Discount γ", "2/3");
  assertClose((await user.state()).values[0], (2 / 3) ** 5);
  assert.doesNotMatch(await user.text(), /from 0 to 1/);
});

test("window.bellman steps, opens text, and rejects what the page refuses", async () => {
  const user = await visit();
  await user.api("open", "SFG");
  await user.api("set", { successRate: 1, gamma: "1/2", rewards: [8, 0, 0] });
  await user.api("send", "step");
  assert.deepEqual((await user.state()).values, [0, 8, 0]);
  await assert.rejects(user.api("open", "SF\nFFG"), /line 2/i);
  await assert.rejects(user.api("set", { gama: 1 }), /Did you mean gamma/);
  await user.api("send", "finish");
  assert.deepEqual((await user.state()).values, [4, 8, 0]);
});
