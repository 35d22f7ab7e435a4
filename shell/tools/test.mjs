// npm test -- [--quick] [engine|web|node|browser [FILTER]]
// The filter picks the files whose paths contain it or, if none does, the tests whose names do.
import { readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { readArguments } from "./arguments.mjs";
import { buildParts, parts } from "./assemble.mjs";
import { findBrowser } from "./browsers.mjs";
import { buildTargets } from "./cmake.mjs";
import { filesUnder } from "./files.mjs";
import { announce, attempt, main, root } from "./process.mjs";
import { nativeToolchain } from "./toolchains.mjs";

/**
 * @typedef {{ quick: boolean, filter?: string }} Request
 * @typedef {{ ok: boolean, passed: number, failed: number }} Tally
 */

/**
 * @param {string} suite
 * @param {Request} request
 * @returns {Promise<Tally>}
 */
async function runDoctest(suite, { filter = "" }) {
  const program = join(await buildTargets(await nativeToolchain(), [`${suite}_tests`]), `${suite}_tests`);
  const byFile = filesUnder(`tests/${suite}`).some((file) => file.includes(filter));
  const { ok, output } = await attempt(program, [`--${byFile ? "source-file" : "test-case"}=*${filter}*`], {
    env: { UBSAN_OPTIONS: "print_stacktrace=1" },
    quiet: true,
  });
  process.stderr.write(output);
  const [, passed = 0, failed = 0] = output.match(/test cases:.*?(\d+) passed.*?(\d+) failed/) ?? [];
  return { ok, passed: Number(passed), failed: Number(failed) };
}

/**
 * @param {string} suite
 * @param {Request} request
 * @param {number} concurrency
 * @returns {Promise<Tally>}
 */
async function runNodeTests(suite, { filter = "" }, concurrency) {
  const files = filesUnder(`tests/${suite}`).filter((file) => /\.test\.m?js$/.test(file));
  if (files.length === 0) {
    return { ok: false, passed: 0, failed: 0 };
  }
  const matching = files.filter((file) => file.includes(filter));
  const report = join(root, `build/${suite}-tests.tap`);
  rmSync(report, { force: true });
  const { ok } = await attempt(process.execPath, [
    "--test",
    `--test-concurrency=${concurrency}`,
    ...["--test-reporter=spec", "--test-reporter-destination=stdout"],
    ...["--test-reporter=tap", `--test-reporter-destination=${report}`],
    ...(matching.length > 0 ? matching : [`--test-name-pattern=${filter}`, ...files]),
  ]);
  const summary = readFileSync(report, "utf8");
  /** @param {string} name */
  const count = (name) => Number(summary.match(new RegExp(`^# ${name} (\\d+)$`, "m"))?.[1] ?? 0);
  return { ok, passed: count("pass"), failed: count("fail") + count("cancelled") };
}

/** @type {Record<string, (request: Request) => Promise<Tally>>} */
const suites = {
  engine: (request) => runDoctest("engine", request),
  web: (request) => runDoctest("web", request),
  async node(request) {
    // Only a few of these tests read the page, so a quick run spares building it.
    await buildParts(request.quick ? ["node"] : parts, request);
    return runNodeTests("node", request, availableParallelism());
  },
  async browser(request) {
    await findBrowser("chromium");
    await buildParts(request.quick ? ["page"] : parts, request);
    return runNodeTests("browser", request, 1);
  },
};

await main(async () => {
  const { wanted, ...request } = readArguments(Object.keys(suites));
  let passed = 0;
  let failed = 0;
  for (const suite of wanted) {
    announce(`Testing: ${suite}`);
    const tally = await suites[suite](request);
    passed += tally.passed;
    // A crash, a leak or a suite in which nothing ran is a failure, though no test reports one.
    failed += Math.max(tally.failed, tally.ok && tally.passed > 0 ? 0 : 1);
  }
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});
