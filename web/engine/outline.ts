// A compilation is most of what an edit produces, and a page shows one record of it at most.
import type { Compilation, CompilationOutline, CompiledRecords, ListRange } from "./types.ts";

export function outlineOf({ diagnostics, skipped, classes, previews, categories }: Compilation): CompilationOutline {
  return {
    diagnostics,
    skipped,
    classes: classes.map(({ name }) => name),
    previews: previews.map(({ name }) => name),
    categories: categories.map((category) => ({ class: category.class, name: category.name })),
  };
}

export function recordsOf<List extends keyof CompiledRecords>(
  compilation: CompiledRecords,
  list: List,
  { start = 0, count = Infinity }: ListRange,
): CompiledRecords[List] {
  return compilation[list].slice(start, start + count) as CompiledRecords[List];
}
