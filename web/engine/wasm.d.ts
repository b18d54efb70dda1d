// The Emscripten module, as wasm/bindings declares it. Every string that it returns is JSON.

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
  summary(): string;
  listings(): string;
  openingStep(): string;
  stepAt(place: { file: string; line: number; hit: number; phase: number }): string;
  view(name: string, step: number, start: number, count: number, subject: string): string;
  seek(
    step: number,
    motion: { to: string; backward: boolean; id: string; lines: { file: string; line: number }[] },
  ): string;
  delete(): void;
}

export interface WasmEngine {
  /** JSON as UTF-8, valid until the next call. */
  compile(scenario: WasmScenario): Uint8Array;
  completions(scenario: WasmScenario): string;
  explain(kind: string, text: string): string;
  start(scenario: WasmScenario): WasmSession;
}

export default function createModule(options: {
  locateFile?(): string;
}): Promise<{ Engine: new () => WasmEngine; heapBytesInUse(): number }>;
