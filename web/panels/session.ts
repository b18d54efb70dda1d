// Runs a scenario, keeps the current step, and reads the open panels at that step. The playground and each widget
// have one. It listens on its host for the panels' events.
import { ContextProvider } from "@lit/context";
import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Diagnostic, LensClient, Line, Motion, RemoteRun, SourceRange, StepEvent } from "../engine/types.ts";
import { english } from "../locales/locale.ts";
import { describeError } from "../scenario/error.ts";
import type { CompleteScenario, ViewPosition } from "../scenario/schema.ts";
import type { LensRoot } from "./base/element.ts";
import type { Selection } from "./base/events.ts";
import { pointedLineContext } from "./base/panel.ts";
import { type CommandName, commands, motionOf } from "./commands.ts";
import { type PanelModule, type PanelName, type PanelQuery, panels, type Result } from "./registry.ts";
import { patienceMs, Runner } from "./runner.ts";
import "./timeline-panel.ts";

const pageSize = 100;

/** The pause in typing after which the scenario is run. */
export const typingDelayMs = 120;

export interface SessionOptions {
  /** The user went to another step, and the panels show it. */
  onMove?(at: ViewPosition): void;
}

export class Session implements ReactiveController {
  /** What the panels show. It lags behind the scenario while that is being run. */
  result: Result | null = null;
  event: StepEvent | null = null;
  /** Steps so far, while a long run is under way. */
  progress: number | null = null;
  /** Why the engine gave no result. */
  failure: string | null = null;
  selection: Selection = {};
  breakpoints: Line[] = [];
  /** The source of the row under the pointer. */
  pointedRange: SourceRange | null = null;

  readonly #host: LensRoot;
  readonly #client: LensClient;
  readonly #options: SessionOptions;
  readonly #consoleHistory: PanelQuery["consoleHistory"] = [];
  #runner: Runner | null = null;
  #shownRunner: Runner | null = null;
  #beside: { runner: Runner; key: string; result: Promise<Result | null> } | null = null;
  #baseline: CompleteScenario | null = null;
  #target: { result: Result; step: number } | null = null;
  #open: readonly PanelName[] = [];
  #views = new Map<PanelName, TemplateResult>();
  #pageStarts = new Map<string, number>();
  #followsClass = true;
  #moved = false;
  #stale = false;
  #reading: Promise<void> | null = null;
  #moving: Promise<void> = Promise.resolve();

  constructor(host: LensRoot, client: LensClient, options: SessionOptions = {}) {
    this.#host = host;
    this.#client = client;
    this.#options = options;
    host.addController(this);
    this.#listen();
  }

  hostConnected(): void {
    if (this.#runner?.discarded) void this.update(this.#runner.scenario, this.#runner.scenario.view.at);
  }

  hostDisconnected(): void {
    for (const runner of [this.#runner, this.#shownRunner, this.#beside?.runner]) runner?.discard();
    this.#beside = null;
  }

  get diagnostics(): Diagnostic[] {
    return this.result?.run?.diagnostics ?? this.result?.compilation.diagnostics ?? [];
  }

  /** Starts afresh, on the view that the scenario carries. */
  open(scenario: CompleteScenario): Promise<void> {
    const { className, metaclass, at, breakpoints = [] } = scenario.view;
    this.selection = { className, metaclass };
    this.breakpoints = breakpoints;
    this.#baseline = scenario;
    this.#pageStarts.clear();
    return this.update(scenario, at);
  }

  /** Runs an edited scenario. Without a position, or if the run never gets there, it shows the opening step. */
  async update(scenario: CompleteScenario, at?: ViewPosition): Promise<void> {
    if (this.#runner !== this.#shownRunner) this.#runner?.discard();
    const runner = new Runner(this.#client, scenario, (partial, stepCount) => this.#showProgress(partial, stepCount));
    this.#runner = runner;
    try {
      const result = await runner.finished;
      const step = await stepFor(result.run, at);
      if (runner !== this.#runner) return;
      const previous = this.#shownRunner;
      this.#shownRunner = runner;
      this.#target = { result, step };
      this.progress = this.failure = this.pointedRange = null;
      await this.#refresh();
      previous?.discard();
    } catch (error) {
      if (runner === this.#runner && !runner.discarded) this.#fail(error);
    }
  }

  /** Only these panels are loaded and computed. */
  show(names: readonly PanelName[]): void {
    if (names.join() === this.#open.join()) return;
    this.#open = names;
    // A row that is removed from under the pointer never reports that it was left.
    this.pointedRange = null;
    // Fetching starts now, alongside the engine. A failure is reported when the panel is read.
    void Promise.allSettled(names.map(loadPanel));
    void this.#refresh();
  }

  render(name: PanelName | "timeline"): TemplateResult | typeof nothing {
    if (name !== "timeline") return this.#views.get(name) ?? nothing;
    const { result, event, progress } = this;
    const data = () => ({ run: result?.run ?? null, appEvents: result?.scenario.events ?? [], event, progress });
    return html`<lens-timeline .data=${guard([result, event, progress], data)}></lens-timeline>`;
  }

  goTo(position: number | ViewPosition): Promise<void> {
    return this.#navigate(async (run) => (typeof position === "number" ? position : stepFor(run, position)));
  }

  seek(motion: Motion): Promise<void> {
    return this.#navigate((run, step) => run.at(step).seek(motion));
  }

  command(name: CommandName): Promise<void> {
    const motion = motionOf(commands[name], this.breakpoints);
    return motion ? this.seek(motion) : this.goTo(name === "start" ? "start" : "end");
  }

  #listen(): void {
    const host = this.#host;
    const pointedLine = new ContextProvider(host, { context: pointedLineContext, initialValue: null });
    host.addEventListener("lens-point-line", ({ detail }) => pointedLine.setValue(detail));
    host.addEventListener("lens-point-row", ({ detail }) => {
      this.pointedRange = detail;
      host.requestUpdate();
    });
    host.addEventListener("lens-command", ({ detail }) => this.command(detail));
    host.addEventListener("lens-go", ({ detail }) => this.goTo(detail));
    host.addEventListener("lens-seek-change", ({ detail }) => this.seek({ to: "change", ...detail }));
    host.addEventListener("lens-stop", () => this.#runner?.stop());
    host.addEventListener("lens-explain", ({ detail }) =>
      detail.answer(this.#client.explain(detail.kind, detail.text)),
    );
    host.addEventListener("lens-select", ({ detail }) => {
      this.selection = { ...this.selection, ...detail };
      if (detail.className) this.#followsClass = false;
      void this.#refresh();
    });
    host.addEventListener("lens-set-baseline", () => {
      this.#baseline = this.result?.scenario ?? null;
      void this.#refresh();
    });
    host.addEventListener("lens-page", ({ detail }) => {
      this.#pageStarts.set(detail.list, detail.start);
      void this.#refresh();
    });
  }

  #showProgress(partial: Result, stepCount: number): void {
    this.progress = stepCount;
    this.#host.requestUpdate();
    if (this.#target?.result === partial) return;
    this.#target = { result: partial, step: 0 };
    void this.#refresh();
  }

  #fail(error: unknown): void {
    this.failure = describeError(error, english.t);
    this.progress = null;
    this.#host.requestUpdate();
  }

  /** Moves queue up, so that each of several quick key presses starts where the last one ended. */
  #navigate(find: (run: RemoteRun, step: number) => Promise<number | null>): Promise<void> {
    this.#moving = this.#moving.then(async () => {
      const from = this.#target;
      const run = from?.result.run;
      if (!run?.stepCount || !from) return;
      try {
        const step = await find(run, from.step);
        if (step === null || this.#target !== from) return;
        this.#target = { result: from.result, step: Math.min(Math.max(step, 0), run.stepCount - 1) };
        this.#followsClass = this.#moved = true;
        void this.#refresh();
      } catch (error) {
        if (this.#target === from) this.#fail(error);
      }
    });
    return this.#moving.then(() => this.#reading ?? undefined);
  }

  /** One read is under way at a time, and those asked for meanwhile become one more. */
  #refresh(): Promise<void> {
    this.#stale = true;
    this.#reading ??= Promise.resolve().then(async () => {
      while (this.#stale) {
        this.#stale = false;
        await this.#read().catch((error: unknown) => this.#fail(error));
      }
      this.#reading = null;
    });
    return this.#reading;
  }

  async #read(): Promise<void> {
    if (!this.#target) return;
    const { result, step } = this.#target;
    const moved = this.#moved;
    this.#moved = false;
    const moment = result.run?.stepCount ? result.run.at(step) : null;
    const now = moment && { moment, event: await moment.event() };
    const query = this.#query(result, now);
    const [place, views] = await Promise.all([
      moved ? moment?.place() : null,
      Promise.all(this.#open.map(async (name) => [name, await readPanel(name, query)] as const)),
    ]);
    this.result = result;
    this.event = now?.event ?? null;
    this.#views = new Map(views);
    if (moved) this.#options.onMove?.(this.event?.kind === "end" ? "end" : (place ?? "start"));
    this.#host.requestUpdate();
  }

  #query(result: Result, now: PanelQuery["now"]): PanelQuery {
    const followed = this.#followsClass && now?.event.className;
    return {
      ...result,
      now,
      selection: followed ? { ...this.selection, className: followed } : this.selection,
      baseline: this.#baseline ?? result.scenario,
      consoleHistory: this.#consoleHistory,
      runBeside: (scenario) => this.#runBeside(scenario),
      page: async (list, read) => {
        const start = this.#pageStarts.get(list) ?? 0;
        const rows = await read({ start, count: pageSize });
        if (start === 0 || rows.total > Math.max(start, pageSize)) return { ...rows, list, start };
        this.#pageStarts.delete(list);
        return { ...(await read({ count: pageSize })), list, start: 0 };
      },
    };
  }

  #runBeside(scenario: CompleteScenario): Promise<Result | null> {
    const key = JSON.stringify({ ...scenario, view: null });
    if (this.#beside?.key === key) return this.#beside.result;
    this.#beside?.runner.discard();
    const runner = new Runner(this.#client, scenario);
    const finished = runner.finished.catch((error: unknown) => {
      if (!runner.discarded) this.#fail(error);
      return null;
    });
    // Waiting for a quick run keeps the comparison on screen through an edit.
    const soon = Promise.race([finished, new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null))]);
    const beside = { key, runner, result: soon };
    this.#beside = beside;
    void Promise.all([soon, finished]).then(([shown, result]) => {
      beside.result = finished;
      if (shown !== result && this.#beside === beside) void this.#refresh();
    });
    return soon;
  }
}

async function stepFor(run: RemoteRun | null, at: ViewPosition | undefined): Promise<number> {
  if (!run?.stepCount || at === "start") return 0;
  if (at === "end") return run.stepCount - 1;
  return (at && (await run.stepAt(at))) ?? run.openingStep();
}

/** `import()` takes a task even for a module that is loaded, which would spread the panels' questions over several. */
const loadedPanels = new Map<PanelName, PanelModule>();

async function loadPanel(name: PanelName): Promise<PanelModule> {
  const panel = await panels[name].load();
  loadedPanels.set(name, panel);
  return panel;
}

/** A panel's failure stays in that panel. */
async function readPanel(name: PanelName, query: PanelQuery): Promise<TemplateResult> {
  try {
    return await (loadedPanels.get(name) ?? (await loadPanel(name))).read(query);
  } catch (error) {
    return html`<p class="empty error" role="alert">${describeError(error, english.t)}</p>`;
  }
}
