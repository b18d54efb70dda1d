import type { TextEdit } from "../engine/types.ts";
import type { ScenarioFile } from "../scenario/schema.ts";

/** Finds offsets for the engine's lines and columns, in which a BOM takes no room. */
function offsetFinder(text: string): (line: number, column: number) => number {
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
  const starts = [text.startsWith("\uFEFF") ? 1 : 0, ...breaks];
  return (line, column) => Math.min((starts[line - 1] ?? text.length) + column - 1, text.length);
}

/** All positions refer to the files as they are before any of the edits. */
export function applyEdits(files: ScenarioFile[], edits: readonly TextEdit[]): ScenarioFile[] {
  return files.map((file) => {
    const own = edits.filter(({ range }) => range.file === file.name);
    if (own.length === 0) return file;
    const offset = offsetFinder(file.text);
    const spans = own
      .map(({ range, text }) => ({
        from: offset(range.line, range.column),
        to: offset(range.endLine, range.endColumn),
        text,
      }))
      .sort((a, b) => a.from - b.from);
    const pieces = spans.map(({ from, text }, index) => file.text.slice(spans[index - 1]?.to ?? 0, from) + text);
    return { name: file.name, text: pieces.join("") + file.text.slice(spans.at(-1)?.to) };
  });
}

/** How many items two sequences share at their start and, of the rest, at their end. */
export function commonEnds(before: ArrayLike<string>, after: ArrayLike<string>): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}

/** Where a line is after an edit. A line that was itself edited stays in place. */
export function followLine(before: string, after: string, line: number): number {
  if (before === after) return line;
  const oldLines = before.split(/\r?\n/);
  const newLines = after.split(/\r?\n/);
  const { head, tail } = commonEnds(oldLines, newLines);
  if (line <= head) return line;
  if (line > oldLines.length - tail) return line + newLines.length - oldLines.length;
  const moved = newLines.slice(head, newLines.length - tail).indexOf(oldLines[line - 1] ?? "");
  return moved >= 0 ? head + moved + 1 : Math.max(head + 1, Math.min(line, newLines.length - tail));
}
