// What the worker offers. The client asks for one slice at a time, so the message queue takes turns between runs.
import type { Scenario } from "../scenario/schema.ts";
import { createLens, type LensOptions } from "./lens.ts";
import { recordsOf } from "./outline.ts";
import type {
  Compilation,
  CompilationOutline,
  CompiledRecords,
  Explainable,
  ListRange,
  Moment,
  PendingRun,
  RunQueries,
  RunSummary,
} from "./types.ts";

const sliceMilliseconds = 10;

export interface Progress {
  stepCount: number;
  /** Set once the run has ended. */
  ended: { summary: RunSummary; outline: CompilationOutline } | null;
}

export type Question =
  | { about: "run"; name: keyof RunQueries; args: unknown[] }
  | { about: "moment"; step: number; name: keyof Moment; args: unknown[] }
  | { about: "compilation"; list: keyof CompiledRecords; range: ListRange };

export type Answer = { value: unknown } | { error: Pick<Error, "name" | "message"> };

export type Service = ReturnType<typeof createService>;

function summaryOf(pending: PendingRun): RunSummary {
  const { output, outcome, diagnostics, findings, merges, stepCount, availableEvents } = pending.stop();
  return { output, outcome, diagnostics, findings, merges, stepCount, availableEvents };
}

const compilations = new WeakMap<PendingRun, Compilation>();

function compilationOf(pending: PendingRun): Compilation {
  const compilation = compilations.get(pending) ?? pending.compilation();
  compilations.set(pending, compilation);
  return compilation;
}

function answer(pending: PendingRun, question: Question): Answer {
  try {
    if (question.about === "compilation")
      return { value: recordsOf(compilationOf(pending), question.list, question.range) };
    const run = pending.stop();
    const read = question.about === "run" ? run[question.name] : run.at(question.step)[question.name];
    return { value: Reflect.apply(read, undefined, question.args) };
  } catch (error) {
    // A trap concerns the whole worker, and anything else only this question.
    if (!(error instanceof Error) || error.name === "RuntimeError") throw error;
    return { error: { name: error.name, message: error.message } };
  }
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
      if (performance.now() > deadline) return { stepCount: pending.stepCount, ended: null };
    const ended = { summary: summaryOf(pending), outline: pending.outline() };
    return { stepCount: pending.stepCount, ended };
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
    /** As JSON, which is written and read in half the time that a structured clone takes. */
    ask: (id: number, questions: Question[]): string =>
      JSON.stringify(questions.map((question) => answer(runWith(id), question))),
    dispose(id: number): void {
      runs.get(id)?.dispose();
      runs.delete(id);
    },
  };
}
