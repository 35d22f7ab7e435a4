// Measurements inside the built page, in headless Chromium.
import { pageFile } from "../../shell/node/page-file.js";
import { buildParts } from "../../shell/tools/assemble.mjs";
import { launch } from "../browser/user.js";

/** Runs before the page does. WebAssembly memory never shrinks, so its size is its peak. */
function watchThePage() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.memory = Object.values((made.instance ?? made).exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
  window.longestTask = 50;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  window.pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function inPage(script, argument) {
  await buildParts(["page"]);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addInitScript(watchThePage);
    await page.goto(pageFile.href);
    await page.evaluate(() => window.bellman.ready);
    return await page.evaluate(script, argument);
  } finally {
    await browser.close();
  }
}

export const firstFrame = () =>
  inPage(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  });

/** Opens a world, solves it, and steps back. The browser reports no freeze shorter than 50 ms. */
export const solveInPage = (settings) =>
  inPage(async (settings) => {
    await window.pause(500);
    window.longestTask = 50;
    const secondsOf = async (command) => {
      const start = performance.now();
      await command();
      return (performance.now() - start) / 1000;
    };
    const opening = await secondsOf(() => window.bellman.set(settings));
    const solving = await secondsOf(() => window.bellman.send("finish"));
    await window.bellman.send("back");
    await window.pause(100);
    return { opening, solving, freeze: window.longestTask, megabytes: window.memory.buffer.byteLength / 1e6 };
  }, settings);
