// Each stated limit in full, at its edge and past it, on one engine whose memory is capped.
import { afterEach, describe, expect, test } from "vitest";
import { capEngineMemory } from "../../helpers/memory.js";

const megabyte = 2 ** 20;
capEngineMemory(1024);
const { firstScenario, lens, scenarioOf } = await import("./runs.js");

function finish(scenario) {
  const run = lens.run(scenario);
  const last = run.stepCount ? run.at(run.stepCount - 1).event().kind : null;
  run.dispose();
  return { code: run.outcome.code, kind: run.outcome.kind, output: run.output, stepCount: run.stepCount, last };
}

const finishSource = (source) => finish(scenarioOf(source));
const inMain = (body) => `int main(void) { ${body} }`;
const filesOf = (count, name, text) => Object.fromEntries(Array.from({ length: count }, (_, i) => [name(i), text(i)]));

const first = finish(firstScenario());
const heapAtRest = lens.memoryInUse();

afterEach(() => {
  expect(finish(firstScenario())).toEqual(first);
  expect(lens.memoryInUse() - heapAtRest).toBeLessThan(megabyte);
});

/** Macros that expand to exactly `count` semicolons. */
function semicolons(count) {
  const powers = Array.from({ length: 7 }, (_, i) => `#define M${i + 1} ${`M${i} `.repeat(10)}\n`);
  const uses = [...String(count)].reverse().map((digit, power) => `M${power} `.repeat(Number(digit)));
  return `#define M0 ;\n${powers.join("")}${uses.join("")}`;
}

const mainTokens = 7;

describe.each([
  ["source-too-large", 4 * megabyte, (bytes) => inMain("").padEnd(bytes, "\n")],
  [
    "too-many-files",
    500,
    (count) =>
      filesOf(
        count,
        (i) => `${i}.m`,
        (i) => (i ? `int v${i};` : inMain("")),
      ),
  ],
  ["nested-too-deeply", 256, (depth) => `int x = ${"(".repeat(depth)}1${")".repeat(depth)};${inMain("")}`],
  [
    "includes-too-deep",
    256,
    (depth) => ({
      ...filesOf(
        depth,
        (i) => `${i}.h`,
        (i) => (i + 1 < depth ? `#include "${i + 1}.h"` : ""),
      ),
      "main.m": `#include "0.h"\n${inMain("")}`,
    }),
  ],
  ["too-many-tokens", 10_000_000, (count) => `${semicolons(count - mainTokens)}${inMain("")}`],
  [
    "call-depth-limit",
    10_000,
    (depth) => `void down(int n) { if (n > 1) down(n - 1); }${inMain(`down(${depth - 1});`)}`,
  ],
  ["heap-limit", 256, (count) => inMain(`for (int i = 0; i < ${count}; i++) memset(malloc(1 << 20), 1, 1 << 20);`)],
  ["output-limit", 4 * megabyte, (bytes) => inMain(`printf("%*d", ${bytes}, 1);`)],
])("%s", (code, limit, sourceOf) => {
  test(`${limit} is allowed`, () => expect(finishSource(sourceOf(limit))).toMatchObject({ kind: "exited" }));
  test("one more is not", () => expect(finishSource(sourceOf(limit + 1))).toMatchObject({ kind: "limit", code }));
});

describe("step-limit", () => {
  const limit = 100_000_000;
  const loopOf = (turns) => inMain(`for (int i = ${turns}; --i;);`);

  test("a run just short of it ends by itself", () => {
    const [none, some] = [1, 1001].map((turns) => finishSource(loopOf(turns)).stepCount);
    const stepsEach = (some - none) / 1000;
    const run = finishSource(loopOf(1 + Math.floor((limit - none) / stepsEach)));
    expect(run.kind).toBe("exited");
    expect(run.stepCount).toBeGreaterThan(limit - stepsEach);
  });

  test("an endless loop stops there, and keeps its steps", () => {
    expect(finishSource(inMain("for (;;) {}"))).toMatchObject({
      code: "step-limit",
      stepCount: limit + 1,
      last: "end",
    });
  });
});

test.each([
  ["a macro that doubles", "too-many-tokens", `#define D(a) a a\n${"D(".repeat(60)};${")".repeat(60)}`],
  [
    "a name that doubles",
    "too-many-tokens",
    `#define C(a) a##a\n#define D(a) C(a)\n${"D(".repeat(60)}a${")".repeat(60)}`,
  ],
  ["files that include each other", "includes-too-deep", { "a.h": '#include "main.m"', "main.m": '#include "a.h"' }],
  ["endless recursion", "call-depth-limit", "int main(void) { return main(); }"],
  ["a flood of objects", "heap-limit", inMain("for (;;) CFBridgingRetain([NSObject new]);")],
  [
    "a flood of associations",
    "heap-limit",
    inMain("id a = @1; for (long i = 0;; i++) objc_setAssociatedObject(a, (void *)i, a, 0);"),
  ],
  [
    "a string that doubles",
    "sdk-string-limit",
    inMain('NSMutableString *s = @"ab".mutableCopy; for (;;) [s appendString:s];'),
  ],
  ["a flood of output", "output-limit", inMain('for (;;) NSLog(@"%@", @[@1, @"two"]);')],
])("%s ends at %s", (_, code, source) => {
  expect(finishSource(source)).toMatchObject({ kind: "limit", code });
});
