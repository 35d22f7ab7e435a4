import { writeOutput } from "../files.js";
import { runInTerminal } from "../terminal.js";

/** @type {import("../commands.js").Command} */
export default {
  summary: "Convert a world, or write its values, action values, policy or values by sweep.",
  world: "required",
  groups: ["world", "solver", "episodes"],
  flags: {
    what: { value: "WHAT", help: "model (the default), map, values, action-values, policy or sweeps." },
    format: {
      value: "FORMAT",
      help:
        "json or csv; for sweeps csv, markdown or latex; for a map text or gym. " +
        "By default it follows the output's extension.",
    },
    output: { value: "FILE", help: "Where to write. By default, standard output." },
  },
  example: "frozenlake-4x4 --what sweeps --sweeps 5 --format latex",
  async run(request) {
    writeOutput(request.flags.output ?? "-", await runInTerminal("export", request));
  },
};
