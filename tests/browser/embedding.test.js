// The page as a guest in someone else's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { examplesIn } from "../node/examples.js";
import { assertClose, visit } from "./harness.js";
import { host } from "./hosts.js";
import { User } from "./user.js";

const page = (body) => `<!doctype html><title>Course</title><link rel="icon" href="data:,">${body}`;

async function figureIn(reader, selector = "iframe") {
  await reader.page.locator(selector).scrollIntoViewIfNeeded();
  const frame = await (await reader.page.$(selector)).contentFrame();
  return new User(reader.page, frame).ready();
}

const scrolled = (reader) => reader.page.waitForFunction(() => scrollY > 0);

test("Share's code works from another origin, and takes no focus, scrolling or history", async (t) => {
  const author = await visit("world=random-lake&size=40", { url: `${await host(t)}/labs/bellman-lab.html` });
  await author.header("Share");
  await author.choose("What to show", "Only the map and Play");
  await author.frame.waitForFunction(() =>
    document.querySelector('input[aria-label="Embed code"]').value.includes("hide="),
  );
  const code = await author.find("textbox", "Embed code").inputValue();

  const url = await host(t, page(`<input autofocus>${code}<div style="height: 3000px"></div>`));
  const reader = await visit("", { url, wait: false });
  const figure = await figureIn(reader);
  const historyLength = await reader.page.evaluate(() => history.length);
  assert.equal(await reader.page.evaluate(() => document.activeElement.tagName), "INPUT");
  assert.equal(await figure.frame.locator("#mirror").getByRole("slider").count(), 0);
  assert.equal(await figure.find("button", "World").count(), 0);

  await figure.click("button", "Play");
  await figure.frame.waitForFunction(() => window.bellman.state().sweeps > 0);
  await figure.api("set", { world: "random-maze", size: 41 });
  await reader.page.mouse.move(...(await figure.point("application", "World")));
  await reader.page.keyboard.down("Control");
  await reader.page.mouse.wheel(0, -100);
  await reader.page.keyboard.up("Control");
  await figure.frame.locator('[aria-label="Fit"]:not([aria-disabled])').waitFor({ state: "attached" });
  await reader.page.mouse.wheel(0, 100);
  await scrolled(reader);
  assert.equal(await reader.page.evaluate(() => history.length), historyLength);
});

test("a bare sandbox works, rests off screen while it still answers, and shows text to copy", async (t) => {
  const source = `${await host(t)}/bellman-lab.html#world=frozenlake-8x8&embed=1&lock=gamma&autoplay=1&speed=0.1`;
  const body = `<iframe sandbox="allow-scripts" width="900" height="560" src="${source}"></iframe><p style="height: 4000px">`;
  const reader = await visit("", { url: await host(t, page(body)), wait: false });
  const figure = await figureIn(reader);
  await figure.click("slider", "Discount γ", 0.2);
  assert.equal((await figure.state()).settings.gamma, 0.99);

  await reader.page.evaluate(() => scrollTo(0, 3000));
  await reader.page.waitForTimeout(1000);
  const calls = await figure.frame.evaluate(async () => {
    let count = 0;
    const now = performance.now.bind(performance);
    // Every slice of work and every frame reads the clock.
    performance.now = () => (count++, now());
    await new Promise((resolve) => setTimeout(resolve, 500));
    return count;
  });
  assert.equal(calls, 0);
  const reply = await reader.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === 7 && resolve(data));
        frames[0].postMessage({ bellman: "send", argument: "finish", id: 7 }, "*");
      }),
  );
  assert.equal(reply.state.status, "converged");

  await reader.page.evaluate(() => scrollTo(0, 0));
  await figure.header("Share");
  await figure.click("button", "Copy link");
  await figure.frame.getByText("may not use the clipboard").waitFor();
  assert.match(await figure.frame.locator("textarea").inputValue(), /#world=frozenlake-8x8/);
  // Chromium logs the clipboard's refusal.
  assert.deepEqual(
    reader.errors.splice(0).filter((error) => !/clipboard/i.test(error)),
    [],
  );
});

test("a finger on a figure scrolls the page around it", async (t) => {
  const source = `${await host(t)}/bellman-lab.html#embed=1&hide=header,settings,views,inspector,plot,steps,speed`;
  const body = `<iframe width="340" height="480" src="${source}"></iframe><p style="height: 4000px">`;
  const reader = await visit("", { url: await host(t, page(body)), wait: false, touch: true, width: 360, height: 640 });
  const figure = await figureIn(reader);
  await figure.swipe([
    [180, 300],
    [180, 100],
  ]);
  await scrolled(reader);
  assert.equal((await figure.state()).selected, null);
});

test("the example course page's text drives its figures, and its captions follow them", async () => {
  const reader = await visit("", { url: new URL("../../docs/course-example.html", import.meta.url).href, wait: false });
  const press = (name) => reader.page.getByRole("button", { name }).click();
  const caption = (text) => reader.page.locator("figcaption", { hasText: text }).waitFor();
  await press("After three");
  await caption("Sweeps so far: 3.");
  assertClose((await (await figureIn(reader, "#spread")).state()).values[6], 0.81);

  await press("very slippery ice");
  await caption("probability 0.333");
  await (await figureIn(reader, "#slip")).type("Success rate", "0.6");
  await caption("probability 0.6.");

  await press("policy iteration");
  const cliff = await figureIn(reader, "#cliff");
  await cliff.frame.waitForFunction(() => window.bellman.state().sweeps > 0);
  assert.equal((await cliff.state()).settings.algorithm, "policy-iteration");
});

test("the manual's script drives the manual's frame, and each of its links opens", async (t) => {
  const examples = examplesIn("docs/teaching.md");
  const codeIn = (language) => examples.find((example) => example.language === language).code;
  const body = `${codeIn("html").replace("https://example.edu", await host(t))}<script>${codeIn("js")}</script>`;
  const reader = await visit("", { url: await host(t, page(body)), wait: false });
  await reader.page.waitForFunction(() => document.title === "The start is worth 0.590");

  const user = await visit();
  const manual = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const links = [...manual.matchAll(/bellman-lab\.html#(world=([\w-]+)[^"\s]*)/g)];
  assert.ok(links.length >= 5);
  for (const [, fragment, world] of links) {
    await user.frame.evaluate((hash) => (location.hash = hash), fragment.replaceAll("&amp;", "&"));
    await user.frame.waitForFunction((name) => window.bellman.state().settings.world === name, world);
    await user.settle();
    assert.equal(await user.find("region", "Message").count(), 0, fragment);
  }
});
