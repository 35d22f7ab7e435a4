// Stepping, inspecting, the views and the lessons, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness.js";

const lake = { rows: 4, columns: 4 };

async function linkHas(user, keys) {
  await user.page.waitForFunction((wanted) => {
    const link = new URLSearchParams(location.hash.slice(1));
    return Object.entries(wanted).every(([key, value]) => link.get(key) === value);
  }, keys);
}

test("the mouse steps by state and by round, scrubs, and picks a sweep on the plot", async () => {
  const user = await visit("world=gridworld-4x4&algorithm=policy-iteration&evaluation-sweeps=3&order=in-place");
  await user.click("radio", "State");
  await user.click("button", "Step");
  await user.click("button", "Step");
  await user.see("Updated: 2. Old values read: 2, 3, 6. New values read: 1.");
  await user.see(/^V\(s\) = ¼.*=\s−1\.25$/);

  await user.click("radio", "Round");
  await user.click("button", "Step");
  const round = await user.state();
  assert.deepEqual([round.rounds, round.sweeps], [1, 3]);

  await user.drag(await user.point("slider", "Moment", 0.3), await user.point("slider", "Moment", 1.1));
  const end = await user.state();
  assert.equal(end.status, "converged");
  await user.click("application", "Convergence", 3 / end.sweeps);
  const picked = await user.state();
  assert.deepEqual([picked.rounds, picked.sweeps, picked.values], [0, 3, round.values]);
  await linkHas(user, { at: "3", by: "round" });
});

test("a clicked cell shows its arithmetic, and pointing at a term lights where it leads", async () => {
  const user = await visit("world=frozenlake-4x4&at=end");
  await user.clickCell(3, 2, lake);
  await user.see("↓ down = 0.863, the greatest");
  const term = await user.find("button", "⅓ × (0 + 0.99 × 0.7417), left").first().boundingBox();
  await user.page.mouse.move(term.x + 20, term.y + 5);
  await user.see("Pointed at: 13.");
  await user.page.mouse.move(0, 0);
  await user.settle();
  assert.doesNotMatch(await user.text("Picture"), /Pointed at/);

  await user.click("checkbox", "Transitions");
  assert.equal(await user.find("table", "Transitions").getByRole("row").count(), 13);
  await user.click("radio", "Action values");
  await user.click("button", "More");
  await user.click("checkbox", "Pseudocode");
  await user.click("checkbox", "Error bound");
  await user.see("return V and the best actions (now)");
  await linkHas(user, { state: "14", view: "action-values", show: "code,bound,transitions" });

  const shown = await user.text("Details");
  await user.page.reload();
  await user.ready();
  await user.idle();
  assert.equal(await user.text("Details"), shown);
});

test("the keyboard alone steps, reads the queue, changes the view and points at terms", async () => {
  const user = await visit("algorithm=prioritized-sweeping&by=state&state=10");
  await user.press("ArrowRight");
  await user.see("state 14 had the largest error, and is now worth 1.");
  const queue = await user.find("table", "Queue").getByRole("cell").allTextContents();
  assert.deepEqual(queue, ["1", "10", "0.9", "2", "13", "0.9"]);

  await user.find("radio", "Values").focus();
  await user.press("ArrowLeft");
  await linkHas(user, { view: "error" });
  await user.find("button", "Clear the selection").focus();
  await user.press("Tab", "Tab");
  await user.see("Pointed at: 14.");
});

test("a finger opens a lesson, follows a term, and reads the answer", async () => {
  const user = await visit("", { width: 360, height: 640, touch: true });
  await user.tap("button", "Menu");
  await user.tap("menuitem", "Lessons");
  await user.tap("button", "Why point away from the goal?");
  await user.tap("button", "Answer");
  await user.see("The last third decides");
  await user.tap("button", "Close the lesson");

  await user.swipe([
    [180, 600],
    [180, 250],
  ]);
  await user.idle();
  assert.ok((await user.find("application", "World").boundingBox()).y >= 0, "the map stays in sight");
  await user.tap("application", "World", 0.4, 0.9);
  await user.idle();
  const { x, y } = await user.find("button", "⅓ × (0 + 0.99 × 0.64308), above").first().boundingBox();
  await user.page.touchscreen.tap(x + 20, y + 8);
  await user.idle();
  assert.match(await user.text("Picture"), /Pointed at: 9\./);
});

test("any of a gambler's stakes can be written out", async () => {
  const user = await visit("world=gambler&at=end&state=50");
  await user.see("stake 50 = 0.4, the greatest");
  await user.click("application", "Every action's value", 0.02);
  await linkHas(user, { action: "1" });
  assert.equal(await user.find("button", /^0\.4 × .*state 51$/).count(), 1);
});
