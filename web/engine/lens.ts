import createModule, { type WasmScenario } from "#wasm";
import { architectures, parseScenario, runtimeVersions, type Scenario } from "../scenario/schema.ts";
import { readCompilation } from "./compilation.ts";
import { readReply } from "./reply.ts";
import { pendingRun } from "./run.ts";
import type { Lens, Run } from "./types.ts";

const utf8 = new TextEncoder();

function toWasm(input: Scenario): WasmScenario {
  const { files, runtime, arch, arc, mergeCategories, defines, events } = parseScenario(input);
  return {
    files: files.map(({ name, text }) => ({ name: utf8.encode(name), text: utf8.encode(text) })),
    runtime: runtimeVersions.indexOf(runtime),
    arch: architectures.indexOf(arch),
    arc,
    mergeCategories,
    defines: Object.entries(defines),
    events: events.map((event) => (event.kind === "action" ? event.selector : event.kind)),
  };
}

export interface LensOptions {
  /** Where objc-lens.wasm is, if not beside this script. */
  wasmUrl?: string | undefined;
}

/** Loads the engine. One lens serves any number of scenarios and runs. */
export async function createLens({ wasmUrl }: LensOptions = {}): Promise<Lens> {
  const module = await createModule(wasmUrl ? { locateFile: () => wasmUrl } : {});
  const engine = new module.Engine();
  const start = (scenario: Scenario) => pendingRun(engine.start(toWasm(scenario)), scenario.files);
  return {
    compile: (scenario) => readCompilation(engine.compile(toWasm(scenario)), scenario.files),
    completions: (scenario) => readReply(engine.completions(toWasm(scenario))),
    explain: (kind, text) => readReply(engine.explain(kind, text)),
    memoryInUse: () => module.heapBytesInUse(),
    start,
    run(scenario) {
      const pending = start(scenario);
      let run: Run | null = null;
      while (!run) run = pending.advance();
      return run;
    },
  };
}
