// The modules that the build supplies to shell/page when it bundles it.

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

declare module "*.css";
