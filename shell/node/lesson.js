// What `link` and `page` share: a world and its settings as a fragment that the page opens.
import { writeFragment } from "../page/fragment.js";
import { runJob } from "./engine.js";
import { InputError } from "./input-error.js";

/** @type {Record<string, import("./commands.js").Flag>} */
export const lessonFlags = {
  at: { value: "N|end", help: "Open after this many steps, or at the end." },
  autoplay: { help: "Start playing at once." },
  embed: { help: "Behave as a figure in another page." },
};

/**
 * Checks the request first, so that it is the author and not a student who hears of a mistake.
 * @param {import("./engine.js").Request} request
 */
export async function lessonFragment(request) {
  const { world, settings, flags } = request;
  if (!/^(\d+|end)$/.test(flags.at ?? "0")) {
    throw new InputError(`at must be a whole number of steps, or end, not "${flags.at}"`);
  }
  const algorithm = new TextDecoder().decode(await runJob("check", request));
  const pageKeys = Object.keys(lessonFlags).filter((key) => key in flags);
  return writeFragment({
    ...(world.text === undefined ? { world: world.name ?? "" } : { text: world.text }),
    // The page infers no algorithm from other settings. With nothing to infer, its own default is the one to watch.
    ...(algorithm !== "fastest" && { algorithm }),
    ...settings,
    ...Object.fromEntries(pageKeys.map((key) => [key, flags[key] || "1"])),
  });
}
