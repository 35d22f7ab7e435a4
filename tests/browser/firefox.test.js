// The page runs in Firefox too. Playwright cannot drive a stock Firefox, but WebDriver BiDi can.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../shell/tools/browsers.mjs";
import { writeFragment } from "../../shell/page/fragment.js";
import { pageUrl } from "./user.js";

test("in Firefox, a compressed link opens, and the mouse and keyboard solve it", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: await findBrowser("firefox"),
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${pageUrl}#${await writeFragment({ text: "SFFG", gamma: "0.5", "success-rate": "1" })}`);
  const step = await page.waitForSelector('[aria-label="Step"]');
  assert.equal(await page.$eval("#trouble", (element) => element.textContent), "");

  const { x, y, width, height } = await step.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForFunction(() => window.bellman.state().sweeps === 1);
  await page.keyboard.press("End");
  await page.waitForFunction(() => window.bellman.state().status === "converged");
  assert.deepEqual(await page.evaluate(() => window.bellman.state().values), [0.25, 0.5, 1, 0]);
  assert.deepEqual(errors, []);
});
