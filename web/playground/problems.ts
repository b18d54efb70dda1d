import { html, nothing, type TemplateResult } from "lit";
import type { Diagnostic } from "../engine/types.ts";
import type { Result } from "../panels/registry.ts";

const nowhere = { file: "", line: 0, column: 0, endLine: 0, endColumn: 0 };
const problemsByResult = new WeakMap<Result, Diagnostic[]>();
const none: Diagnostic[] = [];

/** Diagnostics and findings alike. A result always gives the same array, by which the editor knows that it is not new. */
export function problemsOf(result: Result | null): Diagnostic[] {
  if (!result) return none;
  const problems = problemsByResult.get(result) ?? [
    ...(result.run ?? result.compilation).diagnostics,
    ...(result.run?.findings ?? []).map((finding) => ({
      ...finding,
      ...(finding.range ?? nowhere),
      flag: null,
      inBody: true,
      fixes: [],
    })),
  ];
  problemsByResult.set(result, problems);
  return problems;
}

export function problemBadge(problems: Diagnostic[]): TemplateResult | typeof nothing {
  if (problems.length === 0) return nothing;
  const hasError = problems.some(({ severity }) => severity === "error");
  return html`<span class="badge ${hasError ? "error" : ""}">${problems.length}</span>`;
}
