// Runs a job for the command, with a progress bar if someone is watching.
import { runJob } from "./engine.js";

const barWidth = 24;
/** Work that ends sooner than this, in milliseconds, shows no bar. */
const patience = 300;
const clearLine = "\r\x1b[K";

/** @type {import("./commands.js").Flag} */
export const jsonFlag = { help: "Print one JSON object, for programs." };

/** @param {import("./types.js").Activity} activity */
function progressLine({ text, fraction }) {
  const filled = Math.round(Math.min(fraction ?? 0, 1) * barWidth);
  const bar = fraction === null ? "" : `${"█".repeat(filled).padEnd(barWidth, "░")} `;
  return `${bar}${text} (${process.uptime().toFixed(0)} s)`.slice(0, (process.stderr.columns || 80) - 1);
}

/**
 * Returns the job's output.
 * @param {string} recipe
 * @param {import("./engine.js").Request} request
 */
export async function runInTerminal(recipe, request) {
  let shown = false;
  try {
    return await runJob(recipe, request, {
      onProgress(activity) {
        if (process.stderr.isTTY && performance.now() > patience) {
          process.stderr.write(clearLine + progressLine(activity));
          shown = true;
        }
      },
    });
  } finally {
    if (shown) {
      process.stderr.write(clearLine);
    }
  }
}
