import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firstScenario } from "../../../web/lessons/first-scenario.ts";
import { english } from "../../../web/locales/locale.ts";
import { fillForm, forms } from "../../../web/playground/forms/forms.ts";

const fill = (files, form, answers = {}) => fillForm(form, { files, answers }, english.t);

function apply(files, ...steps) {
  return steps.reduce((before, [form, answers]) => {
    const { draft, problem } = fill(before, form, answers);
    expect(problem).toBeNull();
    return draft.files;
  }, files);
}

const textsOf = (files) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

test("from nothing, forms write a tidy project", () => {
  const files = apply(
    [],
    ["class"],
    ["instance"],
    ["property", { place: "A new extension in Dog.m", name: "age", type: "int" }],
    ["ivar", { place: "The extension in Dog.m" }],
    ["category"],
    ["property", { place: "The category Extras" }],
    ["method", { place: "The category Extras" }],
    ["value", { text: 'say "汪"' }],
    ["value", { property: "age", number: "3" }],
  );
  expect(files.map(({ name }) => name)).toEqual(["Dog.h", "Dog.m", "Dog+Extras.h", "Dog+Extras.m", "main.m"]);
  expect(textsOf(files)).toMatchObject({
    "Dog.m": `#import "Dog.h"

@interface Dog () {
    NSString *_note;
}
@property (nonatomic, assign) int age;
@end

@implementation Dog
@end
`,
    "Dog+Extras.m": `#import "Dog+Extras.h"
#import <objc/runtime.h>

static char kTitleKey;

@implementation Dog (Extras)
- (NSString *)title {
    return objc_getAssociatedObject(self, &kTitleKey);
}

- (void)setTitle:(NSString *)title {
    objc_setAssociatedObject(self, &kTitleKey, title,
                             OBJC_ASSOCIATION_COPY_NONATOMIC);
}

- (void)greet {
    NSLog(@"%s", __func__);
}
@end
`,
    "main.m": `#import <Foundation/Foundation.h>
#import "Dog.h"
#import "Dog+Extras.h"

int main(void) {
    @autoreleasepool {
        Dog *dog = [[Dog alloc] init];
        dog.title = @"say \\"汪\\"";
        [dog setValue:@3 forKey:@"age"];
    }
    return 0;
}
`,
  });
});

test("comments and strings are not taken for declarations", () => {
  const text = '// @interface Ghost : NSObject @end\n@interface Cat : NSObject\n/* @end */\n@end\nchar *s = "@end";\n';
  const { fields, draft } = fill([{ name: "Cat.h", text }], "property");
  expect(fields[0].labels).toEqual(["Cat"]);
  expect(draft.files[0].text).toContain("/* @end */\n@property (nonatomic, copy) NSString *title;\n@end\n");
});

test("a file's own line breaks and its no-arc line are kept", () => {
  const text = "// objc-lens: no-arc\r\nint main() {\r\n\tNSObject *host = [NSObject new];\r\n\treturn 0;\r\n}\r\n";
  const [{ text: written }] = apply([{ name: "main.m", text }], ["value", { action: "Remove all associated values" }]);
  expect(written).toBe(
    "// objc-lens: no-arc\r\n#import <objc/runtime.h>\r\nint main() {\r\n\tNSObject *host = [NSObject new];\r\n" +
      "\tobjc_removeAssociatedObjects(host);\r\n\treturn 0;\r\n}\r\n",
  );
});

test.each([
  ["class", { name: "Person" }, "Person already exists."],
  ["class", { name: "2 dogs" }, /letters, digits and underscores/],
  ["property", { name: "nickname" }, "nickname already exists."],
  ["property", { name: "newName" }, /caller owns/],
  ["ivar", { name: "_name" }, "_name already exists."],
  ["instance", { name: "self" }, "self is a reserved word."],
  ["value", { property: "age", number: "1); exit(1" }, /Write a number/],
])("the %s form refuses %j", (form, answers, reason) => {
  expect(fill(firstScenario.files, form, answers).problem).toMatch(reason);
});

test("a form with nothing to add to says what comes first", () => {
  expect(fill([], "property").problem).toBe("Add a class first.");
  expect(fill([], "value").problem).toBe("Add an instance first.");
});

describe("whatever is chosen in the forms, the result compiles without an error", async () => {
  const { createLens } = await import("../../../web/engine/index.ts");
  const lens = await createLens();
  const cat = "@interface Cat : NSObject @end\n@implementation Cat @end\n";
  const starts = {
    "no files": [],
    "the first scenario": firstScenario.files,
    "one file": [
      {
        name: "main.m",
        text: `#import <Foundation/Foundation.h>\n${cat}int main() { Cat *cat = [Cat new]; return 0; }`,
      },
    ],
    "loose statements": [{ name: "pasted.m", text: `${cat}Cat *cat = [Cat new];\nNSLog(@"%@", cat);` }],
  };

  /** Answers the choices in order, since each can change those after it. */
  function choose(files, form, picks) {
    const answers = {};
    for (const [index, pick] of picks.entries()) {
      const field = fill(files, form, answers).fields[index];
      if (field?.kind === "choice") answers[field.name] = field.labels[pick % field.labels.length];
    }
    const { draft, problem } = fill(files, form, answers);
    return problem ? files : draft.files;
  }

  const step = fc.tuple(fc.constantFrom(...Object.keys(forms)), fc.array(fc.nat(20), { minLength: 7, maxLength: 7 }));

  test.each(Object.entries(starts))("from %s", (_, start) => {
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 25, size: "max" }), (steps) => {
      const files = steps.reduce((before, [form, picks]) => choose(before, form, picks), start);
      const errors = lens.compile({ files }).diagnostics.filter(({ severity }) => severity === "error");
      expect(errors.map(({ file, line, message }) => `${file}:${line}: ${message}\n${textsOf(files)[file]}`)).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
