// What panels ask of whoever holds the data. A Session answers all but the events that change the scenario.
import type { Explainable, Explanation, Hex, Line, SourceRange, TextEdit } from "../../engine/types.ts";
import type { AppEvent, CompleteScenario } from "../../scenario/schema.ts";
import type { CommandName } from "../commands.ts";

export type ComparedSettings = Partial<Pick<CompleteScenario, "runtime" | "arch" | "arc" | "mergeCategories">>;

/** What the user has chosen to look at, within the panels. */
export interface Selection {
  className?: string | undefined;
  metaclass?: boolean | undefined;
  object?: Hex | undefined;
  compareWith?: ComparedSettings | "baseline" | undefined;
}

declare global {
  interface HTMLElementEventMap {
    "lens-command": CustomEvent<CommandName>;
    "lens-go": CustomEvent<number>;
    "lens-seek-change": CustomEvent<{ id: string; backward: boolean }>;
    "lens-stop": CustomEvent<null>;
    "lens-select": CustomEvent<Selection>;
    "lens-set-baseline": CustomEvent<null>;
    /** A long list was scrolled to rows that it does not have. */
    "lens-page": CustomEvent<{ list: string; start: number }>;
    "lens-explain": CustomEvent<{ kind: Explainable; text: string; answer(terms: Promise<Explanation>): void }>;
    /** The pointer or the focus is on a row. */
    "lens-point-row": CustomEvent<SourceRange | null>;
    /** The pointer or the cursor is on a line of source. */
    "lens-point-line": CustomEvent<Line | null>;
    "lens-reveal": CustomEvent<SourceRange>;
    "lens-edit": CustomEvent<readonly TextEdit[]>;
    /** A change to the events, since those on show may lag behind the scenario's. */
    "lens-app-events": CustomEvent<(sent: AppEvent[]) => AppEvent[]>;
  }
}
