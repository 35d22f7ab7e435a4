// Files and text that are dropped or pasted on the page, and the picture saved as a file.
import { pixelRatio } from "./display.js";
import { byId, canvas } from "./dom.js";
import { download, readText, services } from "./services.js";

/**
 * @typedef {import("./program.js").Program} Program
 * @typedef {import("./loop.js").Loop} Loop
 */

/** Fields and the text dialog take their own text. */
const isTyping = (/** @type {Event} */ { target }) =>
  target instanceof Element && target.closest("input, dialog[open]") !== null;

/** The part of the canvas that shows the world, its title and its legend, in the canvas's own pixels. */
function pictureBounds() {
  const parts = byId("mirror").querySelectorAll('[aria-label="Picture"] :is([role=application], [role=img], h2)');
  const boxes = [...parts].map((part) => part.getBoundingClientRect());
  const page = canvas.getBoundingClientRect();
  const margin = 6;
  const left = Math.max(page.left, Math.min(...boxes.map((box) => box.left)) - margin);
  const top = Math.max(page.top, Math.min(...boxes.map((box) => box.top)) - margin);
  const right = Math.min(page.right, Math.max(...boxes.map((box) => box.right)) + margin);
  const bottom = Math.min(page.bottom, Math.max(...boxes.map((box) => box.bottom)) + margin);
  if (!(right > left && bottom > top)) {
    throw new Error("no picture is on the screen: bring one into view first");
  }
  return [left - page.left, top - page.top, right - left, bottom - top].map((size) => Math.round(size * pixelRatio()));
}

/**
 * @param {string} name
 * @param {Loop} loop
 */
async function savePicture(name, loop) {
  // WebGL keeps a frame only until the browser has shown it, so it is drawn and copied in one go.
  loop.draw();
  const [left, top, width, height] = pictureBounds();
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d")?.drawImage(canvas, -left, -top);
  const image = await new Promise((resolve) => copy.toBlob(resolve));
  download(name, image);
}

/**
 * @param {Program} program
 * @param {Loop} loop
 */
export function exchangeFiles(program, loop) {
  /** @param {DataTransfer | null} data */
  async function receive(data) {
    const [file, second] = data?.files ?? [];
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    const text = !file || file.type.startsWith("image/") ? data?.getData("text/plain") : "";
    try {
      if (second) {
        throw new Error("bring one file at a time");
      }
      if (text || file) {
        program.call("receive", text ? { name: "", text } : { name: file.name, text: await readText(file) });
      }
    } catch (error) {
      program.call("complain", { cause: /** @type {Error} */ (error).message });
    }
    loop.wake();
  }

  // Left alone, a dropped file would replace the page, wherever it lands.
  const takes = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") || !isTyping(event);
  const showTarget = (/** @type {boolean} */ shown) => document.body.toggleAttribute("data-dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (takes(event)) {
      event.preventDefault();
      showTarget(true);
    }
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (takes(event)) {
      event.preventDefault();
      document.querySelector("dialog")?.close();
      void receive(event.dataTransfer);
    }
  });
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) {
      event.preventDefault();
      void receive(event.clipboardData);
    }
  });

  services["save-picture"] = (request) => savePicture(request.text("name"), loop);
}
