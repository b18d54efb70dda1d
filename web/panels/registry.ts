import type { TemplateResult } from "lit";
import type { Async, List, ListRange, Moment, RemoteCompilation, RemoteRun, StepEvent } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import type { CompleteScenario } from "../scenario/schema.ts";
import type { Selection } from "./base/events.ts";
import type { Page } from "./base/list.ts";
import type { ConsoleEntry } from "./console-panel.ts";

export interface Result {
  scenario: CompleteScenario;
  compilation: RemoteCompilation;
  /** Null while a long run is under way. */
  run: RemoteRun | null;
}

/** Everything that a panel may read for one step. */
export interface PanelQuery extends Result {
  /** Null when there is no run, or it has no steps. */
  now: { moment: Async<Moment>; event: StepEvent } | null;
  selection: Selection;
  /** The scenario as it was opened, or last pinned. */
  baseline: CompleteScenario;
  /** Outlives the console panel, which adds to it. */
  consoleHistory: ConsoleEntry[];
  /** Reads the part of a named list that is scrolled into view. */
  page<Rows extends List<unknown>>(list: string, read: (range: ListRange) => Promise<Rows>): Promise<Page<Rows>>;
  /** Runs a second scenario. If that is slow it gives null, and the panels are read again when it ends. */
  runBeside(scenario: CompleteScenario): Promise<Result | null>;
}

/** A panel's module defines its element, and reads the plain data that the element takes. */
export interface PanelModule {
  read(query: PanelQuery): Promise<TemplateResult>;
}

export const panels = {
  classes: { title: phrase("Classes"), load: () => import("./classes-panel.ts") },
  compiled: { title: phrase("Compiled"), load: () => import("./compiled-panel.ts") },
  compare: { title: phrase("Compare"), load: () => import("./compare-panel.ts") },
  associations: { title: phrase("Associations"), load: () => import("./associations-panel.ts") },
  objects: { title: phrase("Objects"), load: () => import("./objects-panel.ts") },
  ownership: { title: phrase("Ownership"), load: () => import("./ownership-panel.ts") },
  output: { title: phrase("Output"), load: () => import("./output-panel.ts") },
  variables: { title: phrase("Variables"), load: () => import("./variables-panel.ts") },
  console: { title: phrase("Console"), load: () => import("./console-panel.ts") },
  problems: { title: phrase("Problems"), load: () => import("./problems-panel.ts") },
} satisfies Record<string, { title: string; load(): Promise<PanelModule> }>;

export type PanelName = keyof typeof panels;

export const isPanelName = (name: string): name is PanelName => Object.hasOwn(panels, name);
