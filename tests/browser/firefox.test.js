// The page runs in Firefox too. Playwright cannot drive a stock Firefox, but WebDriver BiDi can.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { writeFragment } from "../../shell/page/fragment.js";
import { findBrowser } from "../../shell/tools/browsers.mjs";
import { installPackage } from "../../shell/tools/debian.mjs";
import { findProgram } from "../../shell/tools/process.mjs";
import { pageUrl } from "./user.js";

/** On Linux, Firefox has no WebGL without a display (Mozilla's bug 1375585), so it gets a virtual one. */
async function startDisplay() {
  if (!findProgram("Xvfb")) {
    await installPackage("xvfb");
  }
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { server, env: { ...process.env, DISPLAY: `:${String(number).trim()}` } };
}

async function launchFirefox(t) {
  const executablePath = await findBrowser("firefox");
  const display = process.platform === "linux" ? await startDisplay() : undefined;
  const launching = puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: !display,
    env: display?.env ?? process.env,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: 120_000,
  });
  t.after(() => launching.then((browser) => browser.close()).finally(() => display?.server.kill()));
  return launching;
}

test("in Firefox, a compressed link opens, and the mouse and keyboard solve it", async (t) => {
  const page = await (await launchFirefox(t)).newPage();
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
