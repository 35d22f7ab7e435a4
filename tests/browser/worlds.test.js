// The pictures of worlds that are not grids, and building a small table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, visit } from "./harness.js";

test("a lecturer builds a table, drags a state, and finds both after a reload", async () => {
  const user = await visit("mode=edit");
  await user.click("button", "New table");
  await user.type("Reward in row 1", "3");
  assertClose((await user.state()).values[0], 3 / (1 - 0.9));

  const to = await user.point("application", "World", 0.5, 0.3);
  await user.drag(await user.point("img", "State B"), to);
  await user.page.waitForURL(/spots=/);
  await user.page.reload();
  await user.ready();
  assertClose(await user.point("img", "State B"), to, 3);
  assertClose((await user.state()).values[0], 30);
});

test("a million states scroll by wheel and keyboard, and sort by value", async () => {
  const user = await visit("world=forest&ages=1000000&at=1");
  const firstRow = async () => Number((await user.text("Picture")).match(/State (\d+)/)[1]);
  await user.click("application", "World");
  await user.page.mouse.wheel(0, 2000);
  await user.settle();
  assert.ok((await firstRow()) > 40);
  await user.find("application", "World").focus();
  await user.press("End");
  assert.ok((await firstRow()) > 999_900);
  await user.press("Home");
  await user.click("button", "Sort by value");
  assert.equal(await firstRow(), 999_999);
});

test("on a phone, a tap picks the gambler's capital", async () => {
  const user = await visit("world=gambler&at=end", { width: 360, height: 640, touch: true });
  await user.tap("img", "Best stakes");
  await user.page.waitForURL(/state=50\b/);
});
