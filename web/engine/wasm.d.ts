// The Emscripten module, as wasm/bindings declares it.

/** JSON as UTF-8, valid until the next call. */
export type Reply = Uint8Array;

/** Text goes in as UTF-8 bytes, which embind copies at once. */
export interface WasmScenario {
  files: { name: Uint8Array; text: Uint8Array }[];
  /** Indices into `runtimeVersions` and `architectures`. */
  runtime: number;
  arch: number;
  arc: boolean;
  mergeCategories: boolean;
  defines: [string, string][];
  events: string[];
}

export interface WasmSession {
  advance(): boolean;
  stepCount(): number;
  compilation(): Reply;
  /** A compilation whose records have names and no members. */
  outline(): Reply;
  summary(): Reply;
  listings(): Reply;
  openingStep(): Reply;
  stepAt(place: { file: string; line: number; hit: number; phase: number }): Reply;
  view(name: string, step: number, start: number, count: number, subject: string): Reply;
  seek(
    step: number,
    motion: { to: string; backward: boolean; id: string; lines: { file: string; line: number }[] },
  ): Reply;
  delete(): void;
}

export interface WasmEngine {
  compile(scenario: WasmScenario): Reply;
  completions(scenario: WasmScenario): Reply;
  explain(kind: string, text: string): Reply;
  start(scenario: WasmScenario): WasmSession;
}

export default function createModule(options: {
  locateFile?(): string;
}): Promise<{ Engine: new () => WasmEngine; heapBytesInUse(): number }>;
