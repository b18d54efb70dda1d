import { describe, expect, test } from "vitest";
import { readFirstScenario } from "../../helpers/folders.js";
import { firstScenario, lens, names, runScenario, runSource, scenarioOf } from "./runs.js";

describe("compile", () => {
  test("gives the first scenario's metadata as clang does, with origins", () => {
    const compilation = lens.compile(firstScenario());
    expect(compilation).toMatchObject({ ...JSON.parse(readFirstScenario("ro.arm64.json")), diagnostics: [] });
    const { ivars, layout } = compilation.classes[0].ro;
    expect(ivars[2].origin).toMatchObject({
      kind: "extension",
      synthesized: true,
      range: { file: "Person+Private.h" },
    });
    expect(layout.map(({ kind, name, size }) => `${name || kind}:${size}`).join(" ")).toBe(
      "isa:8 _age:4 padding:4 _name:8 _secret:8",
    );
  });

  test("answers bad source with a diagnostic, and a malformed scenario with an error", () => {
    expect(lens.compile(scenarioOf("\n@interface")).diagnostics[0]).toMatchObject({
      file: "main.m",
      line: 2,
      severity: "error",
    });
    expect(() => lens.compile({ files: "main.m" })).toThrow(TypeError);
  });

  test("lists previews and skipped regions apart", () => {
    const { classes, previews, skipped } = lens.compile(
      scenarioOf("@interface Draft : NSObject\n@property int size;\n@end\n#if 0\nnever\n#endif\n"),
    );
    expect([names(classes), names(previews), skipped.length]).toEqual([[], ["Draft"], 1]);
  });
});

describe("run", () => {
  test("gives the first scenario's output, and nothing to explain", () => {
    expect(runScenario(firstScenario())).toMatchObject({
      output: readFirstScenario("expected.txt"),
      outcome: { kind: "exited", exitCode: 0 },
      diagnostics: [],
      findings: [],
    });
  });

  test.each([
    ["exited", "int main(void) { return 3; }"],
    ["crashed", "int main(void) { abort(); }"],
    ["not-compiled", "void missing(void); int main(void) { missing(); }"],
    ["limit", `int x = ${"(".repeat(300)}1${")".repeat(300)};`],
  ])("has the outcome %s", (kind, source) => expect(runSource(source).outcome.kind).toBe(kind));

  test("keeps quotes, control characters and bytes that are not UTF-8 in the output", () => {
    expect(runSource(String.raw`printf("\"\\\t%c\xE5\"\xFF小", 0);`).output).toBe('"\\\t\0\uFFFD"\uFFFD小');
  });

  test("refuses a step that it does not have, and everything once disposed of", () => {
    const run = runScenario(firstScenario());
    for (const step of [-1, 0.5, Number.NaN, run.stepCount]) expect(() => run.at(step)).toThrow(RangeError);
    const moment = run.at(0);
    run.dispose();
    expect(() => moment.event()).toThrow("disposed");
  });

  test("can be stopped between slices, and keeps its steps", () => {
    const pending = lens.start(scenarioOf("int main(void) { for (long i = 0;; i++) {} }"));
    expect([pending.advance(), pending.advance()]).toEqual([null, null]);
    const run = pending.stop();
    expect(run).toMatchObject({ outcome: { kind: "stopped" }, stepCount: pending.stepCount });
    expect(run.at(run.stepCount - 1).event().function).toBe("main");
    run.dispose();
  });

  test("gives its compilation without compiling again", () => {
    const scenario = firstScenario({ mergeCategories: true });
    const pending = lens.start(scenario);
    expect(pending.compilation()).toEqual(lens.compile(scenario));
    pending.dispose();
  });

  test("says what the linker merged, and lists the metadata as C before and after", () => {
    const run = runScenario(firstScenario({ mergeCategories: true }));
    expect(run.merges).toMatchObject([
      { category: "Nickname", result: "merged-into-class", reason: { code: "merge-no-load" } },
    ]);
    const { files, linked } = run.listings();
    const text = (lines) => lines.map((line) => line.text).join("\n");
    expect(text(files[0].lines)).toContain('{&OBJC_IVAR_$_Person$_age, "_age", "i", 2, 4},');
    expect(text(files[1].lines)).toContain("static struct category_t _OBJC_$_CATEGORY_Person_$_Nickname = {");
    expect(linked.find((line) => line.text.includes('"setNickname:"')).origin).toMatchObject({ merged: true });
  });

  test("leaves the heap flat over 2,000 rounds of editing, running and disposing", () => {
    const round = (index) => {
      const scenario = firstScenario();
      scenario.files.at(-1).text += `int edit${index}; const char *text${index} = "${index}";`;
      lens.compile(scenario);
      const run = lens.run(scenario);
      run.at(run.openingStep()).associations();
      run.dispose();
    };
    round(0);
    const before = lens.memoryInUse();
    for (let index = 1; index <= 2000; index++) round(index);
    expect(lens.memoryInUse() - before).toBeLessThan(4096);
  });
});

describe("explain", () => {
  const meanings = (kind, text) => lens.explain(kind, text).map((term) => term.meaning.message);

  test.each([
    ['@"NSString"', "NSString *"],
    ['@"<NSCopying>"', "id<NSCopying>"],
    ["r^^i", "const int **"],
    ["[2[3f]]", "float[2][3]"],
    ['{CGPoint="x"d"y"d}', "struct CGPoint"],
    ["^".repeat(100_000), expect.stringContaining("*")],
  ])("spells out a type, case %#", (encoding, type) =>
    expect(lens.explain("type", encoding)[0].meaning.args).toEqual([type]),
  );

  test("spells out method types, attributes, flags, layouts and policies", () => {
    expect(meanings("method-types", "v20@0:8i16").at(-1)).toBe("Argument 1: int, at offset 16");
    expect(lens.explain("attributes", 'T@"NSString",C,N,V_name').map((term) => term.text)).toEqual([
      'T@"NSString"',
      "C",
      "N",
      "V_name",
    ]);
    expect(lens.explain("ro-flags", "388").map((term) => term.text)).toEqual([
      "RO_HAS_CXX_STRUCTORS",
      "RO_IS_ARC",
      "RO_HAS_CXX_DTOR_ONLY",
    ]);
    expect(meanings("ivar-layout", "12")).toEqual(["Skip 1 words, then 2 words hold references"]);
    expect(lens.explain("policy", "771").map((term) => term.meaning.code)).toEqual([
      "explain-copies",
      "explain-atomic-get",
    ]);
  });
});

test("completions have the user's names and the runtime's, once each", () => {
  const completions = lens.completions(firstScenario());
  const named = (label) => completions.filter((completion) => completion.label === label);
  expect(named("Person")).toEqual([{ label: "Person", kind: "class", system: false }]);
  expect(named("nickname").map(({ kind }) => kind)).toContain("property");
  expect(named("objc_setAssociatedObject")).toMatchObject([{ kind: "function", system: true }]);
});
