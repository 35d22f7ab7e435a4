// What engine/bindings exports. The build writes the module itself to dist/engine.js.

export interface Job {
  /** A built-in world's name. */
  setName(name: string): void;
  /** Room for a file's text in UTF-8, to be filled at once; null if there is none. `origin` heads its refusals. */
  textBuffer(size: number, origin: string): Uint8Array | null;
  setOption(name: string, value: string): void;
  setFlag(name: string, value: string): void;
  /** Works a little, and returns whether the job has ended. */
  advance(): boolean;
  activity(): import("./types.js").Activity;
  /** Empty unless the job was refused. */
  refusal(): string;
  /** A view of the module's memory, good until the next call. */
  output(): Uint8Array;
  delete(): void;
}

export interface Engine {
  Job: new (recipe: string) => Job;
  optionsJson(): string;
  worldsJson(): string;
  /** ". Did you mean X?" or nothing. The candidates have spaces between them. */
  suggestion(word: string, candidates: string): string;
  maxTextBytes: number;
}

export default function createEngine(options: {
  wasmBinary: Uint8Array | ArrayBuffer;
  locateFile: (name: string) => string;
}): Promise<Engine>;
