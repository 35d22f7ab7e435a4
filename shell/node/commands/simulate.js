import { jsonFlag, runInTerminal } from "../terminal.js";

/** @type {import("../commands.js").Command} */
export default {
  summary: "Play the solved policy, or the one given, and set the sampled figures beside the exact ones.",
  world: "required",
  groups: ["world", "solver", "episodes"],
  flags: {
    json: jsonFlag,
    csv: { help: "Print the figures as CSV: exact, sampled, and for each repeat." },
    table: {
      value: "lengths|running|limits",
      help: "Print another table as CSV: the episodes' lengths, the running win rate, or the exact chance by step limit.",
    },
  },
  example: "frozenlake-8x8 --episodes 10000 --repeats 100 --max-steps none",
  async run(request) {
    process.stdout.write(await runInTerminal("simulate", request));
  },
};
