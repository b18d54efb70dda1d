import type { Message, SourceRange } from "./common.ts";
import type { Variable } from "./objects.ts";

export interface Phase {
  step: number;
  /** A word or two. */
  label: Message;
}

/** The runtime operation that a phase belongs to. */
export interface Operation {
  /** objc4's function: `"objc_setAssociatedObject"`, `"realizeClass"`. */
  name: string;
  /** All of its own phases, those still to come included. */
  phases: Phase[];
}

/**
 * What happens at a step; the message is its sentence. Views show the state before a statement, and after a phase.
 * The last step of every run is its `end`.
 */
export interface StepEvent extends Message {
  step: number;
  kind: "statement" | "phase" | "end";
  /** The statement, or for a phase the user's statement that led to it. Null while loading. */
  range: SourceRange | null;
  /** The user's function that is running. */
  function: string | null;
  /** The number of the user's frames. */
  depth: number;
  operation: Operation | null;
  /** The class that the step is about, for a panel to follow. */
  className: string | null;
  /** The step that `changed` compares with: the previous statement in this frame or a caller; else the previous step. */
  since: number;
}

/** A row of `stack()`, innermost first. */
export interface Frame {
  name: string;
  /** Part of the runtime or the SDK: it has no range and no variables. */
  system: boolean;
  range: SourceRange | null;
  variables: Variable[];
}

export interface Line {
  file: string;
  line: number;
}

/** A position that survives changes to the engine: the `hit`th statement to start on a line, counting from 1. */
export interface Place extends Line {
  hit: number;
  /** Steps past that statement, inside the runtime. */
  phase?: number | undefined;
}

export type Motion = { backward?: boolean } & (
  | {
      /**
       * `statement`: the next one anywhere, which steps into calls. `over`: the next in this frame or a caller. `out`:
       * the next in a caller. `runtime`: the next step of any kind, which opens an operation into its phases.
       */
      to: "statement" | "over" | "out" | "runtime";
    }
  | { to: "breakpoint"; lines: Line[] }
  | { to: "change"; id: string }
);

export interface ConsoleResult {
  ok: boolean;
  /** What was printed, or the value. */
  text: string;
  /** Why it failed, or what to know about the answer. */
  messages: Message[];
  /** The edit that adds the command to the source as a statement, before the current one. */
  edit: { range: SourceRange; text: string } | null;
}
