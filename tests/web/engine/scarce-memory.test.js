// As on a phone, where the engine is refused memory before a program reaches its heap limit.
import { expect, test } from "vitest";
import { capEngineMemory } from "../../helpers/memory.js";

capEngineMemory(100);
const { firstScenario, runScenario, runSource } = await import("./runs.js");

test.each([
  ["large blocks", "memset(malloc(1 << 20), 1, 1 << 20);"],
  ["objects", "CFBridgingRetain([NSObject new]);"],
  ["associations", "objc_setAssociatedObject((__bridge id)CFBridgingRetain([NSObject new]), 0, @1, 1);"],
])("a flood of %s ends the run, which keeps its output, and the next one is right", (_, statement) => {
  const run = runSource(`int main(void) { puts("begun"); for (;;) ${statement} }`);
  expect(run).toMatchObject({ output: "begun\n", outcome: { kind: "limit", code: "engine-out-of-memory" } });
  expect(run.end().event().kind).toBe("end");
  expect(run.before("puts").output()).toBe("");
  run.dispose();
  expect(runScenario(firstScenario()).output).toContain("Captain");
});

test("a view that there is no memory for says so", () => {
  const run = runSource("int main(void) { for (;;) CFBridgingRetain([NSObject new]); }");
  expect(() => run.end().ownership()).toThrow("ran out of memory");
  expect(run.end().stack().rows[0].name).toBe("main");
});
