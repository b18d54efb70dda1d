// Each lesson's claims, at its stops and after what it says to try, checked against the engine.
import { createLens } from "objc-lens";
import { expect, onTestFinished, test } from "vitest";
import { lessons } from "../../../web/lessons/catalog.ts";
import { firstScenario } from "../../../web/lessons/first-scenario.ts";
import { readFirstScenario } from "../../helpers/folders.js";

const lens = await createLens();

const names = (rows) => rows.map(({ name }) => name);
const attached = (lists) => lists.flatMap(({ base, rows }) => (base ? [] : rows));
const codes = (run) => run.findings.map(({ code }) => code);
const hosts = (moment) => moment.associations().rows;
const entries = (host) => host.map.rows.flatMap((bucket) => bucket.entries);
const values = (moment) => hosts(moment).flatMap((host) => entries(host).map(({ value }) => value.text));
const innerMap = (moment) => hosts(moment)[0].map;
const objectNamed = (moment, name) => moment.objects().rows.find(({ object }) => object.text === name);
const lines = (run) => run.output.split("\n").slice(0, -1);

function runOf(scenario) {
  const run = lens.run(scenario);
  onTestFinished(() => run.dispose());
  return run;
}

function momentOf({ scenario }, stop) {
  const run = runOf({ ...scenario, ...stop.settings });
  const { at } = stop.viewIn(scenario);
  if (at === "start") return run.at(0);
  return run.at(at === "end" ? run.stepCount - 1 : run.stepAt(at));
}

function explore(lesson) {
  const { scenario } = lesson;
  const edited = (...edits) => {
    const apply = (text, [from, to]) => text.replace(from, to);
    const files = scenario.files.map(({ name, text }) => ({ name, text: edits.reduce(apply, text) }));
    expect(files).not.toEqual(scenario.files);
    return { ...scenario, files };
  };
  const stopsIn = (changed) => lesson.stops.map((stop) => momentOf({ scenario: changed }, stop));
  return { scenario, run: runOf(scenario), stops: stopsIn(scenario), edited, stopsIn };
}

const claims = {
  "extensions-in-ro"({ scenario, run, stops: [start, , end], edited }) {
    const { ro } = start.classNamed("Person");
    expect(ro.instanceSize).toBe(24);
    expect(names([...ro.ivars, ...ro.methods])).toEqual(expect.arrayContaining(["_visits", "_age", "celebrate"]));
    expect(lens.compile(scenario).categories).toEqual([]);
    expect(lines(run)).toEqual(["+8 _visits", "+12 _age", "+16 _name"]);
    expect(end.classNamed("Person").rwe).toBeNull();
    const taller = edited(["- (void)celebrate;", "@property (nonatomic) double height;\n$&"]);
    expect(lens.compile(taller).classes[0].ro.instanceSize).toBe(32);
  },

  "unseen-extension"({ run, stops: [before], edited }) {
    const { ro } = before.classNamed("Person");
    expect(names([...ro.ivars, ...ro.methods]).join()).not.toMatch(/secret/i);
    expect(run.outcome).toMatchObject({ kind: "crashed", message: expect.stringMatching(/unrecognized selector/i) });
    expect(lines(runOf(edited(["@implementation", '#import "Person+Private.h"\n$&'])))).toEqual(["42"]);
  },

  "category-has-no-ivars"({ run, stops: [, used], edited }) {
    const { ro, rwe } = used.classNamed("Person");
    expect([ro.instanceSize, names(attached(rwe.properties)), attached(rwe.methods)]).toEqual([16, ["age"], []]);
    expect(lines(run)).toEqual(["property: 1", "getter: 0", "ivar added: 0", "size: 16"]);
    expect(runOf(edited(["@interface Person (Age)", "$& { long _age; }"])).outcome.kind).toBe("not-compiled");
  },

  "associated-accessors"({ scenario, stops: [before, filled, end], stopsIn }) {
    const { ro, rwe } = before.classNamed("Person");
    expect(names(attached(rwe.methods)).sort()).toEqual(["nickname", "setNickname:"]);
    expect(names(ro.ivars)).not.toContain("_nickname");
    expect([before, filled, end].map((moment) => hosts(moment).length)).toEqual([0, 2, 0]);
    expect(entries(hosts(filled)[0])[0].key.text).toBe("&kNickname");
    const [, merged] = stopsIn({ ...scenario, mergeCategories: true });
    expect(names(merged.classNamed("Person").ro.methods)).toContain("nickname");
    expect([merged.classNamed("Person").rwe, hosts(merged).length]).toEqual([null, 2]);
  },

  "inside-set-and-get"({ run, stops, edited }) {
    const [before, locked, swapped, released, getting] = stops;
    expect(stops.map((moment) => moment.associations().locked)).toEqual([false, true, true, false, true]);
    expect(values(locked)).toEqual(values(before));
    expect(run.at(locked.event().step - 1).event().message).toMatch(/retain/i);
    expect(values(run.at(swapped.event().step - 1))).toEqual(values(before));
    expect([values(swapped), values(released)]).toEqual([['@"new"'], ['@"new"']]);
    expect(getting.event().operation.name).toBe("objc_getAssociatedObject");
    expect(lines(run)).toEqual(["Tag deallocated", "new"]);
    expect(lines(runOf(edited(['&kTag, @"new"', '@selector(description), @"new"']))).at(-1)).toBe("Tag deallocated");
  },

  "five-policies"({ run, stops: [stored, read], edited, stopsIn }) {
    const pointingAtText = (moment) => entries(hosts(moment)[0]).filter(({ value }) => value.object.name === "text");
    expect(pointingAtText(stored).map(({ value }) => value.object.retainCount)).toEqual([3, 3, 3]);
    const unchanged = lines(run).filter((line) => line.endsWith("original text"));
    expect(unchanged.map((line) => line.split(":")[0])).toEqual(["COPY_NONATOMIC", "COPY"]);
    expect(read.pools().rows.filter(({ object }) => object)).toHaveLength(2);
    const retained = edited(["OBJC_ASSOCIATION_COPY)", "OBJC_ASSOCIATION_RETAIN)"]);
    expect(pointingAtText(stopsIn(retained)[0])[0].value.object.retainCount).toBe(4);
    expect(lines(runOf(retained))).toContain("COPY: the original text, changed");
  },

  "nil-removes"({ stops: [two, one, none], edited, stopsIn }) {
    expect(innerMap(two)).toMatchObject({ entryCount: 2, tombstoneCount: 0 });
    expect(innerMap(one)).toMatchObject({ entryCount: 1, tombstoneCount: 1 });
    expect(hosts(none)).toEqual([]);
    expect(objectNamed(none, "host").isaFields.find(({ name }) => name === "has_assoc").value).toBe("1");
    const [, removed] = stopsIn(edited([/objc_set.*kColor, nil.*/, "objc_removeAssociatedObjects(host);"]));
    expect(hosts(removed)).toEqual([]);
  },

  "keys-are-addresses"({ run, edited }) {
    expect(lines(run)).toEqual(["same address: Dune", "same text: (null)", "selector: Emma"]);
    expect(lines(runOf(edited(['char kRead[] = "title"', "char *kRead = kWritten"])))[1]).toBe("same text: Dune");
  },

  "growth-and-tombstones"({ stops, edited, stopsIn }) {
    const sizes = stops
      .map(innerMap)
      .map(({ total, entryCount, tombstoneCount }) => [total, entryCount, tombstoneCount]);
    expect(sizes).toEqual([
      [4, 2, 0],
      [16, 6, 0],
      [16, 5, 1],
      [16, 6, 0],
    ]);
    expect(innerMap(stopsIn(edited(["i < 6", "i < 12"]))[1]).total).toBe(32);
  },

  "old-and-new-tables"({ scenario, stops: [oldFull, oldCleared, newFull, newCleared] }) {
    const layout = (moment) => [moment.outerBuckets().kind, innerMap(moment).kind];
    const disguiseSum = (moment) => BigInt(hosts(moment)[0].disguised) + BigInt(hosts(moment)[0].object.address);
    expect([layout(oldFull), disguiseSum(oldFull)]).toEqual([["chained", "ordered"], 2n ** 64n - 1n]);
    expect([layout(newFull), disguiseSum(newFull)]).toEqual([["dense", "dense"], 2n ** 64n]);
    expect(hosts(oldCleared).map(({ map }) => map.entryCount)).toEqual(expect.arrayContaining([0, 1]));
    expect(newCleared.outerBuckets()).toMatchObject({ entryCount: 1, tombstoneCount: 1 });
    for (const runtime of ["756.2", "779.1", "781", "951.1"]) {
      expect(runOf({ ...scenario, runtime }).output).toBe("(null)\n");
    }
  },

  "lazy-categories"({ stops: [launched, waiting, used, merged], edited, stopsIn }) {
    const state = (moment, name) => {
      const { realized, rw, rwe, categories } = moment.classNamed(name);
      return [realized, rw !== null, rwe !== null, categories[0].state];
    };
    expect(state(launched, "Eager")).toEqual([true, true, true, "attached"]);
    expect(state(waiting, "Lazy")).toEqual([false, false, false, "waiting"]);
    expect(state(used, "Lazy")).toEqual([true, true, true, "attached"]);
    expect(state(merged, "Lazy")).toEqual([true, true, false, "merged"]);
    expect(state(merged, "Eager")).toEqual([true, true, false, "merged"]);
    const twoLoads = stopsIn(edited(["@implementation Eager\n", "$&+ (void)load {}\n"]))[3];
    expect(state(twoLoads, "Eager")).toEqual([true, true, true, "attached"]);
  },

  "who-wins"({ scenario, run, stops: [before] }) {
    const { methods } = before.classNamed("Greeter").rwe;
    expect(methods.map(({ rows }) => rows[0].origin.name)).toEqual(["Spanish", "French", null]);
    expect(lines(run)).toEqual(["Hola"]);
    const [header, base, french, spanish, main] = scenario.files;
    expect(lines(runOf({ ...scenario, files: [header, base, spanish, french, main] }))).toEqual(["Bonjour"]);
  },

  "load-and-initialize"({ run, edited }) {
    const loads = ["Animal load", "Dog load", "Extra load", "main starts"];
    expect(lines(run)).toEqual([...loads, "Extra initialize, for Animal", "Extra initialize, for Dog", "main ends"]);
    expect(lines(runOf(edited(["[Dog class];", ""])))).toEqual([...loads, "main ends"]);
  },

  "dealloc-order"({ run, stops, edited }) {
    expect(stops.map((moment) => hosts(moment).length)).toEqual([1, 1, 0]);
    expect(lines(run)).toEqual(["dealloc still sees the association", "ivar released", "association released", "done"]);
    const removed = runOf(edited(["owner = nil;", "objc_removeAssociatedObjects(owner);"]));
    expect(lines(removed)).toEqual(["association released", "done", "dealloc still sees the (null)", "ivar released"]);
  },

  "assign-is-not-weak"({ run, stops: [alive, freed], edited }) {
    const stored = (moment) => entries(hosts(moment)[0])[0].value.object;
    expect(stored(alive)).toMatchObject({ kind: "instance", retainCount: 1 });
    expect(stored(freed).kind).toBe("dangling");
    expect([run.output, run.outcome.kind]).toEqual(["weak: (null)\n", "crashed"]);
    const weak = edited(
      ["delegate, OBJC_ASSOCIATION_ASSIGN", "^{ return weakDelegate; }, OBJC_ASSOCIATION_COPY"],
      ["objc_getAssociatedObject(host, &kDelegate)", "((id (^)(void))$&)()"],
    );
    expect(lines(runOf(weak))).toEqual(["weak: (null)", "assign: (null)"]);
  },

  "retain-cycle"({ run, stops: [leaving, end], edited }) {
    const cycle = leaving.ownership().edges.filter(({ inCycle }) => inCycle);
    expect(cycle.map(({ kind }) => kind).sort()).toEqual(["association", "capture"]);
    expect([lines(run), end.objects().total]).toEqual([["leaving"], 2]);
    expect(codes(run).join()).toContain("cycle");
    expect(lines(runOf(edited(["Screen *target", "__weak $&"])))).toEqual(["leaving", "Screen deallocated"]);
  },
};

test.each(lessons)("$id is true", (lesson) => {
  const exploration = explore(lesson);
  expect(exploration.run.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  claims[lesson.id](exploration);
});

test.each(lessons)("$id is in both languages, with the same code in each", ({ title, question, tryThis, stops }) => {
  const codeIn = (text) => [...new Set(text.match(/`[^`]+`/g))].sort();
  for (const words of [title, question, tryThis, ...stops.map(({ text }) => text)]) {
    expect(words["zh-CN"]).toMatch(/\p{Script=Han}/u);
    expect(codeIn(words["zh-CN"])).toEqual(expect.arrayContaining(codeIn(words.en)));
  }
});

test("every stop that names a line finds it", () => {
  for (const { scenario, stops } of lessons) {
    for (const stop of stops) {
      const { at, file } = stop.viewIn(scenario);
      expect(at === "end" && file !== undefined, stop.text.en).toBe(false);
    }
  }
});

test("the playground opens on the recorded first scenario, with merging off", () => {
  expect(firstScenario.files).toHaveLength(6);
  for (const { name, text } of firstScenario.files) expect(text).toBe(readFirstScenario(name));
  expect(firstScenario.mergeCategories).toBe(false);
});
