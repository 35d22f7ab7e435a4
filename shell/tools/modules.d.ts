// Modules that have no file to take types from, such as those that the build supplies to shell/page.

declare module "bellman:page-module" {
  /** Emscripten's factory for the code in web/platform. */
  export default function createModule(options: {
    canvas: HTMLCanvasElement;
    wasmBinary: ArrayBuffer;
    locateFile: (name: string) => string;
    [option: string]: unknown;
  }): Promise<any>;
}

declare module "bellman:page-wasm" {
  /** The WebAssembly module, gzipped, in base64. */
  const packed: string;
  export default packed;
}

declare module "#engine-packed" {
  /** The same for the engine alone. */
  const packed: string;
  export default packed;
}

declare module "*.css";

// This package has no types of its own.
declare module "subset-font";
