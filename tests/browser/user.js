// One person at the page, with a mouse, a keyboard and fingers.
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../../shell/tools/browsers.mjs";

export const pageUrl = new URL("../../dist/index.html", import.meta.url).href;
export const pageFile = fileURLToPath(pageUrl);

export async function launch(args = []) {
  return chromium.launch({
    executablePath: await findBrowser("chromium"),
    args: ["--enable-unsafe-swiftshader", ...args],
  });
}

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");

export class User {
  /** `frame` holds Bellman Lab, and is the page itself unless it is embedded. */
  constructor(page, frame = page.mainFrame(), errors = []) {
    Object.assign(this, { page, frame, errors });
  }

  /** Waits until the page has drawn all that follows from the last input. While it plays, that is a few frames. */
  async settle() {
    await this.frame.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      for (let count = 0; count < 6 && document.querySelector("#canvas[data-busy]"); count++) {
        await frame();
      }
    });
  }

  /** Waits until nothing moves at all. */
  async idle() {
    await this.frame.waitForFunction(() => !document.querySelector("#canvas[data-busy]"));
  }

  /** A control in the mirror. A picker is a button named "World: FrozenLake 4×4", and "World" finds it. */
  find(role, name) {
    const pattern = name instanceof RegExp ? name : new RegExp(`^${escaped(name)}(: .*)?$`);
    return this.frame.locator("#mirror").getByRole(role, { name: pattern }).and(this.frame.locator(":not([inert])"));
  }

  /** Where a control is, after scrolling its panel to it if need be. */
  async box(role, name) {
    const control = this.find(role, name);
    if (await control.evaluate((element) => element.style.clipPath !== "")) {
      await control.focus();
      await this.settle();
    }
    return control.boundingBox();
  }

  /** A point at fractions of a control's width and height. */
  async point(role, name, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await this.box(role, name);
    return [x + width * across, y + height * down];
  }

  async click(role, name, across, down) {
    await this.page.mouse.click(...(await this.point(role, name, across, down)));
    await this.settle();
  }

  async tap(role, name, across, down) {
    await this.page.touchscreen.tap(...(await this.point(role, name, across, down)));
    await this.settle();
  }

  /** Drags the mouse through points. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    await this.settle();
    for (const point of rest) {
      await this.page.mouse.move(...point, { steps: 3 });
      await this.settle();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  /** Moves fingers, each from one point to another: swipe([[x, y], [x, y]]), or two of those to pinch. */
  async swipe(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    const steps = 6;
    for (let step = 0; step <= steps; step++) {
      const touchPoints = fingers.map(([[ax, ay], [bx, by]], id) => ({
        id,
        x: ax + ((bx - ax) * step) / steps,
        y: ay + ((by - ay) * step) / steps,
      }));
      await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
      await this.settle();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  /** Opens a picker or a menu and clicks one of its items. */
  async choose(picker, item) {
    await this.click("button", picker);
    await this.click((await this.find("menuitem", item).count()) > 0 ? "menuitem" : "menuitemradio", item);
  }

  /** Opens one of the header's cards, whether it has a button or is folded into the menu. */
  async header(name) {
    await ((await this.find("button", name).count()) > 0 ? this.click("button", name) : this.choose("Menu", name));
  }

  /** Clicks a field, replaces its text and presses Enter. */
  async type(field, text) {
    await this.click("textbox", field);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.press("Enter");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** The middle of a cell, in a map that is not zoomed in. */
  async cell(row, column, { rows, columns, name = "World" }) {
    return this.point("application", name, (column + 0.5) / columns, (row + 0.5) / rows);
  }

  async clickCell(row, column, map) {
    await this.page.mouse.click(...(await this.cell(row, column, map)));
    await this.settle();
  }

  /** All the words in the mirror, or in one region of it: Header, Controls, Settings, Picture, Details, Message. */
  async text(region) {
    const within = region ? this.find("region", region) : this.frame.locator("#mirror");
    return (await within.locator("p, h2, [role=alert], [role=cell]").allTextContents()).join("\n");
  }

  /** Waits for words to appear in the mirror. */
  async see(words) {
    await this.frame.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
  }

  /** window.bellman.state(), once the page owes no result. */
  state() {
    return this.frame.evaluate(async () => {
      await window.bellman.set({});
      return window.bellman.state();
    });
  }

  /** Calls window.bellman: api("set", { gamma: 0.5 }). */
  async api(method, argument) {
    await this.frame.evaluate(([name, value]) => window.bellman[name](value), [method, argument]);
    await this.settle();
  }

  async ready() {
    await this.frame.waitForFunction(() => window.bellman);
    await this.frame.evaluate(() => window.bellman.ready);
    await this.settle();
    return this;
  }
}

export async function openPage(browser, fragment, options = {}) {
  const { url = pageUrl, width = 1200, height = 720, ratio = 1, dark, touch, wait = true, ...rest } = options;
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor: ratio,
    colorScheme: dark ? "dark" : "light",
    hasTouch: Boolean(touch),
    ...rest,
  });
  context.setDefaultTimeout(60_000);
  const user = new User(await context.newPage());
  user.page.on("pageerror", (error) => user.errors.push(error.stack ?? error.message));
  user.page.on("console", (message) => message.type() === "error" && user.errors.push(message.text()));
  await user.page.goto(fragment ? `${url}#${fragment}` : url);
  return wait ? user.ready() : user;
}
