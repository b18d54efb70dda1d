import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firstScenario, runScenario, runSource } from "./runs.js";

describe("seek", () => {
  test("goes into, over and out of a call, in both directions", () => {
    const run = runScenario(firstScenario());
    const move = (moment, motion) => run.at(moment.seek(motion));
    const line = (moment) => run.textAt(moment.event().range);
    const start = run.before('@"Captain"');
    const inside = move(start, { to: "statement" });
    expect(
      inside
        .stack()
        .rows.slice(0, 2)
        .map(({ name }) => name),
    ).toEqual(["-[Person(Nickname) setNickname:]", "main"]);
    expect(line(move(start, { to: "over" }))).toContain("NSLog");
    expect(line(move(inside, { to: "out" }))).toContain("NSLog");
    expect(line(move(inside, { to: "out", backward: true }))).toContain("Captain");
    expect(line(move(start, { to: "over", backward: true }))).toContain("小二");
    expect(move(inside, { to: "runtime" }).event().kind).toBe("phase");
  });

  test("stops at breakpoints, and otherwise at either end", () => {
    const run = runScenario(firstScenario());
    const motion = { to: "breakpoint", lines: [run.lineWith("objc_setAssociatedObject"), { file: "gone.m", line: 1 }] };
    const hit = (count) => run.stepOf("objc_setAssociatedObject", count);
    expect(run.at(hit(2)).seek(motion)).toBe(hit(3));
    expect(run.at(hit(2)).seek({ ...motion, backward: true })).toBe(hit(1));
    expect(run.at(hit(4)).seek(motion)).toBe(run.stepCount - 1);
    expect(run.at(hit(1)).seek({ ...motion, backward: true })).toBe(0);
  });

  test("counts a line's hits across a long run, and passes over a line that never runs", () => {
    const run = runSource(`int main(void) {
      for (int i = 0; i < 300000; i++) {
        if (i % 1000 == 0)
          printf("%d ", i);
        if (i < 0)
          puts("never");
      }
    }`);
    const line = run.lineWith("printf");
    const motion = { to: "breakpoint", lines: [line, run.lineWith("never"), line] };
    const check = (hit) => {
      const moment = run.before("printf", hit);
      expect(moment.evaluate("p i").text).toContain(` = ${(hit - 1) * 1000}`);
      expect(moment.place()).toEqual({ ...line, hit });
      expect(moment.seek(motion)).toBe(run.stepOf("printf", hit + 1) ?? run.stepCount - 1);
      expect(moment.seek({ ...motion, backward: true })).toBe(run.stepOf("printf", hit - 1) ?? 0);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 300 }), check), { seed: 4, numRuns: 20, examples: [[1], [300]] });
    expect(run.stepOf("never")).toBeNull();
    expect(run.at(0).seek({ to: "breakpoint", lines: [run.lineWith("never")] })).toBe(run.stepCount - 1);
  });

  test("finds the next and the last change of a row", () => {
    const run = runScenario(firstScenario());
    const start = run.before('@"Captain"');
    const entryAt = (moment) =>
      moment
        .associations()
        .rows.find((host) => host.object.text === "first")
        .map.rows.flatMap((bucket) => bucket.entries)[0];
    const { id } = entryAt(start);
    const swap = run.at(start.seek({ to: "change", id }));
    expect(swap.event().code).toBe("step-replace");
    expect(entryAt(swap)).toMatchObject({
      id,
      changed: true,
      previous: { text: '@"Ace"' },
      value: { text: '@"Captain"' },
    });
    expect(run.at(start.seek({ to: "change", id, backward: true })).event().code).toBe("step-insert-key");
    expect(run.end().seek({ to: "change", id })).toBeNull();
    expect(start.seek({ to: "change", id: "no such row" })).toBeNull();
  });
});

test("a set opens into its phases, and the lock is held between two of them", () => {
  const run = runScenario(firstScenario());
  const { operation } = run.at(run.stepOf("objc_setAssociatedObject", 3) + 1).event();
  expect(operation.name).toBe("objc_setAssociatedObject");
  const phases = operation.phases.map(
    ({ step, label }) => `${label.message}${run.at(step).associations().locked ? "*" : ""}`,
  );
  expect([...new Set(phases)]).toEqual([
    "copy value",
    "lock*",
    "hash object*",
    "find object*",
    "hash key*",
    "find key*",
    "swap*",
    "unlock",
    "release old value",
  ]);
  for (const { step } of operation.phases) expect(run.at(step).event().operation).toEqual(operation);
});

test("stepping over a statement marks what it changed, and a dying object keeps its name", () => {
  const run = runScenario(firstScenario());
  const changed = (moment) =>
    moment
      .associations()
      .rows.filter((host) => host.changed)
      .map((host) => host.object.text);
  expect(changed(run.before('NSLog(@"%@, %@"'))).toEqual(["first"]);
  expect(changed(run.before("second.nickname = nil"))).toEqual([]);
  expect(run.before("deallocated", 3).associations().rows[0].object.text).toBe("first");
});

test.each(["756.2", "779.1", "781", "951.1"])(
  "every step has a whole sentence and a place that leads back, in %s",
  (runtime) => {
    const run = runScenario(firstScenario({ runtime }));
    for (const { step, message, operation } of run.events()) {
      expect(message).not.toMatch(/\{\d\}| {2}/);
      if (operation) expect(operation.phases.map((phase) => phase.step)).toContain(step);
      const place = run.at(step).place();
      if (place) expect(run.stepAt(place)).toBe(step);
    }
    expect(run.end().output()).toBe(run.output);
    expect(run.before("second.nickname = nil").output()).toBe("Captain, 小二\n");
  },
);

test("the state at a step is the same by whatever path it is reached", () => {
  const source = `static char keys[8];
    int main(void) {
      NSMutableArray *hosts = [NSMutableArray array];
      for (int i = 0; i < 20000; i++) {
        if (i % 50 == 0) [hosts addObject:[NSObject new]];
        if (hosts.count > 6) [hosts removeObjectAtIndex:0];
        objc_setAssociatedObject(hosts[i % hosts.count], &keys[i % 7], i % 3 ? @(i) : nil, OBJC_ASSOCIATION_RETAIN);
      }
    }`;
  const [wandering, direct] = [runSource(source), runSource(source)];
  const stateAt = (run, step) =>
    ["event", "associations", "objects", "stack", "place"].map((view) => run.at(step)[view]());
  const steps = fc.nat(direct.stepCount - 1);
  fc.assert(
    fc.property(steps, fc.array(steps, { maxLength: 3 }), fc.integer({ min: -3, max: 3 }), (step, detours, nudge) => {
      for (const detour of [...detours, Math.min(Math.max(step + nudge, 0), direct.stepCount - 1)])
        stateAt(wandering, detour);
      expect(stateAt(wandering, step)).toEqual(stateAt(direct, step));
    }),
    { seed: 1, numRuns: 20 },
  );
});
