import { jsonFlag, runInTerminal } from "../terminal.js";

/** @type {import("../commands.js").Command} */
export default {
  summary: "Play random policies, and set the best of them beside the solved one.",
  world: "required",
  groups: ["world", "solver", "episodes", "search"],
  flags: { json: jsonFlag, csv: { help: "Print a row of CSV for each policy." } },
  example: "frozenlake-8x8 --policies 100 --episodes 10000",
  async run(request) {
    process.stdout.write(await runInTerminal("search", request));
  },
};
