import { readFileSync } from "node:fs";
import { withStart } from "../../page/fragment.js";
import { writeOutput } from "../files.js";
import { InputError } from "../input-error.js";
import { lessonFlags, lessonFragment } from "../lesson.js";
import { pageFile } from "../page-file.js";

const defaultPath = "bellman-lab.html";

/** @type {import("../commands.js").Command} */
export default {
  summary: "Write the page as one file, for use offline, opening on a world and its settings if given.",
  world: "optional",
  groups: ["world", "solver", "episodes", "search"],
  flags: {
    output: { value: "FILE|-", help: `Where to write it. Default: ${defaultPath}, unless that is already there.` },
    ...lessonFlags,
  },
  example: "frozenlake-8x8 --algorithm policy-iteration --output lesson.html",
  async run(request) {
    const { output, ...flags } = request.flags;
    const hasWorld = Object.keys(request.world).length > 0;
    const [setting] = Object.keys({ ...request.settings, ...flags });
    if (setting && !hasWorld) {
      throw new InputError(`--${setting} needs a world or a file to go with it`);
    }
    const page = withStart(readFileSync(pageFile, "utf8"), hasWorld ? await lessonFragment(request) : "");
    const path = output ?? defaultPath;
    writeOutput(path, page, { replace: output !== undefined });
    if (path !== "-") {
      console.log(`Wrote ${path}. It opens in a browser, with no server and no network.`);
    }
  },
};
