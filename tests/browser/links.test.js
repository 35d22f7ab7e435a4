// Links restore what was on screen, the address bar behaves, and the page can be carried offline.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { writeFragment } from "../../shell/page/fragment.js";
import { visit } from "./harness.js";
import { host } from "./hosts.js";

const hashIs = (user, pattern) => user.page.waitForURL((url) => pattern.test(url.hash));
const moment = async (user) => ({ ...(await user.state()), seconds: 0 });

async function sharedLink(user) {
  await user.header("Share");
  await user.frame.waitForFunction(() => document.querySelector('input[aria-label="Link"]').value);
  const link = await user.find("textbox", "Link").inputValue();
  await user.press("Escape");
  return link;
}

test("a link restores a custom map, its settings, the selection and the moment, in every mode", async () => {
  const user = await visit();
  await user.api("open", "SFFH\nF#FF\nHFFG");
  await user.type("Discount γ", "0.8");
  await user.clickCell(1, 2, { rows: 3, columns: 4 });
  await user.press("ArrowRight", "ArrowRight");
  const other = await visit();
  const modes = await user.find("radiogroup", "Mode").getByRole("radio").all();
  for (const mode of await Promise.all(modes.map((radio) => radio.getAttribute("aria-label")))) {
    await user.click("radio", mode);
    const link = await sharedLink(user);
    await other.page.goto("about:blank");
    await other.page.goto(link);
    await other.ready();
    assert.equal(await other.find("radio", mode).getAttribute("aria-checked"), "true");
    assert.deepEqual(await moment(other), await moment(user));
    assert.equal(await sharedLink(other), link);
    if (mode === "Solve") {
      const { selected, sweeps, settings } = await other.state();
      assert.deepEqual([selected, sweeps, settings.gamma], [6, 2, 0.8]);
    }
  }
});

test("the address is short and readable, and Reload, Back and editing it behave", async (t) => {
  const url = `${await host(t)}/course/week-3/bellman-lab.html`;
  const user = await visit("", { url, permissions: ["clipboard-read", "clipboard-write"] });
  await user.choose("World", "Cliff walk");
  await hashIs(user, /cliffwalking/);
  await user.type("Success rate", "2/3");
  await user.click("button", "Step");
  await hashIs(user, /^#world=cliffwalking&algorithm=value-iteration&at=1&success-rate=2\/3$/);

  await user.header("Share");
  await user.click("button", "Copy link");
  await user.see("on the clipboard");
  assert.equal(await user.frame.evaluate(() => navigator.clipboard.readText()), user.page.url());

  const before = await moment(user);
  await user.page.reload();
  assert.deepEqual(await moment(await user.ready()), before);

  await user.page.goBack();
  await user.find("button", "World: FrozenLake 4×4").waitFor({ state: "attached" });
  await user.page.goto(`${url}#world=frozenlake-8x8&at=5`);
  await user.find("button", "World: FrozenLake 8×8").waitFor({ state: "attached" });
  assert.equal((await user.state()).sweeps, 5);
});

test("a bad link says what is wrong, and the page keeps what it was showing", async () => {
  const whole = await writeFragment({ text: "SFFF\nFHFH\nFFFH\nHFFG" });
  const user = await visit(whole.slice(0, -4));
  await user.see("damaged or was cut short");
  await user.click("button", "Step");
  await hashIs(user, /at=1/);
  const before = await moment(user);
  assert.equal(before.sweeps, 1);
  for (const [fragment, message] of [
    ["world=frozenlak-8x8", "Did you mean frozenlake-8x8"],
    ["world=cliffwalking&gamma=1.5", "from 0 to 1"],
    ["world=cliffwalking&gamma=", "cut short"],
    ["world=cliffwalking&gam", "no option"],
    ["text=SF%0AFXG", "line 2"],
    ["world=%3Cb%3E%25s%23%23", "<b>%s##"],
  ]) {
    await user.frame.evaluate((hash) => (location.hash = hash), fragment);
    await user.see(message);
    assert.deepEqual(await moment(user), before);
  }
});

test("a model too large for a link is saved in one file, which opens on it with the network off", async (t) => {
  const user = await visit();
  const rows = Array.from({ length: 4000 }, (_, state) => `${state},go,${state + 1},1,${Math.sin(state)}`);
  await user.api("open", ["state,action,next_state,probability,reward", ...rows].join("\n"));
  await user.api("set", { gamma: 0.5, at: 3 });
  await user.header("Share");
  await user.see("too large for a link");
  const saving = user.page.waitForEvent("download");
  await user.click("button", "Save as one file");
  const folder = mkdtempSync(join(tmpdir(), "bellman-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const url = pathToFileURL(join(folder, "lesson.html")).href;
  await (await saving).saveAs(join(folder, "lesson.html"));

  const offline = await visit("", { url: "about:blank", wait: false, offline: true });
  const requests = [];
  offline.page.on("request", (request) => requests.push(request.url()));
  await offline.page.goto(url);
  assert.deepEqual(await moment(await offline.ready()), await moment(user));
  assert.deepEqual(requests, [url]);
});
