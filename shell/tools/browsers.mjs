// The browsers that the tests drive.
import { existsSync } from "node:fs";
import { installPackage } from "./debian.mjs";
import { findProgram, ToolError } from "./process.mjs";

const browsers = {
  chromium: {
    programs: ["chromium", "chromium-browser", "google-chrome"],
    onMacOS: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  },
  firefox: { programs: ["firefox-esr", "firefox"], onMacOS: "/Applications/Firefox.app/Contents/MacOS/firefox" },
};

/**
 * The browser's path: from the environment variable CHROMIUM or FIREFOX, or the machine's own, installed if missing.
 * @param {keyof typeof browsers} name
 */
export async function findBrowser(name) {
  const { programs, onMacOS } = browsers[name];
  const variable = name.toUpperCase();
  const find = () => process.env[variable] || findProgram(...programs) || [onMacOS].find(existsSync);
  if (!find() && findProgram("apt-get")) {
    await installPackage(programs[0]);
  }
  const path = find();
  if (!path) {
    throw new ToolError(`Install ${name}, or set ${variable} to its path, and try again.`);
  }
  return path;
}
