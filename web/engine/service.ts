// What the worker offers. The client asks for one slice at a time, so the message queue takes turns between runs.
import type { Scenario } from "../scenario/schema.ts";
import { createLens, type LensOptions } from "./lens.ts";
import type { Explainable, Moment, PendingRun, RunQueries, RunSummary } from "./types.ts";

const sliceMilliseconds = 10;

export interface Progress {
  stepCount: number;
  /** Set once the run has ended. */
  summary: RunSummary | null;
}

export type Service = ReturnType<typeof createService>;

function summaryOf(pending: PendingRun): RunSummary {
  const { output, outcome, diagnostics, findings, merges, stepCount, availableEvents } = pending.stop();
  return { output, outcome, diagnostics, findings, merges, stepCount, availableEvents };
}

export function createService(options?: LensOptions) {
  const lens = createLens(options);
  const runs = new Map<number, PendingRun>();

  function runWith(id: number): PendingRun {
    const pending = runs.get(id);
    if (!pending) throw new Error("This run has been disposed of");
    return pending;
  }

  function advance(id: number, stopAfter: number): Progress {
    const pending = runWith(id);
    const deadline = performance.now() + sliceMilliseconds;
    while (pending.stepCount < stopAfter && !pending.advance())
      if (performance.now() > deadline) return { stepCount: pending.stepCount, summary: null };
    return { stepCount: pending.stepCount, summary: summaryOf(pending) };
  }

  return {
    compile: async (scenario: Scenario) => (await lens).compile(scenario),
    completions: async (scenario: Scenario) => (await lens).completions(scenario),
    explain: async (kind: Explainable, text: string) => (await lens).explain(kind, text),
    async start(id: number, scenario: Scenario, stopAfter: number): Promise<Progress> {
      runs.set(id, (await lens).start(scenario));
      return advance(id, stopAfter);
    },
    advance,
    query: (id: number, name: keyof RunQueries, args: unknown[]): unknown =>
      Reflect.apply(runWith(id).stop()[name], undefined, args),
    view: (id: number, step: number, name: keyof Moment, args: unknown[]): unknown =>
      Reflect.apply(runWith(id).stop().at(step)[name], undefined, args),
    dispose(id: number): void {
      runs.get(id)?.dispose();
      runs.delete(id);
    },
  };
}
