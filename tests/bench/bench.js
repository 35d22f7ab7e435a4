// npm run bench -- [FILTER]: prints Markdown tables of the rows whose names contain the filter.
import { cpus } from "node:os";
import { buildParts } from "../../shell/tools/assemble.mjs";
import { announce, main } from "../../shell/tools/process.mjs";
import { budgets } from "./budgets.js";
import { growth } from "./growth.js";
import { timings } from "./timings.js";
import { workloads } from "./workloads.js";

const filter = (process.argv[2] ?? "").toLowerCase();
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
const missed = (met) => (met ? "" : " (missed)");

async function raceCells({ race, target }) {
  const { seconds, peerSeconds } = await race();
  const [peer, best] = Object.entries(peerSeconds).sort(([, a], [, b]) => a - b)[0];
  const ratio = best / seconds;
  return [
    `${rounded(seconds)} s`,
    `${rounded(best)} s (${peer})`,
    `${rounded(ratio)}×`,
    `${target}×${missed(ratio >= target)}`,
  ];
}

async function budgetCells({ measure, unit, least, most }) {
  const figure = await measure();
  const target = least
    ? `${least} ${unit}${missed(figure >= least)}`
    : `at most ${most} ${unit}${missed(figure <= most)}`;
  return [`${rounded(figure)} ${unit}`, "", "", target];
}

async function growthCells({ sides, measure }) {
  const [smaller, larger] = [await measure(sides[0]), await measure(sides[1])];
  return [sides.join(", "), `${rounded(smaller)} s`, `${rounded(larger)} s`, `${(larger / smaller).toFixed(1)}×`];
}

/** A row that fails says so, and the rest still run. */
async function table(header, entries, cellsOf) {
  const rows = [];
  for (const entry of entries.filter(({ name }) => name.toLowerCase().includes(filter))) {
    announce(`Measuring: ${entry.name}`);
    try {
      rows.push([entry.name, ...(await cellsOf(entry))]);
    } catch (error) {
      console.error(error.message);
      rows.push([entry.name, "failed"]);
      process.exitCode = 1;
    }
  }
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  return rows.length > 0 ? `${lines.join("")}\n` : "";
}

await main(async () => {
  await buildParts(["node", "page"]);
  const targets = await table(
    ["measure", "Bellman Lab", "fastest peer", "ratio", "target"],
    [...workloads, ...budgets],
    (entry) => (entry.race ? raceCells : budgetCells)(entry),
  );
  const times = await table(["solved by fastest", "seconds"], timings, async ({ measure }) => [
    rounded(await measure()),
  ]);
  const sizes = await table(["job", "sides", "smaller", "larger", "growth"], growth, growthCells);
  console.log(`${targets}${times}${sizes}${cpus()[0].model}, one thread, Node ${process.version}.`);
});
