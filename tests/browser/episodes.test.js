// The Episodes mode: watching, playing, measuring and searching.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./harness.js";

async function downloaded(user, act) {
  const [download] = await Promise.all([user.page.waitForEvent("download"), act()]);
  const text = readFileSync(await download.path(), "utf8");
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
}

test("an agent walks the policy to the goal", async () => {
  const user = await visit();
  await user.click("radio", "Episodes");
  await user.see("starts from row 0, column 0");
  await user.click("button", "Step");
  await user.see("Step 1: down, to row 1, column 0.");
  await user.click("button", "Play");
  await user.see(/Episode \d+: the policy won in 6 steps, for a return of 1\./);
  await user.click("button", "Pause");
  await user.idle();
});

test("a slip is shown as one", async () => {
  const user = await visit("mode=episodes&world=frozenlake-4x4&success-rate=0&start=10");
  await user.see("starts from row 2, column 2");
  await user.press("ArrowRight");
  await user.see(/Step 1: meant \w+, but slipped \w+/);
});

test("the student takes the controls, by keyboard", async () => {
  const user = await visit("mode=episodes");
  await user.click("button", "Take the controls");
  await user.press("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight");
  await user.see("you won in 7 steps, for a return of 1. With the same luck, the policy won in 6 steps");
});

test("the student takes the controls, by touch on a phone", async () => {
  const user = await visit("mode=episodes", { width: 360, height: 640, touch: true });
  for (const name of ["Take the controls", "→ Right", "↓ Down"]) {
    await user.tap("button", name);
  }
  await user.see("you lost after 2 steps");
  await user.tap("button", "Next episode");
  await user.see("Episode 2 starts from");
});

test("a measurement has the command's episodes, beside the exact figures", async () => {
  const user = await visit("mode=episodes&world=frozenlake-4x4&seed=7", { width: 1440 });
  await user.click("radio", "Measure");
  await user.see("10,000 episodes:");
  assert.match(await user.text("Details"), /Wins\n74\.02%\n[\d.]+%\n7,359\n/);

  await user.click("radio", "None");
  await user.see("The exact chance is 82.35%.");
  await user.click("button", "Repeat 100 times");
  await user.see("1,000,000 episodes:");
  await user.idle();
  const rows = await downloaded(user, () => user.choose("Save as CSV", "Figures"));
  assert.equal(rows.length, 103);
  assert.ok(Math.abs(rows[1][3] - 14 / 17) < 1e-12);

  await user.page.waitForURL(/repeats=100/);
  await user.page.reload();
  await user.see("1,000,000 episodes:");
});

test("the policy changes as the steps run out", async () => {
  const user = await visit("mode=episodes&world=frozenlake-4x4&gamma=1");
  await user.click("radio", "Finite horizon");
  await user.see("100 steps left: the start is worth 0.744.");
  await user.click("slider", "Steps left", 0.12);
  await user.see(/\d+ steps left: .* outlined states? ha(s|ve) a different best action/);
  await user.type("Steps left", "100");
  await user.click("button", "Measure this plan");
  await user.see("The exact chance is 74.42%.");
});

test("random search falls far short of value iteration", async () => {
  const user = await visit("mode=episodes&world=frozenlake-8x8");
  await user.click("radio", "Random search");
  await user.find("button", "Search again").waitFor({ state: "attached" });
  assert.match(await user.text("Controls"), /The best of 100 random policies/);
  assert.match(await user.text("Details"), /Exact chance\n\d\.\d\d%\n86\.\d\d%/);
});

test("a long search can be stopped, and keeps what it has found", async () => {
  const user = await visit("mode=episodes&world=frozenlake-8x8&policies=1000000");
  await user.click("radio", "Random search");
  await user.see(/The best of [\d,]+ random policies/);
  await user.click("button", "Stop");
  await user.see("Stopped.");
  const tried = Number((await user.text("Controls")).match(/best of ([\d,]+)/)[1].replaceAll(",", ""));
  const rows = await downloaded(user, () => user.click("button", "Save as CSV"));
  assert.equal(rows.length, tried + 1);
  assert.match(await user.text("Details"), /Exact chance\n[\d.e−]+%\n86\.\d\d%/);
});
