import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeFiles, moveFile, nameProblem } from "../../../web/playground/files/operations.ts";
import { History } from "../../../web/playground/history.ts";
import { parseScenario } from "../../../web/scenario/schema.ts";

const files = [
  { name: "A.m", text: "one\ntwo\nthree\n" },
  { name: "B.m", text: "b\n" },
];
const at = { file: "A.m", line: 3, hit: 2 };
const start = () =>
  new History(parseScenario({ files, view: { file: "A.m", at, breakpoints: [{ file: "A.m", line: 2 }] } }));

test("a burst of typing is undone as a whole, and a pause starts another", () => {
  const history = start();
  history.type("B.m", "bc", 0);
  history.type("B.m", "bcd", 100);
  history.type("B.m", "bcde", 5000);
  history.undo();
  expect(history.scenario.files[1].text).toBe("bcd");
  history.undo();
  expect(history.scenario.files).toEqual(files);
  expect(history.canUndo).toBe(false);
});

test("undo opens the file that it changes", () => {
  const history = start();
  history.type("B.m", "changed");
  history.undo();
  expect(history.scenario.view.file).toBe("B.m");
});

test("the position and breakpoints stay on their text through edits and renaming", () => {
  const history = start();
  history.type("A.m", "zero\none\ntwo\nthree\n");
  history.change({ files: [{ name: "C.m", text: "zero\none\ntwo\nthree\n" }, files[1]] });
  expect(history.scenario.view).toEqual({
    file: "C.m",
    at: { file: "C.m", line: 4, hit: 2 },
    breakpoints: [{ file: "C.m", line: 3 }],
  });
});

test("undoing any changes restores the start, and redoing them the end", () => {
  const change = fc.oneof(
    fc.string().map((text) => (history) => history.type("A.m", text)),
    fc.boolean().map((arc) => (history) => history.change({ arc })),
    fc.constant((history) => history.change({ files: history.scenario.files.slice(1) })),
  );
  const property = fc.property(fc.array(change, { maxLength: 20 }), (changes) => {
    const history = start();
    const content = () => ({ ...history.scenario, view: null });
    const first = content();
    for (const apply of changes) apply(history);
    const last = content();
    while (history.canUndo) history.undo();
    expect(content()).toEqual(first);
    while (history.canRedo) history.redo();
    expect(content()).toEqual(last);
  });
  fc.assert(property, { seed: 1 });
});

test("a replaced file keeps its place in the link order", () => {
  const merged = mergeFiles(files, [
    { name: "C.m", text: "" },
    { name: "A.m", text: "new" },
  ]);
  expect(merged.map(({ name, text }) => name + text.length)).toEqual(["A.m3", "B.m2", "C.m0"]);
  expect(moveFile(merged, "A.m", 2).map(({ name }) => name)).toEqual(["B.m", "C.m", "A.m"]);
});

test("a file needs a free name with a source extension", () => {
  expect(["A.m", "notes.txt", ".m", "dir/.h", ""].map((name) => nameProblem(files, name))).not.toContain(null);
  expect(nameProblem(files, "分类/A b.h")).toBeNull();
});

test("typing in a file leaves another of the same name alone", () => {
  const history = new History(parseScenario({ files: [files[0], { name: "A.m", text: "twin" }] }));
  history.type("A.m", "edited");
  expect(history.scenario.files.map(({ text }) => text)).toEqual(["edited", "twin"]);
});
