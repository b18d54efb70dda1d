import { expect, test } from "./playground.js";

test("the first scenario shows an extension in ro, a category in rwe, and a tombstone", async ({ lens, page }) => {
  await lens.open();
  await expect(lens.row(lens.rwe, "nickname")).toContainText("category Nickname");
  await expect(lens.ro).not.toContainText(/nickname/i);
  await expect(lens.row(lens.ro, "_secret")).toContainText("extension");
  await expect(lens.ro).toContainText("instanceSize 32");
  await expect(lens.innerMap("second")).toContainText('@"小二"');

  await lens.tab("Person.m").click();
  await lens.line('#import "Person+Private.h"').click();
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await expect(lens.ro).toContainText("instanceSize 24");
  await expect(lens.ro).not.toContainText("_secret");

  await lens.runTo("main.m", "second.nickname = nil");
  const bucket = await lens.row(lens.outerMap, "second").locator(".index").textContent();
  await lens.move("Step over");
  await expect(lens.row(lens.outerMap, "tombstone").locator(".index")).toHaveText(bucket);
  await expect(lens.innerMap("second")).toBeHidden();
  await expect(lens.innerMap("first")).toContainText('@"Captain"');
  await lens.move("Back");
  await expect(lens.currentLine).not.toContainText('NSLog(@"%@", second.nickname)');
});

test("a syntax error is shown at its line, and the text survives a reload", async ({ lens, page }) => {
  await lens.open();
  await lens.replaceText("int main(void) {\n    int answer = ;\n    return 0;\n}");
  await expect(page.locator(".cm-line:has-text('int answer') + .inline-message.error")).toBeVisible();
  await expect(await lens.panel("Problems")).toContainText("main.m:2");
  await page.reload();
  await expect(lens.editor).toContainText("int answer = ;");
});

test("an endless loop shows progress, can be stopped, and leaves the editor working", async ({ lens, page }) => {
  await lens.open();
  await lens.replaceText(
    'int main(void) {\n    for (;;) @autoreleasepool { [NSString stringWithFormat:@"%d bottles of beer", 99]; }\n}',
  );
  await expect(page.getByText(/steps so far/)).toBeVisible();
  await lens.button("Stop").click();
  await expect(lens.slider).toBeEnabled();
  await expect(lens.editor).toContainText("for (;;)");

  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(page.getByText(/steps so far/)).toBeVisible();
  await lens.replaceText('int main(void) { printf("still here"); }');
  await expect(await lens.panel("Output")).toContainText("still here");
});

test("one click writes a category property's accessors", async ({ lens, page }) => {
  await lens.openMain(`#import <Foundation/Foundation.h>
@interface NSObject (Tag)
@property (nonatomic, copy) NSString *tag;
@end
@implementation NSObject (Tag)
@end
int main(void) { NSObject *host = [NSObject new]; host.tag = @"fixed"; NSLog(@"%@", host.tag); }`);
  await page.locator(".inline-message button").first().click();
  await expect(lens.editor).toContainText("objc_setAssociatedObject");
  await expect(await lens.panel("Output")).toContainText("fixed");
  await lens.button("Undo").click();
  await expect(lens.editor).not.toContainText("objc_setAssociatedObject");
});

test("names of the user and of the runtime are completed", async ({ lens, page }) => {
  await lens.open();
  await lens.line("return 0").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" first.nickn");
  await expect(page.getByRole("option", { name: "nickname", exact: true })).toBeVisible();
  await page.keyboard.type("; objc_removeAssoc");
  await page.getByRole("option", { name: "objc_removeAssociatedObjects" }).click();
  await expect(lens.line("return 0")).toContainText("objc_removeAssociatedObjects");
});

test("forms alone put an extension's property in ro and a category's value in the map", async ({ lens }) => {
  await lens.open();
  await lens.button("File").click();
  await lens.button("New").click();
  await lens.fillForm("Class", { Name: "Dog" });
  await lens.fillForm("Extension");
  await lens.fillForm("Property", { Where: "The extension in Dog.m", Name: "age", Type: "int" });
  await lens.fillForm("Category", { Name: "Tricks" });
  await lens.fillForm("Property", { Where: "The category Tricks", Name: "trick", Policy: "RETAIN" });
  await lens.fillForm("Instance", { Name: "rex" });
  await lens.fillForm("Value", { Property: "trick", Text: "roll over" });

  await expect(lens.row(lens.ro, "_age")).toContainText("extension");
  await expect(lens.ro).not.toContainText("trick");
  await expect(lens.innerMap("rex")).toContainText(/&kTrickKey[\s\S]*@"roll over"[\s\S]*RETAIN/);
  await expect(await lens.panel("Problems")).toContainText("No problems");

  await lens.button("Undo").click();
  await expect(lens.editor).not.toContainText("roll over");
  await expect(lens.innerMap("rex")).toBeHidden();
});

const greeting = (name) => ({
  name: `${name}.m`,
  text: `@implementation NSObject (${name})\n- (void)greet { NSLog(@"${name} wins"); }\n@end\n`,
});
const greeter = { name: "main.m", text: "int main(void) { [[NSObject new] performSelector:@selector(greet)]; }" };

test("the order of the files decides which category wins", async ({ lens }) => {
  await lens.open({ files: [greeting("French"), greeting("Spanish"), greeter] });
  const output = await lens.panel("Output");
  await expect(output).toContainText("Spanish wins");
  await lens.button("Manage files").click();
  await lens.button("Move Spanish.m up").click();
  await lens.button("Done").click();
  await expect(output).toContainText("French wins");

  const dataTransfer = await lens.page.evaluateHandle(() => new DataTransfer());
  await lens.tab("Spanish.m").dispatchEvent("dragstart", { dataTransfer });
  await lens.tab("French.m").dispatchEvent("drop", { dataTransfer });
  await expect(output).toContainText("Spanish wins");
});

test("files are added, renamed and deleted, and deleting can be undone", async ({ lens, page }) => {
  await lens.open({ files: [greeting("French"), greeter] });
  await lens.button("Manage files").click();
  await page.getByLabel("Name of French.m").fill("法语.m");
  await page.keyboard.press("Enter");
  await page.getByLabel("Name of a new file").fill("main.m");
  await page.keyboard.press("Enter");
  await expect(lens.dialog).toContainText("already a file with this name");
  await lens.button("Delete 法语.m").click();
  await page.getByLabel("Name of a new file").fill("Notes.h");
  await page.keyboard.press("Enter");
  await expect(lens.tab("Notes.h")).toHaveAttribute("aria-selected", "true");
  await expect(lens.tab("法语.m")).toBeHidden();

  await lens.button("Undo").click();
  await lens.button("Undo").click();
  await lens.tab("法语.m").click();
  await expect(lens.editor).toContainText("French wins");
});

test("a dropped file replaces its namesake until that is undone, and a binary one is refused", async ({
  lens,
  page,
}) => {
  const drop = (name, bytes) =>
    lens.editor.evaluate(
      (editor, [name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  await lens.open();
  await drop("main.m", [0xff, 0xfe, 0x00]);
  await expect(page.getByRole("alert")).toContainText("main.m is not UTF-8");
  await drop("main.m", Buffer.from('int main(void) { puts("dropped"); }'));
  await expect(await lens.panel("Output")).toContainText("dropped");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(lens.editor).toContainText("Captain");
});

test("macros from Settings reach the preprocessor", async ({ lens, page }) => {
  await lens.openMain('int main(void) {\n#if LEVEL == 2\n    puts("level two");\n#endif\n}');
  await expect(await lens.panel("Problems")).toContainText("Left out by #if");
  await lens.button("Settings").click();
  await page.getByLabel("Macros").fill("LEVEL=2");
  await lens.button("Apply").click();
  await expect(await lens.panel("Output")).toContainText("level two");
});

test("a folder replaces the files, in byte order and without what is not source", async ({ lens, page }) => {
  const folder = {
    "project/分类/French.m": greeting("French").text,
    "project/main.m": greeter.text,
    "project/notes.txt": "",
  };
  await lens.open();
  // Firefox's driver cannot choose a directory, so the picker is handed what choosing one gives.
  await page.evaluate((folder) => {
    const files = Object.entries(folder).map(([path, text]) =>
      Object.defineProperty(new File([text], path.split("/").at(-1)), "webkitRelativePath", { value: path }),
    );
    HTMLInputElement.prototype.click = function choose() {
      Object.defineProperty(this, "files", { value: files }).dispatchEvent(new Event("change"));
    };
  }, folder);
  await lens.button("File").click();
  await lens.button("Open a folder…").click();
  await expect(page.getByRole("tablist", { name: "Files" }).getByRole("tab")).toHaveText(["main.m", "French.m"]);
  await expect(await lens.panel("Output")).toContainText("French wins");
});

test("if the worker dies, the page starts another and keeps the text", async ({ lens, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.engineWorker = this;
      }
    };
  });
  await lens.open();
  await page.evaluate(() => window.engineWorker.dispatchEvent(new Event("error")));
  await lens.move("Step over");
  await expect(lens.innerMap("first")).toContainText("Captain");
  await expect(lens.editor).toContainText("Captain");
});
