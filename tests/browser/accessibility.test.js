// The page by keyboard and through its mirror.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertClose, visit } from "./harness.js";

const focused = (user) => user.frame.evaluate(() => document.activeElement.ariaLabel ?? "");

async function tabTo(user, name, key = "Tab") {
  for (let presses = 0; presses < 60 && !(await focused(user)).startsWith(name); presses++) {
    await user.page.keyboard.press(key);
  }
  assert.ok((await focused(user)).startsWith(name), `Tab does not reach ${name}`);
  await user.settle();
}

async function assertAccessible(user, where) {
  await user.frame.evaluate(`window.axe ?? (() => { ${axe.source} })()`);
  const { violations } = await user.frame.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${where}: ${id}: ${html.slice(0, 200)}`),
  );
  assert.deepEqual(found, []);
}

test("a whole session needs only the keyboard, and the focus is always in sight", async () => {
  const user = await visit("", { width: 800, height: 500 });
  await tabTo(user, "World");
  await user.press("Enter", "c", "Enter");
  assert.equal(await focused(user), "World: Cliff walk");
  assert.equal(await user.frame.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");

  await user.press("ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal((await user.state()).sweeps, 1);
  await user.press("End");
  await tabTo(user, "Discount γ");
  await user.page.keyboard.type("0.5");
  await user.press("Tab", "ArrowRight");
  assertClose((await user.state()).values[35 - 1], -1.51);

  await tabTo(user, "More");
  await user.press("Space");
  await tabTo(user, "Synchronous");
  assert.equal(await user.frame.evaluate(() => document.activeElement.style.clipPath), "");
  await user.press("ArrowRight");
  assert.equal((await user.state()).settings.order, "in-place");

  await user.find("application", "World").focus();
  await user.press("ArrowDown", "ArrowDown", "ArrowRight");
  assert.equal((await user.state()).selected, 13);
  await user.frame.locator("#live", { hasText: "Row 1, column 1" }).waitFor({ state: "attached" });

  await user.press("?");
  assert.equal(await focused(user), "Close");
  await user.press("Home");
  assert.equal((await user.state()).status, "converged");
  await user.press("Escape");
  assert.equal(await focused(user), "World");
});

test("a fast run is read out once, at its end, and the values are a table", async () => {
  const user = await visit("world=frozenlake-4x4&success-rate=1&gamma=0.9");
  await user.frame.locator("#live:not(:empty)").waitFor({ state: "attached" });
  const heard = await user.frame.evaluate(async () => {
    const live = document.getElementById("live");
    const texts = [];
    const ended = new Promise((resolve) => {
      new MutationObserver(
        () => texts.push(live.textContent) && /Converged/.test(live.textContent) && resolve(),
      ).observe(live, { childList: true });
    });
    await window.bellman.set({ speed: 10, autoplay: true });
    await ended;
    return texts;
  });
  assert.ok(heard.length <= 3, heard.join("\n"));
  const firstRow = user
    .find("table", /by cell/)
    .getByRole("row")
    .nth(1)
    .getByRole("cell");
  assert.deepEqual(await firstRow.allTextContents(), [
    "0",
    "start, 0.5905, down or right",
    "0.6561, right",
    "0.729, down",
    "0.6561, left",
  ]);
});

test("axe-core finds nothing in any mode, card or menu, wide or narrow", async () => {
  const user = await visit("algorithm=policy-iteration&at=3&state=9", { width: 1440, height: 900 });
  await user.click("button", "More");
  const names = async (locator) => Promise.all((await locator.all()).map((each) => each.getAttribute("aria-label")));
  for (const mode of (await names(user.find("radiogroup", "Mode").getByRole("radio"))).reverse()) {
    await user.click("radio", mode);
    await assertAccessible(user, mode);
  }
  for (const button of await names(user.find("region", "Header").getByRole("button"))) {
    await user.click("button", button);
    await assertAccessible(user, button);
    await user.press("Escape");
  }
  await user.header("Help");
  await user.click("button", "Licences");
  await assertAccessible(user, "the text dialog");
  await user.press("Escape", "Escape");

  await user.page.setViewportSize({ width: 360, height: 640 });
  await assert.rejects(user.api("set", { gamma: 2 }));
  await user.see("from 0 to 1");
  await assertAccessible(user, "narrow");
});

test("reduced motion holds back a link that plays by itself, and large text is larger", async () => {
  const user = await visit("autoplay=1", { reducedMotion: "reduce" });
  assert.equal((await user.state()).playing, false);
  const { height } = await user.box("button", "Play");
  await user.header("Help");
  await user.click("checkbox", "Large text, for projectors");
  await user.press("Escape");
  assert.ok((await user.box("button", "Play")).height > 1.2 * height);
});
