// Keeps the address bar and the page in step, so that Reload, Back and editing the fragment all behave.
import { framed } from "./dom.js";
import { longestAddress, readFragment, writeFragment } from "./fragment.js";

/**
 * For those who ask for less motion, a link that would play by itself waits for Play, or without one shows the end.
 * @param {Record<string, string>} entries
 */
function calmed(entries) {
  if (!/^(1|true)$/i.test(entries.autoplay) || !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return entries;
  }
  return { ...entries, autoplay: "0", ...(entries.hide?.includes("transport") && { at: "end" }) };
}

/** What Back should return to: another world or mode, but not every tick of a slider. */
const placeOf = (/** @type {Record<string, string>} */ { world = "", mode = "" }) => `${world} ${mode}`;

/**
 * Opens the link that the page was loaded with, and resolves once it has.
 * @param {import("./program.js").Program} program
 * @param {import("./loop.js").Loop} loop
 */
export async function followAddress(program, loop) {
  const start = document.querySelector('meta[name="bellman-start"]')?.getAttribute("content") ?? "";
  const present = () => program.call("link").texts();
  let written = "";
  let place = "";
  let timer = 0;
  let turn = 0;

  async function open() {
    const mine = ++turn;
    clearTimeout(timer);
    try {
      const entries = await readFragment(location.hash.slice(1) || start);
      if (mine === turn) {
        program.call("open-link", calmed(entries));
      }
    } catch (error) {
      program.call("complain", { cause: /** @type {Error} */ (error).message });
    }
    // The address stays as it was given, faults and all, until the user changes something.
    written = JSON.stringify(present());
    place = placeOf(present());
    loop.wake();
  }

  async function write() {
    const entries = present();
    if (JSON.stringify(entries) === written) {
      return;
    }
    const mine = ++turn;
    const fragment = await writeFragment(entries);
    if (mine !== turn) {
      return;
    }
    const address = new URL(location.href);
    address.hash = fragment.length > longestAddress ? "" : fragment;
    history[placeOf(entries) === place ? "replaceState" : "pushState"](null, "", address);
    written = JSON.stringify(entries);
    place = placeOf(entries);
  }

  addEventListener("hashchange", open);
  await open();
  // A frame shares its history with the page around it, and a sandboxed one may not touch it at all.
  if (!framed) {
    loop.events.addEventListener("change", () => {
      clearTimeout(timer);
      timer = window.setTimeout(write, 150);
    });
  }
}
