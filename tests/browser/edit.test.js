// The Edit mode, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, visit } from "./harness.js";

const lake = { rows: 4, columns: 4 };
const cells = (user, ...places) => Promise.all(places.map(([row, column]) => user.cell(row, column, lake)));
const startValue = async (user) => (await user.state()).values[0];

test("a stroke changes the solution, and can be undone and redone", async () => {
  const user = await visit("mode=edit");
  await user.click("radio", "Goal");
  await user.drag(...(await cells(user, [0, 3], [0, 2])));
  assertClose((await user.state()).values.slice(0, 4), [0.9, 1, 0, 0]);
  await user.press("Control+z");
  assertClose(await startValue(user), 0.9 ** 5);
  await user.click("button", "Redo");
  assertClose(await startValue(user), 0.9);

  await user.click("radio", "Reward");
  await user.type("Pays", "7");
  await user.click("checkbox", "Ends the episode");
  await user.clickCell(1, 0, lake);
  await user.see("The start is worth 7.");
});

test("the keyboard alone chooses a brush and paints", async () => {
  const user = await visit("mode=edit");
  await user.find("application", "World").focus();
  await user.press("6", "ArrowRight", "ArrowRight", "Space");
  assertClose(await startValue(user), 1);
});

test("a finger paints, and a pinch does not", async () => {
  const user = await visit("mode=edit", { width: 360, height: 640, touch: true });
  await user.tap("radio", "Wall");
  await user.swipe(await cells(user, [2, 0], [2, 3]));
  assertClose(await startValue(user), 0);
  await user.tap("button", "Undo");
  assertClose(await startValue(user), 0.9 ** 5);

  await user.api("set", { world: "random-lake", size: 40, algorithm: "fastest" });
  const [x, y] = await user.point("application", "World");
  await user.swipe(
    [
      [x - 10, y],
      [x - 70, y],
    ],
    [
      [x + 10, y],
      [x + 70, y],
    ],
  );
  assert.ok(await user.find("button", "Fit").isEnabled());
  assert.equal((await user.state()).settings.world, "random-lake");
});

test("the map can be resized, drawn afresh and typed", async () => {
  const user = await visit("mode=edit");
  await user.type("Columns", "7");
  await user.click("button", "Clear");
  assertClose(await startValue(user), 0.9 ** 8);
  const empty = (await user.state()).values;
  await user.click("button", "Random maze");
  assert.notDeepEqual((await user.state()).values, empty);

  await user.click("button", "Edit as text");
  const dialog = user.page.locator("dialog[open]");
  await dialog.getByRole("textbox").fill("SFX");
  await dialog.getByRole("button", { name: "Apply" }).click();
  await dialog.getByText(/line 1/i).waitFor();
  await dialog.getByRole("textbox").fill("SFG");
  await dialog.getByRole("button", { name: "Apply" }).click();
  assertClose((await user.state()).values, [0.9, 1, 0]);
});

test("a painted policy is evaluated, and improved a round at a time", async () => {
  const user = await visit("mode=edit&policy=left&algorithm=value-iteration");
  await user.click("radio", "Policy");
  await user.drag(...(await cells(user, [0, 0], [2, 0], [2, 1], [3, 1], [3, 3])));
  assertClose((await user.state()).values.slice(0, 3), [0.9 ** 5, 0.9 ** 6, 0.9 ** 7]);
  await user.click("button", "Improve");
  await user.see("Round 1:");
  await user.press("i", "i", "i", "i");
  await user.see("this policy is optimal");
  assertClose((await user.state()).values.slice(0, 3), [0.9 ** 5, 0.9 ** 4, 0.9 ** 3]);
});

test("edits survive a reload, a new visit and the choice of another world", async () => {
  const user = await visit("mode=edit&brush=goal");
  await user.clickCell(0, 2, lake);
  await user.page.waitForURL(/text/);
  await user.page.reload();
  await user.ready();
  assertClose(await startValue(user), 0.9);

  await user.choose("World", "Cliff walk");
  await user.page.mouse.click(
    ...(await user
      .find("region", "Message")
      .getByRole("button", { name: "Undo" })
      .boundingBox()
      .then(({ x, y }) => [x + 9, y + 9])),
  );
  await user.settle();
  assertClose(await startValue(user), 0.9);

  const address = user.page.url().split("#")[0];
  await user.page.goto("about:blank");
  await user.page.goto(address);
  await user.ready();
  await user.click("button", "Restore");
  await user.click("button", "Finish");
  assertClose(await startValue(user), 0.9);
});

test("editing works where storage throws", async () => {
  const user = await visit("mode=edit&brush=goal");
  await user.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    }),
  );
  await user.page.reload();
  await user.ready();
  await user.clickCell(0, 1, lake);
  assertClose(await startValue(user), 1);
  assert.equal(await user.find("region", "Message").count(), 0);
});
