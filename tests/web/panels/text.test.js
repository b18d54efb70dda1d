import fc from "fast-check";
import { expect, test } from "vitest";
import { alignLines, alignSections, counterpartLine } from "../../../web/panels/compare/align.ts";
import { applyEdits, followLine } from "../../../web/panels/text-edits.ts";

const edit = (line, column, endColumn, text) => ({
  range: { file: "a.m", line, column, endLine: line, endColumn },
  text,
});

test("edits use the engine's columns, whatever their order and the file's line breaks", () => {
  const files = [
    { name: "a.m", text: "\uFEFF“小二”\r\nx；" },
    { name: "b.m", text: "“" },
  ];
  const edits = [edit(2, 2, 3, ";"), edit(1, 1, 2, '"'), edit(1, 4, 5, '"'), edit(3, 1, 1, "\n@end")];
  expect(applyEdits(files, edits)).toEqual([{ name: "a.m", text: '\uFEFF"小二"\r\nx;\n@end' }, files[1]]);
});

test("a line is followed when text is added on both sides of it", () => {
  expect(followLine("a\nb\nc", "import\na\nb\nnew\nc", 2)).toBe(3);
  expect(followLine("a\nb\nc", "a\nb edited\nc", 2)).toBe(2);
  expect(followLine("a\nb\nc", "c", 3)).toBe(1);
});

test("aligning two texts loses no line of either", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", ""));
  const property = fc.property(lines, lines, (left, right) => {
    const aligned = alignLines(left, right);
    expect(aligned.flatMap((line) => line.left ?? [])).toEqual(left);
    expect(aligned.flatMap((line) => line.right ?? [])).toEqual(right);
  });
  fc.assert(property, { seed: 1 });
});

test("sections that differ come first", () => {
  const same = { title: "same", lines: ["x"] };
  const sections = alignSections([same, { title: "removed", lines: ["y", "z"] }], [same]);
  expect(sections.map(({ title, differences }) => [title, differences])).toEqual([
    ["removed", 2],
    ["same", 0],
  ]);
});

test("an added line has no counterpart", () => {
  expect([1, 2, 3].map((line) => counterpartLine(["a", "b"], ["a", "new", "b"], line))).toEqual([1, null, 2]);
});
