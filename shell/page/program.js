// Loads the C++ program, and carries names and texts to and from it. The other side is web/platform/bridge.cpp.
import createModule from "bellman:page-module";
import packedWasm from "bellman:page-wasm";
import { toUtf8 } from "../node/utf8.js";
import { canvas } from "./dom.js";
import { fromBase64, transformed } from "./fragment.js";

/** The fields of one message from the program. */
export class Fields {
  /** @param {Uint8Array<ArrayBuffer>[]} pieces Names and values, alternating. */
  constructor(pieces) {
    /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
    this.values = new Map();
    for (let index = 0; index < pieces.length; index += 2) {
      this.values.set(new TextDecoder().decode(pieces[index]), pieces[index + 1]);
    }
  }

  /** @param {string} name */
  bytes(name) {
    return this.values.get(name) ?? new Uint8Array();
  }

  /** @param {string} name */
  text(name) {
    return new TextDecoder().decode(this.bytes(name));
  }

  texts() {
    return Object.fromEntries([...this.values.keys()].map((name) => [name, this.text(name)]));
  }
}

/** @typedef {Awaited<ReturnType<typeof loadProgram>>} Program */

export async function loadProgram() {
  /** @type {Record<string, (fields: Fields) => void>} */
  const listeners = {};
  let answer = new Fields([]);
  listeners.answer = (fields) => (answer = fields);
  const wasm = await transformed(fromBase64(packedWasm), new DecompressionStream("gzip"));
  const exported = await createModule({
    canvas,
    wasmBinary: wasm.buffer,
    locateFile: (name) => name,
    incoming: [],
    outgoing: [],
    receive: (/** @type {string} */ kind) => listeners[kind](new Fields(exported.outgoing.splice(0))),
  });
  return {
    /** The functions of web/platform/main.cpp, each after an underscore. */
    exported,

    /**
     * A listener runs inside the program, so it must not call back until it has returned.
     * @param {"mirror" | "request"} kind
     * @param {(fields: Fields) => void} listener
     */
    on(kind, listener) {
      listeners[kind] = listener;
    },

    /**
     * Makes one of the calls of web/platform/calls.cpp.
     * @param {string} name
     * @param {Record<string, string>} [fields]
     */
    call(name, fields = {}) {
      const texts = Object.entries({ ...fields, "": name }).flat();
      exported.incoming = texts.map(toUtf8);
      exported._page_call();
      exported.incoming = [];
      return answer;
    },
  };
}
