import type { Scenario } from "../../scenario/schema.ts";
import type { Association, Associations, HashTable, Host } from "./associations.ts";
import type { LiveClass } from "./classes.ts";
import type { Hex, List, ListRange, Message, Note, SourceRange } from "./common.ts";
import type {
  Compilation,
  Completion,
  Diagnostic,
  Explainable,
  Explanation,
  Listings,
  MergeDecision,
} from "./compiled.ts";
import type { LiveObject, OwnershipGraph, PoolEntry, Variable, WhyAlive } from "./objects.ts";
import type { ConsoleResult, Frame, Motion, Place, StepEvent } from "./steps.ts";

export interface Outcome extends Message {
  /** `stopped` comes only from `PendingRun.stop`. */
  kind: "exited" | "crashed" | "not-compiled" | "unsupported" | "limit" | "stopped";
  exitCode?: number;
  range: SourceRange | null;
}

export interface FindingNote extends Note {
  step: number | null;
}

/** Something that went wrong, or only works by luck. docs/findings.md lists the codes. */
export interface Finding extends Message {
  severity: "error" | "warning" | "note";
  range: SourceRange | null;
  /** When it first happened. */
  step: number | null;
  /** The rest of the story: where a value was stored and freed, the edges of a cycle, the methods that lost. */
  notes: FindingNote[];
}

/** The machine at one step. Nothing is computed until it is asked for. */
export interface Moment {
  event(): StepEvent;
  /** The user's classes, then those made at run time, then the built-in ones that the program changed. */
  classes(range?: ListRange): List<LiveClass>;
  /** Any class, the built-in ones included. */
  classNamed(name: string): LiveClass | null;
  /** The names of the rows of `classes()`. */
  classNames(): string[];
  associations(range?: ListRange): Associations;
  /** The `AssociationsHashMap` as buckets, with the empty ones and tombstones. */
  outerBuckets(range?: ListRange): HashTable<Host>;
  /** One host's `ObjectAssociationMap`. */
  innerBuckets(host: Hex, range?: ListRange): HashTable<Association> | null;
  objects(range?: ListRange): List<LiveObject>;
  pools(range?: ListRange): List<PoolEntry>;
  ownership(range?: ListRange): OwnershipGraph;
  whyAlive(object: Hex): WhyAlive;
  stack(range?: ListRange): List<Frame>;
  globals(range?: ListRange): List<Variable>;
  /** What has been printed so far. */
  output(): string;
  /** Runs `p`, `po`, `x/4gx` or `help` on a copy of the machine. */
  evaluate(command: string): ConsoleResult;
  /** The step that a motion leads to. With nowhere to go, it is the first or last step; for `change`, null. */
  seek(motion: Motion): number | null;
  /** Null before the first statement. */
  place(): Place | null;
}

export interface RunSummary {
  /** printf and NSLog text in order. NSLog adds a newline and no prefix. */
  output: string;
  outcome: Outcome;
  /** From the compiler and the linker. */
  diagnostics: Diagnostic[];
  findings: Finding[];
  merges: MergeDecision[];
  /** 0 when the program did not link. */
  stepCount: number;
  /** What the UIKit shell would accept as the scenario's next event: `"touch"`, or an action's selector. */
  availableEvents: string[];
}

export interface RunQueries {
  /** The step at a place, or null if the run never gets there. */
  stepAt(place: Place): number | null;
  /** A step worth opening on: the early statement at which the association maps are fullest. */
  openingStep(): number;
  listings(): Listings;
}

export interface Run extends RunSummary, RunQueries {
  /** Steps count from 0. Throws a RangeError for one that the run does not have. */
  at(step: number): Moment;
  /** Frees the engine's memory. The summary stays readable, and everything else throws. */
  dispose(): void;
}

/** A run that advances in slices. */
export interface PendingRun {
  /** Steps so far. */
  readonly stepCount: number;
  /** What `Lens.compile` gives, without compiling again. Its diagnostics include the linker's. */
  compilation(): Compilation;
  /** The same with names in place of records, which is much quicker. */
  outline(): CompilationOutline;
  /** Runs for a few milliseconds, and returns the run once it has ended. */
  advance(): Run | null;
  /** Ends the run here, and keeps every step so far. */
  stop(): Run;
  dispose(): void;
}

/** Bad source gives diagnostics. Only a malformed scenario throws. */
export interface Lens {
  compile(scenario: Scenario): Compilation;
  run(scenario: Scenario): Run;
  start(scenario: Scenario): PendingRun;
  /** Spells out an encoding, an attribute string, a flag word, a layout or a policy. */
  explain(kind: Explainable, text: string): Explanation;
  /** The names that the scenario and the SDK declare. */
  completions(scenario: Scenario): Completion[];
  /** Bytes of the engine's heap that are allocated. */
  memoryInUse(): number;
}

/** The same methods, answered by the worker. */
export type Async<Api> = {
  [Key in keyof Api]: Api[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

export type CompiledRecords = Pick<Compilation, "classes" | "previews" | "categories">;

/** A compilation with names in place of its records. */
export interface CompilationOutline extends Pick<Compilation, "diagnostics" | "skipped"> {
  classes: string[];
  previews: string[];
  categories: { class: string; name: string }[];
}

export interface RemoteCompilation extends CompilationOutline {
  records<List extends keyof CompiledRecords>(list: List, range: ListRange): Promise<CompiledRecords[List]>;
}

export interface RemoteRun extends RunSummary, Async<RunQueries> {
  compilation: RemoteCompilation;
  at(step: number): Async<Moment>;
  dispose(): void;
}

export interface RunOptions {
  /** Discards the run: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Ends the run where it is: the promise resolves, with the outcome `stopped`. */
  stop?: AbortSignal;
  onProgress?(stepCount: number): void;
}

/** The engine in a worker. Runs share it fairly. If it dies, calls under way reject and the next call restarts it. */
export interface LensClient extends Async<Pick<Lens, "compile" | "explain" | "completions">> {
  run(scenario: Scenario, options?: RunOptions): Promise<RemoteRun>;
  terminate(): void;
}
