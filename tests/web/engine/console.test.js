import { describe, expect, test } from "vitest";
import { firstScenario, runScenario, runSource, scenarioOf } from "./runs.js";

function consoleAt(moment) {
  return (command) => {
    const { ok, text, messages } = moment.evaluate(command);
    return ok ? text : messages.map(({ code }) => code).join();
  };
}

const firstConsole = (settings) => consoleAt(runScenario(firstScenario(settings)).before("second.nickname = nil"));

describe("Objective-C", () => {
  test("p and po see the variables of the step", () => {
    const say = firstConsole();
    expect(say("p class_getInstanceSize([Person class])")).toMatch(/^\(.+\) \$0 = 32$/);
    expect(say("p $0 + 1")).toMatch(/\$1 = 33$/);
    expect(say("po first.nickname")).toBe("Captain");
    expect(say("p second")).toMatch(/^\(Person \*\) \$2 = 0x\w+$/);
    expect(say("po [$2 nickname]")).toBe("小二");
    expect(say("p/x 255")).toMatch(/0x0+ff$/);
    expect(say("p CGPointMake(1, 2)")).toMatch(/\{x = 1, y = 2\}$/);
  });

  test("inside a method it sees self, ivars and statics", () => {
    const run = runScenario(firstScenario());
    expect(consoleAt(run.before("objc_getAssociatedObject"))("po objc_getAssociatedObject(self, &kNickname)")).toBe(
      "Captain",
    );
    expect(consoleAt(run.before("deallocated"))("po _name")).toBe("second");
  });

  test("it reads registers, __block variables and captures", () => {
    const run = runSource(
      "int main(void) {\n__block int count = 2; float half = 0.5f;\n^{\ncount += half;\n}();\nreturn 0;\n}",
    );
    for (const line of ["count +=", "return 0"]) expect(consoleAt(run.before(line))("po count * half")).toBe("1");
  });

  test("reading an object does not show in its isa, and bt lists the calls", () => {
    const moment = runScenario(firstScenario()).before("objc_getAssociatedObject");
    const say = consoleAt(moment);
    expect(BigInt(say("x/1gx self").split(" ")[1])).toBe(BigInt(moment.objects().rows[0].isa));
    expect(say("bt")).toBe("#0 -[Person(Nickname) nickname]  Person+Nickname.m:13\n#1 main  main.m:12");
  });

  test("an array prints whole, and x reads it in place", () => {
    const say = consoleAt(runSource("int main(void) {\nint numbers[] = {1, -2, 3};\nreturn 0;\n}").before("return"));
    expect(say("po numbers")).toBe("{1, -2, 3}");
    expect(say("x/3wd numbers")).toMatch(/^0x\w+: 1 -2 3$/);
  });

  test("nothing that it does changes the run", () => {
    const run = runScenario(firstScenario());
    const moment = run.before("second.nickname = nil");
    const [say, before] = [consoleAt(moment), moment.associations()];
    say('p first.nickname = @"Other"');
    expect(say('p NSLog(@"hello")')).toBe("hello\n");
    expect([say("po first.nickname"), moment.associations(), run.end().output()]).toEqual([
      "Captain",
      before,
      run.output,
    ]);
  });

  test.each(["p nothing", "p 1 +", "p *(int *)8", "p ({ for (;;) {} })", "p $9", "x/4gx 8", `p ${"*(".repeat(5000)}`])(
    "a command that fails says why, case %#",
    (command) => {
      const moment = runScenario(firstScenario()).before("second.nickname = nil");
      expect(moment.evaluate(command)).toMatchObject({ ok: false, messages: { 0: { message: expect.any(String) } } });
    },
  );

  test("no statement is offered between an if and its else", () => {
    const run = runSource('int main(void) {\nif (0) {}\nelse\nputs("bare");\n}');
    expect(run.before("bare").evaluate("p 1")).toMatchObject({ ok: true, edit: null });
  });

  test("a command becomes a statement, but never the body of an if", () => {
    const source = "int main(void) {\n  int n = 1;\n  if (n)\n    n++;\n  return n;\n}";
    const run = runSource(source);
    const { range, text } = run.before("n++").evaluate("p n * 2").edit;
    expect([range.line, range.column, text]).toEqual([3, 1, '  NSLog(@"%ld", (long)(n * 2));\n']);
    const lines = source.split("\n");
    expect(runScenario(scenarioOf(lines.toSpliced(2, 0, text).join("\n"))).output).toBe("2\n");
    expect(run.before("return").evaluate("p n = 5").edit.text).toBe("  n = 5;\n");
  });
});

describe("objc4's structures", () => {
  test("print by their own field names", () => {
    const say = firstConsole();
    expect(say("p *cls->data()->ro()")).toMatch(
      /flags = 388\n {2}instanceStart = 8\n {2}instanceSize = 32\n.*name = 0x\w+ "Person"/s,
    );
    expect(say("p ro->ivars->get(0)")).toMatch(/^\(ivar_t\) \$1 = \{.*"_age".*size = 4\n\}$/s);
    expect(say("p *$1.offset")).toBe("(int32_t) $2 = 8");
    expect(say("p [Person class]->data()->methods().beginLists()[0]->get(0).big()")).toContain(
      "-[Person(Nickname) setNickname:]",
    );
    expect(say("p ro->ivars->get(3)")).toBe("console-past-end");
    expect(say("p ro->nothing")).toBe("console-no-member");
  });

  test("can be walked from raw memory, as articles do", () => {
    const say = firstConsole();
    const [address] = say("x/4gx Person.class").match(/^0x\w+(?=: 0x\w{16} 0x\w{16}\n0x\w+: 0x\w{16} 0x\w{16}$)/);
    say(`p (class_data_bits_t *)0x${(BigInt(address) + 32n).toString(16)}`);
    say("p $0->data()");
    expect(say("p *$1")).toContain("ro_or_rw_ext");
    expect(say("p $2.properties().countLists()")).toMatch(/= 2$/);
  });

  test("follow the version", () => {
    const say = firstConsole({ runtime: "756.2" });
    expect(say("p *cls->data()")).toContain("version = 0");
    expect(say("p cls->data()->ro->baseMethodList->count")).toMatch(/= 9$/);
    expect(say("p rwe")).toBe("console-no-member");
  });

  test("an unrealized class has ro and no rw", () => {
    const say = consoleAt(runScenario(firstScenario()).before("Person *first"));
    expect([say("p cls->data()"), say("po ro->instanceSize")]).toEqual(["console-not-realized", "32"]);
  });
});
