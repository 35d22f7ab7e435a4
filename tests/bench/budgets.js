// The figures that must stay within a limit.
import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageFile } from "../../shell/node/page-file.js";
import { outputOf, printed } from "../node/support.js";
import { bestOf, randomTableFile, timed } from "./measure.js";
import { firstFrame, idleFrames, solveInPage } from "./page.js";

const pageSize = () => gzipSync(readFileSync(pageFile)).length / 1000;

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

const lakeInPage = (size) => solveInPage({ world: "random-lake", size, gamma: 0.99 });
const longestFreeze = async () => (await lakeInPage(512)).freeze;
const peakMemory = async () => (await lakeInPage(1024)).megabytes;

export const budgets = [
  { name: "the page, gzipped", unit: "kB", most: 800, measure: pageSize },
  { name: "the page's first frame, from a file", unit: "ms", most: 1000, measure: firstFrame },
  {
    name: "the page's longest freeze, opening and solving a 512 × 512 lake",
    unit: "ms",
    most: 100,
    measure: longestFreeze,
  },
  { name: "the page, idle for two seconds", unit: "frames", most: 0, measure: idleFrames },
  { name: "the command on a small world, past Node's start-up", unit: "ms", most: 60, measure: commandStart },
  { name: "reading a CSV into a model", unit: "MB/s", least: 100, measure: csvSpeed },
  { name: "the page's memory, a 1024 × 1024 lake solved and rewound", unit: "MB", most: 300, measure: peakMemory },
];
