// What the program asks of the browser. The other side is web/app/services.hpp.
import { byId } from "./dom.js";
import { maxTextBytes } from "./fragment.js";
import { showText } from "./text-dialog.js";

/**
 * @typedef {import("./program.js").Fields} Fields
 * @typedef {(fields?: Record<string, string>) => string} Answer Returns why the program refused it, or nothing.
 * @typedef {(request: Fields, answer: Answer) => void | Promise<void>} Service What it throws is shown on the page.
 */

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(contents) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A file's text. The reader honours a byte-order mark, which PowerShell and Excel write before UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    if (file.size > maxTextBytes) {
      throw new Error(`that file is larger than the limit of ${maxTextBytes / 2 ** 20} MB`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("that file could not be read"));
    reader.readAsText(file);
  });
}

/**
 * Returns false, after showing the text to be copied by hand, where the clipboard is forbidden.
 * @param {string} what
 * @param {string} text
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    await showText({ title: what, help: "This page may not use the clipboard. Select the text and copy it.", text });
    return false;
  }
}

/**
 * A sandboxed frame throws on any use of storage, and full storage on writing. The page works without.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const storageKey = (/** @type {Fields} */ request) => `bellman-lab:${request.text("key")}`;

/** @type {Record<string, Service>} */
export const services = {
  "edit-text": (request, answer) =>
    showText({
      title: request.text("title"),
      help: request.text("help"),
      text: request.text("text"),
      confirm: request.text("confirm"),
      apply: (text) => answer({ text, quiet: "1" }),
    }),

  "show-licences": () =>
    showText({
      title: "Licences",
      help: "Bellman Lab is free software, and is built with these.",
      text: byId("licences").textContent ?? "",
    }),

  async "open-file"(_, answer) {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    const file = input.files?.[0];
    if (file) {
      answer({ name: file.name, text: await readText(file) });
    }
  },

  /** Answers once the next frame has been shown, so that a warning is seen before the work that blocks. */
  async "after-frame"(_, answer) {
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      // A page that is out of sight gets no frame.
      setTimeout(resolve, 200);
    });
    answer();
  },

  download(request) {
    download(request.text("name"), new Blob([request.bytes("bytes")], { type: request.text("type") }));
  },

  async copy(request, answer) {
    if (await copy(request.text("what"), request.text("text"))) {
      answer();
    }
  },

  store(request) {
    const text = request.text("text");
    withStorage((storage) =>
      text ? storage.setItem(storageKey(request), text) : storage.removeItem(storageKey(request)),
    );
  },

  recall(request, answer) {
    const text = withStorage((storage) => storage.getItem(storageKey(request)));
    if (text) {
      answer({ text });
    }
  },
};

/**
 * @param {import("./program.js").Program} program
 * @param {import("./loop.js").Loop} loop
 */
export function serveRequests(program, loop) {
  /** @param {Fields} request */
  async function serve(request) {
    const ticket = request.text("ticket");
    try {
      await services[request.text("service")](request, (fields) => {
        loop.wake();
        return program.call("answer", { ...fields, ticket }).text("error");
      });
    } catch (error) {
      program.call("complain", { cause: /** @type {Error} */ (error).message });
      loop.wake();
    }
    program.call("forget", { ticket });
  }

  program.on("request", (request) => queueMicrotask(() => serve(request)));
}
