// The engine's WebAssembly, in Node.
import { readFileSync } from "node:fs";

export const readWasm = async () => readFileSync(new URL("../../dist/engine.wasm", import.meta.url));
