import { diffArrays } from "diff";
import type { Section } from "./report.ts";

export interface AlignedLine {
  left: string | undefined;
  right: string | undefined;
}

export interface AlignedSection {
  title: string;
  lines: AlignedLine[];
  differences: number;
}

/** Texts further apart than this are paired line by line, since the search for a better pairing is quadratic. */
const maxEditLength = 1000;

const zip = (left: string[], right: string[]): AlignedLine[] =>
  Array.from({ length: Math.max(left.length, right.length) }, (_, index) => ({
    left: left[index],
    right: right[index],
  }));

export function alignLines(left: string[], right: string[]): AlignedLine[] {
  const changes = diffArrays(left, right, { maxEditLength });
  if (!changes) return zip(left, right);
  return changes.flatMap(({ added, removed, value }, index) => {
    const next = changes[index + 1];
    if (removed) return zip(value, next?.added ? next.value : []);
    if (added) return changes[index - 1]?.removed ? [] : zip([], value);
    return zip(value, value);
  });
}

/** Pairs sections by title, those with differences first. */
export function alignSections(left: Section[], right: Section[]): AlignedSection[] {
  const [before, after] = [left, right].map((sections) => new Map(sections.map(({ title, lines }) => [title, lines])));
  return [...new Set([...left, ...right].map(({ title }) => title))]
    .map((title) => {
      const lines = alignLines(before?.get(title) ?? [], after?.get(title) ?? []);
      return { title, lines, differences: lines.filter((line) => line.left !== line.right).length };
    })
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => Number(b.differences > 0) - Number(a.differences > 0));
}

/** The number in `left` of a line of `right`, or null if that line was added. */
export function counterpartLine(left: string[], right: string[], line: number): number | null {
  let leftLine = 0;
  let rightLine = 0;
  for (const pair of alignLines(left, right)) {
    if (pair.left !== undefined) leftLine++;
    if (pair.right !== undefined && ++rightLine === line) return pair.left === undefined ? null : leftLine;
  }
  return null;
}
