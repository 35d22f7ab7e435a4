// Real files, in by the chooser, a drop and a paste, and out as downloads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, inputs } from "../node/support.js";
import { assertClose, visit } from "./harness.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function chooseFile(user, path) {
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.click("button", "Choose a file")]);
  await chooser.setFiles(path);
}

async function drop(user, path) {
  const session = await user.page.context().newCDPSession(user.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
  }
}

async function paste(user, text) {
  await user.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await user.press("ControlOrMeta+v");
}

async function openDialog(user, name) {
  await ((await user.find("button", name).count()) > 0 ? user.click("button", name) : user.choose("Menu", name));
}

async function downloaded(user, button = "Download") {
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.click("button", button)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

test("a file opens by the chooser, a drop or a paste, and a bad one leaves the work alone", async () => {
  const user = await visit("", clipboard);
  const table = readFileSync(join(inputs, "cliff-env-P.txt"), "utf8");
  const folder = folderWith({ "P.txt": Buffer.from(`\uFEFF${table}`, "utf16le") });
  await openDialog(user, "Open");
  await chooseFile(user, join(folder, "P.txt"));
  await user.see("Opened P.txt. Gymnasium table: 48 states, 4 actions, 1 ending.");

  await drop(user, join(inputs, "lake-transitions.csv"));
  await user.see("Transition table: 16 states, 4 actions, 5 endings.");
  await user.api("send", "finish");
  const before = await user.state();
  assertClose(before.values[0], 0.542025932);

  await drop(user, join(inputs, "bad-letter.txt"));
  await user.see(/bad-letter.txt: line 2: the letter "X"/);
  assert.deepEqual(await user.state(), before);

  await paste(user, "desc=['SFH', 'FFG']");
  await user.see("Lake map: 6 states, 4 actions, 2 endings.");
});

test("typed text is kept in its dialog until it can be read", async () => {
  const user = await visit();
  await openDialog(user, "Open");
  await user.click("button", "Paste text");
  await user.page.keyboard.insertText("S _ 1\n_ #");
  await user.page.keyboard.press("Control+Enter");
  assert.match(await user.page.locator("#text-error").textContent(), /Line 2: row 1 has 2 cells/);
  await user.page.keyboard.insertText(" -1");
  await user.page.keyboard.press("Control+Enter");
  await user.see("Number grid: 6 states");
});

test("a large file is announced before it is read", async () => {
  const user = await visit();
  const folder = folderWith({ "big.txt": `S${"F".repeat(599)}\n${`${"F".repeat(600)}\n`.repeat(599)}` });
  await user.page.evaluate(() => {
    const mirror = document.querySelector("#mirror");
    const note = () => (window.announced ||= mirror.textContent.includes("Reading big.txt"));
    new MutationObserver(note).observe(mirror, { subtree: true, childList: true });
  });
  await drop(user, join(folder, "big.txt"));
  await user.see("360,000 states");
  assert.equal(await user.page.evaluate(() => window.announced), true);
});

test("values, a saved world and the picture download, and the saved world opens the same", async () => {
  const user = await visit("text=SFH%0AFFG&gamma=0.5&success-rate=1&sweeps=2");
  await openDialog(user, "Export");
  await user.click("button", "Finish the run");
  const values = await downloaded(user);
  assert.equal(values.name, "world-values.csv");
  assert.match(readFileSync(values.path, "utf8"), /^state,row,column,value\n0,0,0,0\n1,0,1,0.5\n/);

  await user.choose("What", "World and settings");
  const saved = await downloaded(user);
  const { settings } = await user.state();

  await user.choose("What", "Picture");
  const png = readFileSync((await downloaded(user, "Download PNG")).path);
  const colours = await user.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    },
    [...png],
  );
  assert.ok(colours > 50, `the picture has ${colours} colours`);

  await user.api("set", { world: "taxi", algorithm: "policy-iteration", theta: 0.1 });
  await drop(user, saved.path);
  await user.see("6 states");
  assert.deepEqual((await user.state()).settings, settings);
});

test("a pasted answer is marked", async () => {
  const user = await visit("text=SFH%0AFFG&gamma=0.5&success-rate=1", clipboard);
  await openDialog(user, "Open");
  await user.click("button", "Check my answer");
  await paste(user, "[[0.  0.5 0. ]\n [0.5 1.  0. ]]");
  await user.see("1 of 4 values is wrong. They match the values after 2 synchronous sweeps");
  await user.see("0 · row 0, column 0");
  await user.click("radio", "Policy");
  await paste(user, "↓↓H\n→→G");
  await user.see("All 4 actions are right.");
});
