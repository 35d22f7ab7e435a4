// The figures that must stay within a limit.
import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageFile } from "../../shell/node/page-file.js";
import { buildParts } from "../../shell/tools/assemble.mjs";
import { cli, outputOf, printed } from "../node/support.js";
import { bestOf, lakeFile, randomTableFile, timed } from "./measure.js";

async function pageSize() {
  await buildParts(["page"]);
  return gzipSync(readFileSync(pageFile)).length / 1000;
}

async function pageStart() {
  await buildParts(["page"]);
  const { launch } = await import("../browser/user.js");
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(pageFile.href);
    return await page.evaluate(async () => {
      await window.bellman.ready;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now();
    });
  } finally {
    await browser.close();
  }
}

async function commandStart() {
  const node = await bestOf(20, () => timed(() => outputOf(process.execPath, ["-e", "0"])));
  const command = await bestOf(20, () => timed(() => printed("solve frozenlake-4x4")));
  return 1000 * (command.seconds - node.seconds);
}

/** From the file on disk to a built model. */
async function csvSpeed() {
  const { loadEngine, runJob } = await import("../../shell/node/engine.js");
  const { readText } = await import("../../shell/node/files.js");
  const [table, engine] = [await randomTableFile(), await loadEngine()];
  const read = async () => runJob("check", { world: { text: await readText(engine, table) }, settings: {}, flags: {} });
  return statSync(table).size / 1e6 / (await bestOf(3, () => timed(read))).seconds;
}

async function peakMemory() {
  const report = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const output = outputOf(process.execPath, ["--import", report, cli, "solve", await lakeFile(1024)]);
  return (Number(output.trim().split("\n").at(-1)) * 1024) / 1e6;
}

export const budgets = [
  { name: "the page, gzipped", unit: "kB", most: 800, measure: pageSize },
  { name: "the page's first frame, from a file", unit: "ms", most: 1000, measure: pageStart },
  { name: "the command on a small world, past Node's start-up", unit: "ms", most: 60, measure: commandStart },
  { name: "reading a CSV into a model", unit: "MB/s", least: 100, measure: csvSpeed },
  { name: "the command's peak memory on a 1024 × 1024 lake", unit: "MB", most: 300, measure: peakMemory },
];
