import { describe, expect, test } from "vitest";
import { firstScenario, names, runScenario, runSource } from "./runs.js";

const entriesOf = (table) => table.rows.flatMap((bucket) => bucket.entries);
const valuesOf = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value.text]));

describe("classes", () => {
  test("a category's property is in rwe and not in ro, once the class is realized", () => {
    const run = runScenario(firstScenario());
    expect(run.before("Person *first").classNamed("Person")).toMatchObject({
      rw: null,
      rwe: null,
      categories: [{ state: "waiting" }],
    });
    const [person] = run.before("Person *second").classes().rows;
    expect(names(person.ro.properties)).toEqual(["age", "secret", "name"]);
    expect(person.rwe.properties.map((list) => [list.base, names(list.rows)])).toEqual([
      [false, ["nickname"]],
      [true, ["age", "secret", "name"]],
    ]);
    expect(person.rwe.methods[0].rows[0]).toMatchObject({
      changed: true,
      origin: { kind: "category", name: "Nickname" },
    });
    expect(person).toMatchObject({
      categories: [{ state: "attached" }],
      ancestors: [{ name: "NSObject" }],
      meta: { rwe: null },
    });
  });

  test("a merged category is in ro, and keeps its origin", () => {
    const person = runScenario(firstScenario({ mergeCategories: true }))
      .end()
      .classNamed("Person");
    expect(person).toMatchObject({ rwe: null, categories: [{ state: "merged" }] });
    expect(person.ro.properties[0]).toMatchObject({
      name: "nickname",
      ivar: null,
      origin: { name: "Nickname", merged: true },
    });
  });

  test("before objc4-781 the lists are in rw", () => {
    const person = runScenario(firstScenario({ runtime: "779.1" }))
      .end()
      .classNamed("Person");
    expect([person.rwe, person.rw.lists.methods.length]).toEqual([null, 2]);
  });

  test.each(["756.2", "951.1"])("shadowed, swizzled and added methods are told apart in %s", (runtime) => {
    const run = runSource(
      `@interface Cat : NSObject @end
       @implementation Cat
       - (void)speak {} - (void)eat {} - (void)sleep {}
       @end
       @implementation Cat (Loud) - (void)speak {} @end
       int main(void) {
         method_exchangeImplementations(class_getInstanceMethod(Cat.class, @selector(eat)), class_getInstanceMethod(Cat.class, @selector(sleep)));
         class_addMethod(NSString.class, @selector(purr), (IMP)main, "v@:");
         objc_registerClassPair(objc_allocateClassPair(Cat.class, "Kitten", 0));
       }`,
      { mergeCategories: false, runtime },
    );
    expect(run.end().classNames()).toEqual(["Cat", "Kitten", "NSString"]);
    const methods = Object.fromEntries(
      run
        .end()
        .classNamed("Cat")
        .ro.methods.map((method) => [method.name, method]),
    );
    expect(methods.speak).toMatchObject({ swizzled: false, shadowedBy: { name: "Loud" } });
    expect(methods.eat).toMatchObject({ swizzled: true, imp: "-[Cat sleep]", shadowedBy: null });
  });
});

describe("associations", () => {
  test("the opening step has both hosts, by name", () => {
    const run = runScenario(firstScenario());
    const { total, rows } = run.at(run.openingStep()).associations();
    expect(total).toBe(2);
    const first = rows.find((host) => host.object.text === "first");
    expect(first).toMatchObject({ hasAssoc: true, object: { object: { className: "Person", retainCount: 1 } } });
    expect(BigInt(first.disguised) + BigInt(first.object.address)).toBe(2n ** 64n);
    expect(entriesOf(first.map)).toMatchObject([
      {
        key: { text: "&kNickname" },
        keyOrigin: "variable",
        policy: { name: "COPY_NONATOMIC" },
        value: { text: '@"Ace"' },
      },
    ]);
  });

  test("setting the last key to nil leaves a tombstone in the outer table", () => {
    const run = runScenario(firstScenario());
    const before = run.before("second.nickname = nil");
    const { slot } = before.associations().rows.find((host) => host.object.text === "second");
    const after = run.at(before.seek({ to: "over" })).outerBuckets();
    expect(after).toMatchObject({ kind: "dense", total: 4, entryCount: 1, tombstoneCount: 1 });
    expect(after.rows[slot].state).toBe("tombstone");
  });

  test("objc4-756.2 has chains and ordered inner maps, and keeps an emptied one", () => {
    const outer = runScenario(firstScenario({ runtime: "756.2" }))
      .before('NSLog(@"%@", second')
      .outerBuckets();
    expect(outer).toMatchObject({ kind: "chained", entryCount: 2 });
    const maps = Object.fromEntries(entriesOf(outer).map((host) => [host.object.text, host.map]));
    expect(maps).toMatchObject({ first: { kind: "ordered", total: 1 }, second: { total: 0 } });
  });

  test("keys are named by what they are, and a freed value is marked", () => {
    const run = runSource(`static int keys[2];
      int main(void) {
        NSObject *host = [NSObject new];
        const void *all[] = {&keys[1], @selector(name), "text", NULL, (void *)7};
        for (int i = 0; i < 5; i++) objc_setAssociatedObject(host, all[i], [NSObject new], OBJC_ASSOCIATION_ASSIGN);
        return 0;
      }`);
    const entries = entriesOf(run.before("return 0").associations().rows[0].map);
    expect(entries.map(({ key }) => key.text).sort()).toEqual(['"text"', "&keys[1]", "0x7", "@selector(name)", "NULL"]);
    expect(entries[0].value.object.kind).toBe("dangling");
  });

  test.each(["756.2", "951.1"])("pages of a large table fit together in %s", (runtime) => {
    const source = `id hosts[1500];
      int main(void) {
        for (int i = 0; i < 1500; i++) objc_setAssociatedObject(hosts[i] = [NSObject new], "key", @1, 1);
        for (int i = 0; i < 1500; i += 3) hosts[i] = nil;
      }`;
    const end = runSource(source, { runtime }).end();
    const buckets = end.outerBuckets({ count: 5000 });
    const hosts = buckets.rows.flatMap(({ entries }) => entries);
    expect(hosts).toHaveLength(1000);
    for (const start of [0, 511, 990, 1000, 2 ** 31]) {
      expect(end.associations({ start, count: 20 })).toMatchObject({
        total: 1000,
        rows: hosts.slice(start, start + 20),
      });
      expect(end.outerBuckets({ start, count: 20 })).toEqual({
        ...buckets,
        rows: buckets.rows.slice(start, start + 20),
      });
    }
  });

  test("a chain of 2,000 objects deallocates, and a step in the middle can be inspected", () => {
    const run = runSource(`@interface Link : NSObject @end
      static int freed;
      @implementation Link
      - (void)dealloc {
        freed++;
      }
      @end
      int main(void) {
        Link *head = nil;
        for (int i = 0; i < 2000; i++) {
          Link *link = [Link new];
          objc_setAssociatedObject(link, &freed, head, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
          head = link;
        }
        head = nil;
        printf("%d", freed);
      }`);
    expect(run.output).toBe("2000");
    const middle = run.before("freed++", 1000);
    expect(valuesOf(middle.globals().rows)).toEqual({ freed: "999" });
    expect(middle.associations()).toMatchObject({ total: 1000, rows: { length: 100 } });
    expect(middle.associations({ start: 990, count: 50 }).rows).toHaveLength(10);
    expect(middle.objects({ count: 0 })).toEqual({ total: 2000, rows: [] });
    expect(middle.whyAlive(middle.objects().rows[0].object.address).summary.code).toBe("alive-deallocating");
  });
});

describe("objects and variables", () => {
  const source = `@interface Box : NSObject { @public unsigned low : 3, high : 7; CGPoint point; } 
    @property (weak) Box *parent; @property Box *child; @property (copy) void (^action)(void);
    @end
    @implementation Box @end
    int main(void) {
      Box *outer = [Box new];
      @autoreleasepool {
        outer.child = [Box new];
        outer.child.parent = outer;
        outer->low = 5, outer->high = 99, outer->point = CGPointMake(1, 2.5);
        __autoreleasing NSArray *pooled = [[NSArray alloc] initWithObjects:outer.child, nil];
        __block int count = -2; float ratio = 0.1f; BOOL isOn = YES; char word[4] = "hi"; SEL selector = @selector(init);
        outer.action = ^{ NSLog(@"%@ %d", outer, count); };
        puts("filled");
      }
      outer = nil;
      return 0;
    }`;

  test("variables print by their types", () => {
    const [frame] = runSource(source).before("filled").stack().rows;
    expect(valuesOf(frame.variables)).toMatchObject({
      count: "-2",
      ratio: "0.1",
      isOn: "YES",
      word: '"hi"',
      selector: "@selector(init)",
    });
  });

  test("an object has its ivars, isa bits and weak referrers", () => {
    const moment = runSource(source).before("filled");
    const [outer] = moment.objects().rows;
    expect(valuesOf(outer.ivars)).toMatchObject({ low: "5", high: "99", point: "{x = 1, y = 2.5}", _parent: "nil" });
    expect(outer.isaFields.reduce((bits, field) => bits + field.bitCount, 0)).toBe(64);
    expect(outer.isaFields.find(({ name }) => name === "weakly_referenced").value).toBe("1");
    expect(outer.weakReferrers[0].text).toMatch(/^<Box: 0x\w+>->_parent$/);
    expect(moment.pools().rows.at(-1)).toMatchObject({ object: { text: "pooled" }, count: 1 });
  });

  test("the SDK's singletons are not among the objects", () => {
    const moment = runSource(
      "int main(void) {\nid list = [[NSArray alloc] initWithObjects:@1, @2, nil];\nreturn 0;\n}",
    ).before("return");
    expect([moment.objects().total, moment.ownership().total]).toEqual([1, 1]);
  });

  test("the graph has each kind of edge, and says why an object is alive", () => {
    const run = runSource(source);
    const filled = run.before("filled");
    const edges = filled
      .ownership()
      .edges.map(({ kind, ownership, label, inCycle }) => [kind, ownership, label, inCycle].join());
    expect(edges).toEqual(
      expect.arrayContaining([
        "ivar,weak,_parent,false",
        "ivar,strong,_action,true",
        "capture,strong,outer,true",
        "element,strong,[0],false",
        "pool,strong,,false",
      ]),
    );
    const child = filled.objects().rows[1].object.address;
    const why = (moment) => [
      moment.whyAlive(child).summary.code,
      ...moment.whyAlive(child).edges.map(({ label }) => label),
    ];
    expect(why(filled)).toEqual(["alive-held", "outer", "_child"]);
    expect(why(run.before("return 0"))).toEqual(["alive-in-cycle", "_action", "outer", "_child"]);
    expect(run.at(0).whyAlive(child).summary.code).toBe("alive-not");
  });
});
