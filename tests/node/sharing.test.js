// `link` and `page`, checked by opening what they make.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { pageFile } from "../../shell/node/page-file.js";
import { launch } from "../browser/user.js";
import { assertClose, folderWith, printed, refusal } from "./support.js";

test("a link to a built-in world is short and readable", () => {
  assert.equal(
    printed("link cliffwalking --success-rate 1/3 --gamma 0.8 --embed --base ../lab/#old"),
    "../lab/#world=cliffwalking&gamma=0.8&success-rate=1/3&embed=1\n",
  );
});

test("the page opens a link, and a written copy, on the same lesson", async (t) => {
  const cwd = folderWith({ "map.txt": "SFFG" });
  const lesson = "map.txt --success-rate 1 --gamma 0.5 --policy right --at end".split(" ");
  printed(["page", ...lesson], { cwd });
  const browser = await launch();
  t.after(() => browser.close());
  const link = printed(["link", ...lesson, "--base", pageFile.href], { cwd }).trim();
  for (const address of [link, pathToFileURL(join(cwd, "bellman-lab.html")).href]) {
    const page = await browser.newPage();
    await page.goto(address);
    const { settings, values } = await page.evaluate(() => window.bellman.ready.then(() => window.bellman.state()));
    assert.equal(settings.algorithm, "policy-evaluation");
    assertClose(values[0], 0.25);
  }
});

test("page replaces a file only when told its name", () => {
  const cwd = folderWith({ "bellman-lab.html": "last week's lesson" });
  const content = () => readFileSync(join(cwd, "bellman-lab.html"), "utf8");
  assert.match(refusal("page", { cwd }), /already exists/);
  assert.equal(content(), "last week's lesson");
  printed("page --output bellman-lab.html", { cwd });
  assert.equal(content(), readFileSync(pageFile, "utf8"));
});

test("mistakes are refused before anything is shared", () => {
  assert.match(refusal("link frozenlake-4x5"), /frozenlake-4x4/);
  assert.match(refusal("link cliffwalking --at soon"), /at must be/);
  assert.match(refusal("page cliffwalking --gamma 2 --output -"), /gamma/);
  assert.match(refusal("page --gamma 0.5 --output -"), /needs a world/);
});

test("a world too large for a link is pointed to page", () => {
  const noise = createHash("shake256", { outputLength: 500_000 }).digest("hex");
  const input = `state,action,next_state,probability,reward\na,go,x${noise},1,1\n`;
  assert.match(refusal("link -", { input }), /too large for a link.*page/);
});
