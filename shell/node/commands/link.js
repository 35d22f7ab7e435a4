import { longestAddress } from "../../page/fragment.js";
import { InputError } from "../input-error.js";
import { lessonFlags, lessonFragment } from "../lesson.js";
import { defaultPort } from "../page-file.js";

const served = `http://127.0.0.1:${defaultPort}/`;

/** @type {import("../commands.js").Command} */
export default {
  summary: "Print a link that opens the page on a world and its settings.",
  world: "required",
  groups: ["world", "solver", "episodes", "search"],
  flags: { base: { value: "URL", help: `Where the page is. Default: ${served}, as for serve.` }, ...lessonFlags },
  example: "cliffwalking --gamma 0.8 --autoplay --base https://example.edu/lab/",
  async run(request) {
    const fragment = await lessonFragment(request);
    if (fragment.length > longestAddress) {
      throw new InputError("this is too large for a link. bellman-lab page puts it in a file that opens the same.");
    }
    // The base may be relative, as for a frame, or itself a link.
    console.log(`${(request.flags.base ?? served).split("#")[0]}#${fragment}`);
  },
};
