import { english, type Translate } from "../locales/locale.ts";

export type ScenarioProblem = "missing" | "cut-off" | "damaged" | "too-large" | "newer" | "not-text";

/** Why a link or a file could not be read. `message` is English, and `describe` gives the reader's language. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    readonly problem: ScenarioProblem,
    private readonly pattern: string,
    private readonly args: readonly (string | number)[] = [],
  ) {
    super(english.t(pattern, ...args));
  }

  describe(t: Translate): string {
    return t(this.pattern, ...this.args);
  }
}

export function describeError(error: unknown, t: Translate): string {
  if (error instanceof ScenarioError) return error.describe(t);
  return error instanceof Error ? error.message : String(error);
}
