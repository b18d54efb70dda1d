// The playground's state: the scenario with its history, the session that runs it, and saving. It draws nothing.
import { createClient } from "../engine/client.ts";
import type { Line, TextEdit } from "../engine/types.ts";
import type { Lesson } from "../lessons/lesson.ts";
import type { Translate } from "../locales/locale.ts";
import type { LensRoot } from "../panels/base/element.ts";
import type { PanelName } from "../panels/registry.ts";
import { Session, typingDelayMs } from "../panels/session.ts";
import { applyEdits } from "../panels/text-edits.ts";
import {
  type CompleteScenario,
  parseScenario,
  type Scenario,
  type ScenarioFile,
  type View,
} from "../scenario/schema.ts";
import { Workspace } from "../scenario/workspace.ts";
import { type Content, History } from "./history.ts";

/** The panels that share a place on the page. The first of each is open to begin with. */
export const docks = {
  structure: ["classes", "compiled", "compare"],
  memory: ["associations", "objects", "ownership"],
  debug: ["output", "variables", "console", "problems"],
} as const satisfies Record<string, readonly PanelName[]>;

export type DockName = keyof typeof docks;

export interface Notice {
  text(t: Translate): string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

const savingDelayMs = 400;
const noticeMs = 10_000;

export class Workbench {
  readonly client = createClient(() => new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" }));
  readonly workspace = new Workspace();
  readonly session: Session;
  history = new History(parseScenario({ files: [] }));
  lesson: Lesson | null = null;
  notice: Notice | null = null;
  /** Storage refused the latest edit. */
  unsaved = false;

  readonly #host: LensRoot;
  #running: Promise<void> = Promise.resolve();
  #runTimer: ReturnType<typeof setTimeout> | undefined;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LensRoot) {
    this.#host = host;
    this.session = new Session(host, this.client, { onMove: (at) => this.setView({ at, ...this.#fileOfStep() }) });
    this.session.show(this.#openPanels());
  }

  /** With all of the view, as a link or a file should have it. */
  get scenario(): CompleteScenario {
    const { scenario } = this.history;
    const { className, metaclass } = this.session.selection;
    return {
      ...scenario,
      view: { ...scenario.view, panels: this.#openPanels(), file: this.file?.name, className, metaclass },
    };
  }

  get file(): ScenarioFile | undefined {
    const { files, view } = this.history.scenario;
    return files.find(({ name }) => name === view.file) ?? files.at(-1);
  }

  openPanel(dock: DockName): PanelName {
    const named = this.history.scenario.view.panels ?? [];
    return docks[dock].find((name) => named.includes(name)) ?? docks[dock][0];
  }

  /** Starts a new piece of work. The previous one stays among the saved. */
  open(input: Scenario, lesson: Lesson | null = null): Promise<void> {
    const scenario = parseScenario(input);
    this.save();
    this.workspace.open(scenario);
    return this.resume(scenario, lesson);
  }

  async resume(scenario: CompleteScenario, lesson: Lesson | null = null): Promise<void> {
    clearTimeout(this.#runTimer);
    const history = new History(scenario);
    this.history = history;
    this.lesson = lesson;
    this.notice = null;
    this.#viewChanged();
    this.#running = this.session.open(scenario);
    await this.#running;
    if (history.scenario === scenario && this.history === history && !scenario.view.file)
      this.setView(this.#fileOfStep());
  }

  setView(view: View): void {
    this.history.setView(view);
    this.#viewChanged();
  }

  /** Opens panels and goes to a position, leaving alone whatever the view does not mention. */
  async showView({ panels = [], at, className, metaclass, ...rest }: View): Promise<void> {
    const open = Object.values(docks).map(
      (names, index) => names.find((name) => panels.includes(name)) ?? this.#openPanels()[index],
    );
    this.setView({ ...rest, panels: open.filter((name) => name !== undefined) });
    await this.#running;
    if (at) await this.session.goTo(at);
    if (className) this.#host.emit("lens-select", { className, metaclass });
    if (rest.file) this.setView({ file: rest.file });
  }

  toggleBreakpoint(place: Line): void {
    const { breakpoints = [] } = this.history.scenario.view;
    const others = breakpoints.filter(({ file, line }) => file !== place.file || line !== place.line);
    this.setView({ breakpoints: others.length < breakpoints.length ? others : [...others, place] });
  }

  change(change: Partial<Content>, view: View = {}): Promise<void> {
    this.history.change(change);
    this.history.setView(view);
    return this.run();
  }

  type({ name, text }: ScenarioFile): void {
    this.history.type(name, text);
    this.#edited();
    this.#runTimer = setTimeout(() => this.#update(), typingDelayMs);
  }

  /** Edits come from a result, so they fit only while its text is still the current one. */
  edit(edits: readonly TextEdit[]): void {
    const { files } = this.history.scenario;
    if (this.session.result?.scenario.files !== files) return;
    void this.change({ files: applyEdits(files, edits) }, { file: edits.at(-1)?.range.file });
  }

  travel(direction: "undo" | "redo"): void {
    this.history[direction]();
    void this.run();
  }

  run(): Promise<void> {
    this.#edited();
    return this.#update();
  }

  notify(notice: Notice | null): void {
    this.notice = notice;
    this.#host.requestUpdate();
    if (notice && !notice.isError) setTimeout(() => this.notice === notice && this.notify(null), noticeMs);
  }

  save(): void {
    if (this.#saveTimer === undefined) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const state = this.workspace.save(this.scenario);
    this.unsaved = state === "refused";
    // The link no longer describes this work, and a reload must bring back the edits rather than the link.
    if (state === "saved" && location.hash) window.history.replaceState(null, "", location.pathname + location.search);
    this.#host.requestUpdate();
  }

  #update(): Promise<void> {
    const { scenario } = this.history;
    this.#running = this.session.update(scenario, scenario.view.at);
    return this.#running;
  }

  #edited(): void {
    clearTimeout(this.#runTimer);
    // A notice's Undo is for the change that it reports, not for a later one.
    if (this.notice?.action) this.notice = null;
    this.#viewChanged();
  }

  #viewChanged(): void {
    this.session.breakpoints = this.history.scenario.view.breakpoints ?? [];
    this.session.show(this.#openPanels());
    this.#saveTimer ??= setTimeout(() => this.save(), savingDelayMs);
    this.#host.requestUpdate();
  }

  #openPanels(): PanelName[] {
    return (Object.keys(docks) as DockName[]).map((dock) => this.openPanel(dock));
  }

  #fileOfStep(): View {
    const file = this.session.event?.range?.file;
    return file ? { file } : {};
  }
}
