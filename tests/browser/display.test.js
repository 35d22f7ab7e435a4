// Screens, fingers, large maps, and the ways in which browsers trip a canvas up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, visit } from "./harness.js";
import { launch, openPage } from "./user.js";

const canvasSize = (user) => user.frame.locator("#canvas").evaluate(({ width, height }) => [width, height]);
const zoomIs = (user, wanted) =>
  user.page.waitForURL((url) => wanted(Number(new URLSearchParams(url.hash.slice(1)).get("zoom") ?? 1)));

test("the canvas has the device's pixels, and follows 200% zoom and the dark theme", async () => {
  const user = await visit("", { width: 1000, height: 640 });
  assert.deepEqual(await canvasSize(user), [1000, 640]);
  const light = await user.page.screenshot();
  await user.page.emulateMedia({ colorScheme: "dark" });
  await user.settle();
  assert.notDeepEqual(await user.page.screenshot(), light);

  const session = await user.page.context().newCDPSession(user.page);
  const zoomed = { width: 500, height: 320, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await user.find("button", "Menu").waitFor({ state: "attached" });
  assert.deepEqual(await canvasSize(user), [1000, 640]);
  await user.click("button", "Step");
  assert.equal((await user.state()).sweeps, 1);
});

test("an idle page draws nothing", async () => {
  const user = await visit();
  await user.click("button", "Finish");
  await user.page.mouse.move(0, 0);
  await user.idle();
  const frames = await user.frame.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => count++;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return count;
  });
  assert.equal(frames, 0);
});

test("a lost context is explained, and comes back with the work intact", async () => {
  const user = await visit("world=random-lake&size=100&at=20");
  await user.idle();
  const before = await user.page.screenshot();
  const context = await user.frame.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((extension) => extension.loseContext());
  await user.page.getByText("Your work is safe").waitFor();
  await context.evaluate((extension) => extension.restoreContext());
  await user.page.getByText("Your work is safe").waitFor({ state: "hidden" });
  await user.idle();
  assert.deepEqual(await user.page.screenshot(), before);
});

test("without WebGL there is a plain message", async (t) => {
  const browser = await launch(["--disable-3d-apis"]);
  t.after(() => browser.close());
  const user = await openPage(browser, "");
  assert.match(await user.page.getByRole("alert").textContent(), /needs WebGL 2/);
});

test("on a phone, fingers tap, scroll past a slider without moving it, and pinch", async () => {
  const user = await visit("world=random-lake&size=40", {
    width: 360,
    height: 640,
    touch: true,
    reducedMotion: "reduce",
  });
  await user.tap("button", "Step");
  assert.equal((await user.state()).sweeps, 1);
  const [x, y] = await user.point("application", "World");
  await user.swipe(
    [
      [x - 20, y],
      [x - 80, y],
    ],
    [
      [x + 20, y],
      [x + 80, y],
    ],
  );
  await zoomIs(user, (zoom) => zoom > 3);

  const start = await user.point("slider", "Discount γ", 0.3);
  await user.swipe([start, [start[0], start[1] - 100]]);
  assert.ok((await user.point("slider", "Discount γ"))[1] < start[1] - 50);
  assert.equal((await user.state()).settings.gamma, 0.99);
  const [, level] = await user.point("slider", "Discount γ");
  await user.swipe([
    [300, level],
    [180, level],
  ]);
  assert.equal((await user.state()).settings.gamma, 0.5);
});

test("a large map zooms about the pointer, pans and fits", async () => {
  const user = await visit("world=random-lake&size=100");
  const point = await user.cell(20, 70, { rows: 100, columns: 100 });
  await user.page.mouse.move(...point);
  for (let notch = 0; notch < 8; notch++) {
    await user.page.mouse.wheel(0, -100);
  }
  await zoomIs(user, (zoom) => zoom > 7);
  const selectThere = async () => {
    await user.page.mouse.click(...point);
    await user.settle();
    return (await user.state()).selected;
  };
  // The map stays centred until it is as wide as the view, which can cost a column.
  const first = await selectThere();
  assertClose(first, 2070, 1);

  await user.drag(point, [point[0] - 150, point[1]]);
  assert.equal((await user.state()).selected, first);
  const panned = await selectThere();
  assert.ok(panned > first + 1 && panned < 2080, `${panned} is not further along the row`);
  await user.press("-");
  await zoomIs(user, (zoom) => zoom > 3 && zoom < 4);
  await user.click("button", "Fit");
  await zoomIs(user, (zoom) => zoom === 1);
});

test("a million cells show progress, can be stopped, and keep what was done", async () => {
  const user = await visit("world=random-lake&gamma=0.9999&rewards=0,-1000,-1", { width: 800, height: 500 });
  await user.type("Size", "1024");
  await user.frame.locator('[aria-description^="1024 rows"]').waitFor({ state: "attached" });
  await user.click("button", "Finish");
  await user.frame.locator("[role=progressbar][aria-valuenow]").waitFor({ state: "attached" });
  await user.press("Space");
  await user.page.waitForURL(/at=[1-9]/);
  await user.find("progressbar", "Progress").waitFor({ state: "detached" });
  await user.find("button", "Play").waitFor({ state: "attached" });
});
