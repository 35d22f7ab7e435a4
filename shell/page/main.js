// Starts the page.
import "./page.css";
import { followAddress } from "./address.js";
import { createApi } from "./api.js";
import { followDisplay } from "./display.js";
import { framed, showTrouble } from "./dom.js";
import { exchangeFiles } from "./files.js";
import { forwardKeyboard } from "./keyboard.js";
import { createLoop } from "./loop.js";
import { answerParent } from "./messages.js";
import { keepMirror } from "./mirror.js";
import { forwardPointer } from "./pointer.js";
import { loadProgram } from "./program.js";
import { serveRequests } from "./services.js";
import { offerSharing } from "./share.js";

/**
 * The fields and dialogs use the program's own copy of Inter.
 * @param {import("./program.js").Program} program
 */
function shareFonts(program) {
  const files = program.call("font");
  document.fonts.add(new FontFace("Inter", files.bytes("regular")));
  document.fonts.add(new FontFace("Inter", files.bytes("semibold"), { weight: "600" }));
}

async function start() {
  const program = await loadProgram();
  const loop = createLoop(program);
  keepMirror(program);
  serveRequests(program, loop);
  offerSharing();
  exchangeFiles(program, loop);
  // Before SDL adds its own listeners.
  forwardPointer(program, loop);
  forwardKeyboard(program, loop);
  await followAddress(program, loop);
  followDisplay(program, loop);
  shareFonts(program);
  loop.draw();
  // A small world is at its link's moment by then. A huge one must not keep the processor busy out of sight.
  await loop.settled(1000);
  return { program, loop };
}

const starting = start();
const bellman = createApi(starting);
if (framed) {
  answerParent(bellman, starting);
}
Object.assign(window, { bellman });
bellman.ready.catch((error) => showTrouble(`Bellman Lab could not start in this browser. ${error}`));
