import { outlineOf, recordsOf } from "../engine/outline.ts";
import type { LensClient } from "../engine/types.ts";
import type { CompleteScenario } from "../scenario/schema.ts";
import type { Result } from "./registry.ts";

/** A run that takes longer shows its progress. A quicker one just replaces the last, with no flicker in between. */
export const patienceMs = 150;

/** One scenario on its way through the engine. Discarding it ends the run, or frees it if it has ended. */
export class Runner {
  readonly finished: Promise<Result>;
  readonly #discarded = new AbortController();
  readonly #stopped = new AbortController();

  constructor(
    client: LensClient,
    readonly scenario: CompleteScenario,
    onSlow?: (partial: Result, stepCount: number) => void,
  ) {
    this.finished = this.#run(client, onSlow);
  }

  get discarded(): boolean {
    return this.#discarded.signal.aborted;
  }

  stop(): void {
    this.#stopped.abort();
  }

  discard(): void {
    this.#discarded.abort();
    this.finished.then(
      ({ run }) => run?.dispose(),
      () => {},
    );
  }

  async #run(client: LensClient, onSlow?: (partial: Result, stepCount: number) => void): Promise<Result> {
    const { scenario } = this;
    let startedAt: number | undefined;
    let partial: Promise<Result> | undefined;
    const onProgress = (stepCount: number) => {
      startedAt ??= performance.now();
      if (!onSlow || performance.now() - startedAt <= patienceMs) return;
      // The worker answers in order, so this ends before the run does. If it fails, so does the run, which reports it.
      partial ??= compileOnly(client, scenario);
      partial.then((result) => this.discarded || onSlow(result, stepCount)).catch(() => {});
    };
    const run = await client.run(scenario, { signal: this.#discarded.signal, stop: this.#stopped.signal, onProgress });
    return { scenario, compilation: run.compilation, run };
  }
}

/** What the panels show during a long run. It stays readable after that run is discarded. */
async function compileOnly(client: LensClient, scenario: CompleteScenario): Promise<Result> {
  const whole = await client.compile(scenario);
  return {
    scenario,
    compilation: { ...outlineOf(whole), records: async (list, range) => recordsOf(whole, list, range) },
    run: null,
  };
}
