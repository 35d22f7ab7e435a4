// The Compare mode, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness.js";

test("a preset sets up two runs, which step together and end with their differences", async () => {
  const user = await visit("world=frozenlake-4x4");
  await user.click("radio", "Compare");
  await user.click("button", "γ 0.9 or 0.99");
  await user.see("B: γ 0.99");
  await user.press("Home", "ArrowRight", "ArrowRight");
  assert.match(await user.text("Details"), /Backups\n22\n22\n/);
  await user.click("button", "Finish");
  await user.see("The policies differ in 1 state");
  assert.match(await user.text("Details"), /Row 0, column 2\nleft\nup/);

  await user.click("application", "True error", 0.1, 0.5);
  assert.equal((await user.state()).status, "running");
});

test("each run has its own settings, and the address restores them", async () => {
  const user = await visit("mode=compare&at=end");
  await user.click("radio", "Run B");
  await user.type("Discount γ", "0.5");
  await user.see("B: Policy iteration, γ 0.5");
  await user.page.waitForURL(/b-gamma=0.5/);
  const before = await user.text("Details");
  await user.page.reload();
  await user.ready();
  assert.equal(await user.text("Details"), before);
  assert.match(before, /0\.5905\n0\.03125/);
});

test("a sweep marks where the policy changes, and a tap on a range shows its policy", async () => {
  const user = await visit("world=russell-norvig-4x3&mode=compare", { width: 360, height: 640, touch: true });
  await user.tap("radio", "Sweep a setting");
  await user.choose("Sweep", "Rewards: step");
  await user.tap("button", "−2.000 to −1.650");
  assert.equal((await user.state()).settings.rewards[2], -1.825);
  // So dear a step makes the pit next door the best way out.
  assert.match(await user.find("table", /by cell/).textContent(), /−2\.\d+, right/);

  await user.tap("application", "The start's value", 0.75, 0.5);
  await user.see("switched at −0.731");
});

test("a long sweep shows its progress and can be stopped", async () => {
  const user = await visit("world=random-lake&size=150&mode=compare");
  await user.click("radio", "Sweep a setting");
  await user.find("progressbar", "Sweep's progress").waitFor({ state: "attached" });
  await user.click("button", "Stop");
  await user.idle();
  await user.see("Stopped.");
  assert.equal(await user.find("button", "Continue").count(), 1);
});
