import { expect, test } from "vitest";
import { runSource } from "./runs.js";

const prelude = `static char key;
@interface Person : NSObject
@property (nonatomic, strong) id friend;
@property (nonatomic, unsafe_unretained) id unsafe;
@property (nonatomic, weak) id weak;
@property (nonatomic, copy) void (^action)(void);
@end
`;

/** A program with a Person class. `#if WRONG` chooses between the fault and its near miss. */
const program = (body, { methods = "", rest = "" } = {}) =>
  `${prelude}@implementation Person\n${methods}\n@end\n${rest}\nint main(void) {\nPerson *person = [Person new];\n${body}\n}\n`;

const set = (host, value, policy, key = "&key") => `objc_setAssociatedObject(${host}, ${key}, ${value}, ${policy});`;
const retain = "OBJC_ASSOCIATION_RETAIN";
const assignIfWrong = `WRONG ? OBJC_ASSOCIATION_ASSIGN : ${retain}`;
const greeting = (name) => `@implementation Person (${name})\n- (void)greet {} // ${name}\n@end\n`;

// Each case: the code, a program, the comments on the lines that the finding and then its notes point at, and settings.
const cases = [
  [
    "dangling-association",
    program(`id value = [NSObject new];
      ${set("person", "value", assignIfWrong)} // stored
      value = nil; // freed
      NSLog(@"%@", objc_getAssociatedObject(person, &key)); // read`),
    ["read", "stored", "freed", "read"],
  ],
  [
    "dangling-pointer",
    program(`id value = [NSObject new];
      if (WRONG) person.unsafe = value; else person.weak = value; // stored
      value = nil; // freed
      NSLog(@"%@ %@", person.unsafe, person.weak); // read`),
    ["read", "stored", "freed", "read"],
  ],
  [
    "use-after-free",
    `int main(void) {
      id object = [NSObject new]; // made
      void *hidden = (char *)object + 1;
      if (WRONG) [object release]; // freed
      object = nil;
      [(id)((char *)hidden - 1) self]; // used
      [(id)((char *)hidden - 1) release];
    }`,
    ["used", "made", "freed", "used"],
    { arc: false },
  ],
  [
    "assign-survives-by-luck",
    program(`id number = @42;
      if (WRONG) person.unsafe = number; else person.friend = number; // stored`),
    ["stored"],
  ],
  [
    "freed-block",
    program(`int *numbers = malloc(16); // made
      if (WRONG) free(numbers); // freed
      numbers[2] = 1; // used`),
    ["used", "made", "freed", "used"],
  ],
  ["assign-survives-by-luck", program(`${set("person", "@42", assignIfWrong)} // stored`), ["stored"]],
  [
    "retain-cycle",
    program(`Person *other = [Person new];
      other.friend = person; // ivar
      ${set("person", "other", `WRONG ? ${retain} : OBJC_ASSOCIATION_ASSIGN`)} // association`),
    ["association", "association", "ivar"],
  ],
  [
    "retain-cycle",
    program(`__weak id weakPerson = person; id captured = WRONG ? person : nil;
      person.action = ^{ NSLog(@"%@ %@", weakPerson, captured); }; // block`),
    ["block", "block", "block"],
  ],
  [
    "leak",
    program("id extra = [Person new]; // made\nif (!WRONG) [extra release];\n[person release];").replace(
      /.*weak.*\n/,
      "",
    ),
    ["made"],
    { arc: false },
  ],
  [
    "key-lookalike",
    program(`char copy[] = "name";
      ${set("person", "@1", retain, '"name"')} // stored
      objc_getAssociatedObject(person, WRONG ? copy : "other"); // read`),
    ["read", "stored"],
  ],
  [
    "key-lookalike",
    program(`static NSString *const name = @"name", *const other = @"other";
      ${set("person", "@1", retain, "&name")} // stored
      objc_getAssociatedObject(person, (__bridge void *)(WRONG ? name : other)); // read`),
    ["read", "stored"],
  ],
  ["nil-host-set", program(`${set("WRONG ? nil : person", "@1", retain)} // set`), ["set"]],
  ["nil-host", program("objc_getAssociatedObject(WRONG ? nil : person, &key); // get"), ["get"]],
  ["immortal-host", program(`${set('WRONG ? @"text" : @"text".mutableCopy', "@1", retain)} // set`), ["set"]],
  ["class-host", program(`${set("WRONG ? (id)Person.class : person", "@1", retain)} // set`), ["set"]],
  [
    "set-during-teardown",
    program("", { methods: `- (void)dealloc {\n${set("self", "WRONG ? @1 : nil", retain)} // set\n}` }),
    ["set"],
  ],
  [
    "leaked-during-teardown",
    program(
      `NSObject *host = [NSObject new], *bystander = [NSObject new];
      person.unsafe = WRONG ? host : bystander;
      ${set("host", "person", retain)}
      person = nil; host = nil;`,
      { methods: `- (void)dealloc {\n${set("_unsafe", "@1", retain)} // set\n}` },
    ),
    ["set"],
  ],
  [
    "removed-others",
    program("if (WRONG) [person tag];\n[person mark];\n[person reset];", {
      rest: `@implementation Person (Tags)\n- (void)tag {\n${set("self", "@1", retain)} // set\n}\n@end
        @implementation Person (Marks)\n- (void)mark { ${set("self", "@2", retain, "_cmd")} }
        - (void)reset {\nobjc_removeAssociatedObjects(self); // removed\n}\n@end`,
    }),
    ["removed", "set"],
  ],
  [
    "category-hides-method",
    program("", { methods: "#if WRONG\n- (void)greet {} // own\n#endif", rest: greeting("Polite") }),
    ["Polite", "own"],
  ],
  [
    "category-collision",
    program("", { rest: `#if WRONG\n${greeting("Early")}#endif\n${greeting("Late")}` }),
    ["Late", "Early"],
  ],
  [
    "category-collision-merged",
    program("", {
      methods: "+ (void)load {}",
      rest: `@implementation Person (First)\n- (void)other {}\n@end\n${greeting("Early").replace("@end", "+ (void)load {}\n@end")}#if WRONG\n${greeting("Late")}#endif`,
    }),
    ["Early", "Late"],
  ],
  [
    "unrecognized-selector",
    program("person.age = 3; // sent", {
      rest: `@interface Person (Age)\n@property int age; // declared\n@end
        @implementation Person (Age)\n#if !WRONG\n- (void)setAge:(int)age {}\n#endif\n@end`,
    }),
    ["sent", "declared"],
  ],
  [
    "unrecognized-selector",
    {
      "Dog.h": "@interface Dog : NSObject\n@end",
      "Dog+Private.h": "@interface Dog () // extension\n@property int age;\n@end",
      "Dog.m": '#import "Dog.h"\n#if !WRONG\n#import "Dog+Private.h"\n#endif\n@implementation Dog\n@end',
      "main.m": '#import "Dog.h"\n#import "Dog+Private.h"\nint main(void) {\n[Dog new].age = 3; // sent\n}',
    },
    ["sent", "extension"],
  ],
  [
    "over-release",
    "int main(void) {\nid object = [NSObject new]; // made\nif (WRONG) [object release]; // freed\n[object release]; // again\n}",
    ["again", "made", "freed", "again"],
    { arc: false },
  ],
  [
    "out-of-bounds",
    program("int *numbers = malloc(16); // made\nnumbers[3 + WRONG] = 1; // written\nfree(numbers);"),
    ["written", "made"],
  ],
  ["array-overrun", program("int numbers[4], last = 3 + WRONG;\nnumbers[last] = 1; // written"), ["written"]],
  ["index-out-of-bounds", program('NSLog(@"%@", @[@1][WRONG]); // read'), ["read"]],
  [
    "uncaught-exception",
    program(`@try {
        [NSException raise:@"Oops" format:@"no"]; // thrown
      }
      #if WRONG
      @catch (NSString *text) {}
      #else
      @catch (NSException *exception) {}
      #endif`),
    ["thrown"],
  ],
  [
    "frame-too-large-for-stack",
    program("fill(); // called", { rest: "void fill(void) { char big[WRONG ? 9000000 : 9000]; big[0] = 1; }" }),
    ["called"],
  ],
  [
    "stack-overflow",
    program("[person friend];", { methods: "- (id)friend {\nreturn WRONG ? self.friend : _friend; // again\n}" }),
    ["again", "again"],
  ],
];

const runWith = (source, settings, wrong) => runSource(source, { ...settings, defines: { WRONG: wrong } });

test.each(cases)("%s is explained at its lines, case %#", (code, source, comments, settings) => {
  const run = runWith(source, settings, "1");
  expect(run.findings.map((finding) => finding.code)).toEqual([code]);
  const [finding] = run.findings;
  expect([finding, ...finding.notes].map(({ range }) => run.textAt(range)?.split("// ")[1])).toEqual(comments);
});

test.each(cases)("a near miss of %s is not, case %#", (_, source, __, settings) => {
  expect(runWith(source, settings, "0")).toMatchObject({ findings: [], outcome: { kind: "exited" } });
});

test("a cycle names its association edge, and its repeats are one finding", () => {
  const { findings } = runSource(
    program(`for (int i = 0; i < 50; i++) { Person *host = [Person new]; ${set("host", "@[host]", retain)} }`),
  );
  expect(findings).toMatchObject([{ args: [expect.stringMatching(/^Person → &key → \w+ → \[0\] → Person$/), "100"] }]);
});

test("a class is safe to assign, and a NULL key is no lookalike of a zero variable", () => {
  const source = program(
    `${set("person", "Person.class", "OBJC_ASSOCIATION_ASSIGN")} objc_getAssociatedObject(person, NULL);`,
  );
  expect(runSource(source).findings).toEqual([]);
});

test("what a static keeps alive is no leak", () => {
  const source = program(
    `static Person *shared; shared = person; person.friend = person;\nid other = [Person new]; ${set("other", "other", retain)} person.action = ^{ [other self]; };`,
  );
  expect(runSource(source).findings).toEqual([]);
});
