import { type Endpoint, type Remote, wrap } from "comlink";
import type { Scenario } from "../scenario/schema.ts";
import type { Answer, Question, Service } from "./service.ts";
import type {
  Async,
  CompilationOutline,
  LensClient,
  Moment,
  RemoteCompilation,
  RemoteRun,
  RunOptions,
  RunQueries,
  RunSummary,
} from "./types.ts";

export interface EngineWorker extends Endpoint {
  terminate(): void;
}

/** One worker, until it dies. */
class Connection {
  isAlive = true;
  readonly #worker: EngineWorker;
  readonly #service: Remote<Service>;
  readonly #waiting = new Set<(reason: Error) => void>();

  constructor(worker: EngineWorker) {
    this.#worker = worker;
    this.#service = wrap<Service>(worker);
    worker.addEventListener("error", () => this.close(new Error("The engine stopped unexpectedly")));
  }

  call<Result>(request: (service: Remote<Service>) => Promise<Result>): Promise<Result> {
    if (!this.isAlive) return Promise.reject(new Error("The engine stopped unexpectedly"));
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      request(this.#service)
        .then(resolve, (error: Error) => {
          // After a WebAssembly trap, the module's memory cannot be trusted.
          if (error.name === "RuntimeError") this.close(error);
          reject(error);
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  close(reason: Error): void {
    this.isAlive = false;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(reason);
  }
}

/** A run in a worker. */
interface Hosted {
  connection: Connection;
  id: number;
  summary: RunSummary;
  outline: CompilationOutline;
}

let lastId = 0;

function release({ connection, id }: Pick<Hosted, "connection" | "id">): void {
  // The only failure is a dead worker, which holds nothing any more.
  connection.call((service) => service.dispose(id)).catch(() => {});
}

async function host(
  connection: Connection,
  scenario: Scenario,
  options: RunOptions,
  steps = Infinity,
): Promise<Hosted> {
  const { signal, stop, onProgress } = options;
  const id = ++lastId;
  try {
    signal?.throwIfAborted();
    let progress = await connection.call((service) => service.start(id, scenario, steps));
    for (;;) {
      signal?.throwIfAborted();
      if (progress.ended) return { connection, id, ...progress.ended };
      onProgress?.(progress.stepCount);
      progress = await connection.call((service) => service.advance(id, stop?.aborted ? 0 : steps));
    }
  } catch (error) {
    release({ connection, id });
    throw error;
  }
}

/** Questions that are asked together, as all open panels ask theirs, share one message to the worker. */
function batched(askAll: (questions: Question[]) => Promise<Answer[]>): (question: Question) => Promise<unknown> {
  const waiting: Question[] = [];
  let answers: Promise<Answer[]>;
  return async (question) => {
    const index = waiting.push(question) - 1;
    if (index === 0) answers = Promise.resolve().then(() => askAll(waiting.splice(0)));
    const answer = (await answers)[index];
    if (answer && "error" in answer) throw Object.assign(new Error(), answer.error);
    return answer?.value;
  };
}

function remoteRun(first: Hosted, hostAgain: (steps: number) => Promise<Hosted>): RemoteRun {
  const { summary, outline } = first;
  let hosted = Promise.resolve(first);
  let isDisposed = false;

  // Runs are deterministic, so one that was lost with its worker is simply run again.
  async function askAll(questions: Question[]): Promise<Answer[]> {
    if (isDisposed) throw new Error("This run has been disposed of");
    const again = () => hostAgain(summary.outcome.kind === "stopped" ? summary.stepCount : Infinity);
    hosted = hosted.then((current) => (current.connection.isAlive ? current : again()), again);
    const { connection, id } = await hosted;
    return JSON.parse(await connection.call((service) => service.ask(id, questions)));
  }

  const ask = batched(askAll);
  const records = ((list, range) => ask({ about: "compilation", list, range })) as RemoteCompilation["records"];
  const query = <Name extends keyof RunQueries>(name: Name) =>
    ((...args: unknown[]) => ask({ about: "run", name, args })) as Async<RunQueries>[Name];

  return {
    ...summary,
    compilation: { ...outline, records },
    stepAt: query("stepAt"),
    openingStep: query("openingStep"),
    listings: query("listings"),
    at: (step) =>
      new Proxy({} as Async<Moment>, {
        // Answering `then` would make a moment look like a promise.
        get: (_, name: keyof Moment | "then") =>
          name === "then" ? undefined : (...args: unknown[]) => ask({ about: "moment", step, name, args }),
      }),
    dispose() {
      isDisposed = true;
      hosted.then(release, () => {});
    },
  };
}

/** `startWorker` runs worker.ts. It is called now, so that the engine loads early, and again after a worker has died. */
export function createClient(startWorker: () => EngineWorker): LensClient {
  let current = new Connection(startWorker());
  const connection = () => {
    if (!current.isAlive) current = new Connection(startWorker());
    return current;
  };
  return {
    compile: (scenario) => connection().call((service) => service.compile(scenario)),
    completions: (scenario) => connection().call((service) => service.completions(scenario)),
    explain: (kind, text) => connection().call((service) => service.explain(kind, text)),
    run: async (scenario, options = {}) =>
      remoteRun(await host(connection(), scenario, options), (steps) => host(connection(), scenario, {}, steps)),
    terminate: () => current.close(new Error("The engine was shut down")),
  };
}
