import type { LensClient } from "../engine/types.ts";
import type { CompleteScenario } from "../scenario/schema.ts";
import type { Result } from "./registry.ts";

/** A run that takes longer shows its progress. A quicker one just replaces the last, with no flicker in between. */
const patienceMs = 150;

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
    const partial = { scenario, compilation: await client.compile(scenario), run: null };
    const startedAt = performance.now();
    const run = await client.run(scenario, {
      signal: this.#discarded.signal,
      stop: this.#stopped.signal,
      onProgress: (stepCount) => {
        if (!this.discarded && performance.now() - startedAt > patienceMs) onSlow?.(partial, stepCount);
      },
    });
    return { ...partial, run };
  }
}
