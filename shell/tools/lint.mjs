// npm run lint -- [FILE|FOLDER...]
import { pinnedProgram } from "./conda.mjs";
import { packageProgram } from "./packages.mjs";
import { announce, attempt, main, ToolError } from "./process.mjs";
import { chosenFiles, formatFiles, runOn } from "./style.mjs";
import { tidyFiles } from "./tidy.mjs";

/** @type {{ name: string, reads: RegExp, check: (files: string[]) => Promise<boolean> }[]} */
const checks = [
  { name: "formatting (mend with npm run format)", reads: /./, check: (files) => formatFiles(files, "check") },
  {
    name: "ESLint",
    reads: /\.m?js$/,
    check: (files) => runOn(packageProgram("eslint"), ["--config", "shell/tools/eslint.config.mjs"], files),
  },
  {
    name: "types",
    reads: /^shell\/.*\.(m?js|ts)$/,
    check: async () => (await attempt(packageProgram("tsc"), ["--project", "shell"])).ok,
  },
  {
    name: "workflows",
    reads: /^\.github\/workflows\//,
    check: async (files) => runOn(await pinnedProgram("actionlint", "actionlint=1.7.12"), [], files),
  },
  { name: "clang-tidy", reads: /\.cpp$/, check: tidyFiles },
];

await main(async () => {
  const chosen = chosenFiles();
  const failed = [];
  for (const { name, reads, check } of checks) {
    const files = chosen.filter((file) => reads.test(file));
    if (files.length > 0) {
      announce(`Checking: ${name}`);
      if (!(await check(files))) {
        failed.push(name);
      }
    }
  }
  if (failed.length > 0) {
    throw new ToolError(`Failed: ${failed.join("; ")}`);
  }
  announce("Every check passed");
});
