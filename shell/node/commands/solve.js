import { jsonFlag, runInTerminal } from "../terminal.js";

/** @type {import("../commands.js").Command} */
export default {
  summary: "Find the values and the best actions of a built-in world, a file or standard input (-).",
  world: "required",
  groups: ["world", "solver"],
  flags: { json: jsonFlag },
  example: "frozenlake-8x8 --algorithm policy-iteration --success-rate 1/3 --gamma 0.9",
  async run(request) {
    process.stdout.write(await runInTerminal("solve", request));
  },
};
