// Measurements inside the built page, in headless Chromium.
import { pageFile } from "../../shell/node/page-file.js";
import { launch, User } from "../browser/user.js";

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

/** Opens the page in a new browser, for as long as `use` takes. */
export async function withUser(use, fragment = "") {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    await page.addInitScript(watchThePage);
    await page.goto(`${pageFile.href}#${fragment}`);
    await page.evaluate(() => window.bellman.ready);
    return await use(new User(page));
  } finally {
    await browser.close();
  }
}

const inPage = (script, argument) => withUser(({ page }) => page.evaluate(script, argument));

export const firstFrame = () =>
  inPage(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  });

/** How many frames it asks for in the two seconds after a run has ended. */
export const idleFrames = () =>
  withUser(async (user) => {
    await user.press("End");
    await user.idle();
    return user.page.evaluate(async () => {
      let frames = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => (frames++, request(draw));
      await window.pause(2000);
      return frames;
    });
  });

/** Opens a world, solves it, and steps back. The browser reports no freeze shorter than 50 ms. */
export const solveInPage = (settings) =>
  inPage(async (settings) => {
    await window.pause(500);
    window.longestTask = 50;
    await window.bellman.set(settings);
    await window.bellman.send("finish");
    await window.bellman.send("back");
    await window.pause(100);
    return { freeze: window.longestTask, megabytes: window.memory.buffer.byteLength / 1e6 };
  }, settings);
