import { expect, test } from "./playground.js";

test("Classes spells out a row, and is linked with the source both ways", async ({ lens, page }) => {
  await lens.open();
  const age = lens.row(lens.ro, "Ti,N,V_age");
  await age.getByRole("button").click();
  await expect(age).toContainText(/nonatomic|not atomic/);
  await expect(page.locator(".peek")).toContainText("@property (nonatomic, assign) int age;");
  await age.getByRole("button", { name: "Person.m:5" }).click();
  await expect(lens.tab("Person.m")).toHaveAttribute("aria-selected", "true");

  await lens.line("- (void)dealloc").hover();
  await expect(lens.row(lens.ro, "-dealloc")).toHaveClass(/lit/);
  await lens.line("#import").hover();
  await expect(lens.row(lens.ro, "-dealloc")).not.toHaveClass(/lit/);
  await lens.row(lens.ro, "-dealloc").hover();
  await expect(page.locator(".cm-pointed")).toContainText("- (void)dealloc");
  await expect(lens.ro.getByRole("listitem")).toHaveText([/isa/, /_age/, /padding/, /_name/, /_secret/]);
});

test("Classes follows the linker, the version and the isa diagram", async ({ lens, page }) => {
  await lens.open();
  await page.getByLabel("Runtime version").selectOption("779.1");
  await expect(page.getByRole("region", { name: "class_rw_t" })).toContainText("setNickname:");
  await expect(lens.rwe).toBeHidden();
  await page.getByLabel("Linker merges categories").check();
  await expect(lens.row(lens.ro, "setNickname:")).toContainText(/merged\s*category Nickname/);
  await lens.button("meta NSObject").click();
  await expect(lens.ro).toContainText("+alloc");
});

test("Classes keeps a shadowed method in sight, and previews an interface", async ({ lens, page }) => {
  const source = `@interface Cat : NSObject @end
@implementation Cat
- (void)speak {}
@end
@implementation Cat (Loud)
- (void)speak {}
@end
@interface Sketch : NSObject { int _width; } @end
int main(void) { [Cat new]; }`;
  await lens.openMain(source, { mergeCategories: false, view: { at: "end" } });
  await expect(lens.row(lens.ro, "-speak")).toContainText("shadowed by category Loud");
  await page.getByRole("combobox", { name: "Class" }).selectOption("Sketch");
  await expect(page.locator("lens-classes")).toContainText(/preview[\s\S]*_width/);
});

test("Associations shows hashes and policies, and 756.2's chains", async ({ lens, page }) => {
  await lens.open();
  const host = lens.row(lens.outerMap, "first");
  await host.getByRole("button").click();
  await expect(host).toContainText(/Disguised as\s*0xffff[\s\S]*Probe path[\s\S]*has_assoc\s*1/);
  await expect(lens.innerMap("first")).toContainText(/&kNickname[\s\S]*COPY_NONATOMIC/);
  await page.getByLabel("Runtime version").selectOption("756.2");
  await expect(page.locator("lens-associations")).toContainText(/2 chained in 2 buckets[\s\S]*std::map/);
});

test("a dangling value is marked, and its finding leads to the step", async ({ lens }) => {
  await lens.openMain(
    `#import <objc/runtime.h>
static char key;
int main(void) {
    NSObject *host = [NSObject new];
    NSObject *value = [NSObject new];
    objc_setAssociatedObject(host, &key, value, OBJC_ASSOCIATION_ASSIGN);
    value = nil;
    NSLog(@"%@", objc_getAssociatedObject(host, &key));
}`,
    { view: { at: "end" } },
  );
  await expect(lens.outerMap).toContainText("dangling");
  const problems = await lens.panel("Problems");
  await problems.locator(".note", { hasText: "main.m:6" }).getByRole("button", { name: "Go to this step" }).click();
  await expect(lens.currentLine).toContainText("objc_setAssociatedObject");
});

test("Objects shows ivars and decodes the isa", async ({ lens }) => {
  await lens.open();
  const first = (await lens.panel("Objects")).getByRole("group", { name: "first" });
  await expect(lens.row(first, "_name")).toContainText('@"first"');
  await lens.row(first, "isa").getByRole("button").click();
  await expect(first.locator(".bits")).toContainText(/has_assoc\s*1[\s\S]*extra_rc/);
});

test("Ownership marks a cycle through an association, and says why its objects are alive", async ({ lens }) => {
  await lens.openMain(
    `#import <objc/runtime.h>
static char kOwner;
@interface Node : NSObject
@property (strong) id next;
@end
@implementation Node @end
int main(void) {
    Node *head = [Node new], *tail = [Node new];
    head.next = tail;
    objc_setAssociatedObject(tail, &kOwner, head, OBJC_ASSOCIATION_RETAIN);
}`,
    { view: { at: "end" } },
  );
  const ownership = await lens.panel("Ownership");
  await expect(ownership.locator(".edge.cycle")).toHaveCount(2);
  await expect(ownership.locator(".edge.association")).toContainText("kOwner");
  await ownership
    .getByRole("button", { name: /leaked/ })
    .first()
    .click();
  await expect(ownership.getByRole("status")).toContainText("_next");
});

test("Compiled lists each file's structures and the linker's decisions", async ({ lens, page }) => {
  await lens.open();
  const compiled = await lens.panel("Compiled");
  await expect(compiled).toContainText(/class_ro_t[\s\S]*_secret|_secret[\s\S]*class_ro_t/);
  await compiled.getByRole("button", { name: "Person+Nickname.m" }).click();
  await expect(compiled).toContainText("category_t");
  await lens.button("After linking").click();
  await expect(compiled).toContainText("kept as a category");
  await page.getByLabel("Linker merges categories").check();
  await expect(compiled).toContainText("merged into the class");
});

test("Compare marks what a setting, a version or an edit changes", async ({ lens, page }) => {
  await lens.open();
  const compare = await lens.panel("Compare");
  await expect(compare.locator("ins", { hasText: "class_rw_ext_t" })).toBeVisible();
  await compare.getByLabel("Compare with").selectOption("objc4-756.2");
  await expect(compare.locator("del", { hasText: "first ·" })).toBeVisible();

  await compare.getByLabel("Compare with").selectOption("Before your edits");
  await expect(compare).toContainText("No differences");
  await lens.tab("Person.m").click();
  await lens.line('#import "Person+Private.h"').click();
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await expect(compare.locator("del", { hasText: "instanceSize 32" })).toBeVisible();
  await expect(compare.locator("ins", { hasText: "instanceSize 24" })).toBeVisible();
});

test("the console evaluates at the current step without changing the run", async ({ lens, page }) => {
  await lens.open();
  await lens.runTo("main.m", 'NSLog(@"%@, %@"');
  const panel = await lens.panel("Console");
  const evaluate = async (command) => {
    await page.getByLabel("Console command").fill(command);
    await page.keyboard.press("Enter");
    const entry = panel.locator(".entry").last();
    await expect(entry.locator(".command")).toHaveText(command);
    return entry;
  };
  await expect((await evaluate("p class_getInstanceSize([Person class])")).locator("pre")).toContainText("32");
  await expect(await evaluate("p *[Person class]->data()->ro()")).toContainText("instanceSize = 32");
  await expect(await evaluate("x/4gx first")).toContainText(/0x[0-9a-f]{16} 0x[0-9a-f]{16}/);
  await expect((await evaluate("po nobody")).locator(".error")).toContainText("nobody");
  const assignment = await evaluate('p first.nickname = @"Chief"');
  await expect((await evaluate("po first.nickname")).locator("pre")).toHaveText("Captain");
  await expect(assignment).toBeVisible();

  await panel.locator(".entry", { hasText: "Chief" }).getByRole("button", { name: "Add to source" }).click();
  await expect(await lens.panel("Output")).toContainText("Chief, 小二");
});

test("long lists draw only what is in view, and scroll to their end", async ({ lens, page }) => {
  await lens.openMain(
    `#import <objc/runtime.h>
int main(void) {
    NSMutableArray *hosts = [NSMutableArray array];
    for (int i = 0; i < 3000; i++) {
        [hosts addObject:[NSObject new]];
        objc_setAssociatedObject(hosts.lastObject, NULL, @(i), OBJC_ASSOCIATION_RETAIN);
    }
    return 0;
}`,
    { view: { at: { file: "main.m", line: 8, hit: 1 } } },
  );
  await expect(page.locator("lens-associations")).toContainText("3000 of 4096 buckets");
  await expect(async () => {
    await lens.outerMap.locator(".virtual").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(lens.outerMap.locator(".index", { hasText: "4095" })).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(await lens.outerMap.locator(".level").count()).toBeLessThan(150);
});

test("Compare stays on screen through a quick run, with the sections that were opened", async ({ lens, page }) => {
  await page.clock.install({ time: 0 });
  await lens.openMain('puts("printed");');
  const compare = await lens.panel("Compare");
  await compare.getByText("Output", { exact: true }).click();
  const line = await compare.getByText("printed").first().elementHandle();
  // With the clock stopped, every run is quick.
  await page.clock.pauseAt(3_600_000);
  await page.getByLabel("Runtime version").selectOption("781");
  await expect(compare.getByLabel("Compare with")).toContainText("objc4-951.1");
  expect(await line.isVisible()).toBe(true);
});

test("Compare opens the first ten sections that differ, and the others on request", async ({ lens }) => {
  const declare = (name) =>
    `@interface ${name} : NSObject @end @implementation ${name} @end @implementation ${name} (C) - (void)in${name} {} @end`;
  await lens.openMain(`${[..."ABCDEFGHIJKL"].map(declare).join("\n")}\nputs("");`);
  const compare = await lens.panel("Compare");
  await expect(compare.locator("details[open]")).toHaveCount(10);
  await compare.getByText("Class L", { exact: true }).click();
  await expect(compare.locator("ins", { hasText: "inL" })).toBeVisible();
});

test("a step does not set the page's language again, which would restyle all of it", async ({ lens, page }) => {
  await lens.open();
  await page.evaluate(() => {
    window.rootChanges = [];
    const note = (changes) => window.rootChanges.push(...changes.map(({ attributeName }) => attributeName));
    new MutationObserver(note).observe(document.documentElement, { attributes: true });
  });
  await lens.move("Step");
  expect(await page.evaluate(() => window.rootChanges)).toEqual([]);
  await lens.button("中文").click();
  await expect.poll(() => page.evaluate(() => window.rootChanges)).toEqual(["lang"]);
});

test("markup in names, source and output stays text", async ({ lens, page }) => {
  const markup = "<img src=x id=injected>";
  const text = `int main(void) {\n    NSObject *host = [NSObject new];\n    objc_setAssociatedObject(host, "${markup}", @"${markup}", 1);\n    puts("${markup}");\n}\n#warning ${markup}`;
  await lens.open({ files: [{ name: `${markup}.m`, text }] });
  for (const name of ["Associations", "Output", "Problems", "Variables", "Compiled", "Compare"]) {
    const panel = await lens.panel(name);
    if (name === "Compare") await panel.getByText("Output", { exact: true }).click();
    await expect(panel).toContainText(markup);
    await expect(page.locator("#injected")).toHaveCount(0);
  }
});
