// The engine's WebAssembly, in a browser bundle.
import packed from "#engine-packed";

export function readWasm() {
  const gzipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
