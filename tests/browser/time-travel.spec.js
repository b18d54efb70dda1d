import { expect, test } from "./playground.js";

test("one set is walked through every phase, forward and back", async ({ lens, page }) => {
  await lens.open();
  await lens.runTo("Person+Nickname.m", "objc_setAssociatedObject(self");
  const phases = page.getByRole("navigation", { name: "Phases of objc_setAssociatedObject" });
  const current = phases.locator("[aria-current]");
  const associations = page.locator("lens-associations .panel");
  const look = async () => ({ sentence: await lens.sentence.textContent(), maps: await associations.textContent() });

  while (!(await phases.isVisible())) await lens.move("Into runtime");
  const last = phases.getByRole("button").last().and(current);
  const seen = [await look()];
  const visited = [await current.textContent()];
  while (!(await last.isVisible())) {
    await lens.move("Into runtime");
    seen.push(await look());
    if (await phases.isVisible()) visited.push(await current.textContent());
  }

  expect(visited).toEqual(await phases.getByRole("button").allTextContents());
  expect(visited.join(" ")).toMatch(/^copy value lock .*grow hash object find object .*find key .*unlock .*has_assoc/);
  expect(seen.some(({ maps }) => maps.includes("lock held"))).toBe(true);
  expect(seen.some(({ maps }) => maps.includes("probe 1"))).toBe(true);
  expect(seen[0].maps).not.toContain("Ace");
  expect(seen.pop().maps).toContain("Ace");

  for (const expected of seen.reverse()) {
    await lens.move("Back one phase");
    expect(await look()).toEqual(expected);
  }
});

test("keys step into, out of and over calls, with the stack and its variables", async ({ lens, page }) => {
  await lens.open();
  await lens.runTo("main.m", 'first.nickname = @"Captain"');
  const variables = await lens.panel("Variables");
  while (!(await lens.sentence.textContent()).includes("Person+Nickname.m")) await lens.move({ key: "s" });
  await expect(lens.tab("Person+Nickname.m")).toHaveAttribute("aria-selected", "true");
  await expect(variables).toContainText(/setNickname:[\s\S]*nickname =\s*@"Captain"[\s\S]*main[\s\S]*second/);
  await lens.move({ key: "F8" });
  await expect(lens.currentLine).toContainText('NSLog(@"%@, %@"');
  await lens.move({ key: "Shift+F6" });
  await expect(lens.currentLine).toContainText("Captain");

  await lens.slider.focus();
  await page.keyboard.press("End");
  await expect(page.locator("lens-timeline .count")).toHaveText(/Step (\d+) of \1/);
});

test("breakpoints stop in both directions", async ({ lens, page }) => {
  await lens.open();
  await lens.button("Go to the end").click();
  await lens.tab("main.m").click();
  for (const line of ["7", "13"]) await page.locator(".cm-lineNumbers").getByText(line, { exact: true }).click();
  await lens.move("Back to the last breakpoint");
  await expect(lens.sentence).toContainText("main.m:13");
  await lens.move("Back to the last breakpoint");
  await expect(lens.sentence).toContainText("main.m:7");
  await lens.move("Continue to the next breakpoint");
  await expect(lens.sentence).toContainText("main.m:13");
});

test("a row leads to its next change", async ({ lens }) => {
  await lens.open();
  await lens.runTo("main.m", 'second.nickname = @"小二"');
  const entry = lens.row(lens.innerMap("first"), "kNickname");
  await entry.getByRole("button").click();
  await lens.move("Next change");
  await expect(entry).toHaveClass(/changed/);
  await expect(entry.locator("del")).toHaveText('@"Ace"');
  await expect(entry).toContainText('@"Captain"');
});

test("the position stays on its statement while lines are added above it", async ({ lens, page }) => {
  await lens.open();
  await lens.runTo("main.m", "second.nickname = nil");
  await page.keyboard.press("ControlOrMeta+Home");
  await lens.paste("// one\n// two\n");
  await expect(lens.sentence).toContainText("main.m:15");
  await expect(lens.currentLine).toContainText("second.nickname = nil");
});

test("buttons send touches and actions to an app", async ({ lens }) => {
  await lens.openMain(`#import <UIKit/UIKit.h>
@interface ViewController : UIViewController
@end
@implementation ViewController
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event { NSLog(@"was touched"); }
- (IBAction)save:(id)sender { NSLog(@"was saved"); }
@end`);
  const output = await lens.panel("Output");
  // The second comes before the first has a result.
  const save = await lens.button("save:").elementHandle();
  await lens.button("Touch the screen").evaluate((touch, next) => [touch, next].map((button) => button.click()), save);
  await expect(output).toContainText(/was touched\s*was saved/);
  await lens.button("Clear events (2)").click();
  await expect(output).not.toContainText("was touched");
});

test("the editor follows a step through a long file", async ({ lens }) => {
  const filler = "// A line to scroll past.\n".repeat(2000);
  await lens.openMain(`${filler}void far(void) { puts("far"); }\n${filler}int main(void) {\n    far();\n}`, {
    view: { at: { file: "main.m", line: 4003, hit: 1 } },
  });
  await expect(lens.line("far();")).toBeInViewport();
  await lens.move("Step");
  await expect(lens.line("void far")).toBeInViewport();
});
