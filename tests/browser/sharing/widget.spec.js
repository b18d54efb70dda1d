import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { decodeLink, encodeLink } from "objc-lens";
import { readFirstScenario } from "../../helpers/folders.js";
import { test, tinyProgram } from "./fixtures.js";

const escapeText = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const block = ({ name, text }) => `<pre><code data-file="${escapeText(name)}">${escapeText(text)}</code></pre>`;
const widget = (attributes, { files } = { files: [] }) =>
  `<objc-lens ${attributes}>${files.map(block).join("")}</objc-lens>`;

const firstNames = ["Person.h", "Person+Private.h", "Person.m", "Person+Nickname.h", "Person+Nickname.m", "main.m"];
const first = { files: firstNames.map((name) => ({ name, text: readFirstScenario(name) })) };

for (const workers of [true, false]) {
  const policy = workers ? "without 'unsafe-eval'" : "that also forbids workers";
  test(`runs from another origin under a policy ${policy}`, async ({ page, openArticle }) => {
    await openArticle(widget('panels="classes associations" merge-categories="false" at="main.m:13"', first), {
      workers,
    });
    await expect(page.getByRole("region", { name: "class_rw_ext_t" })).toContainText("setNickname:");
    await expect(page.locator("lens-associations")).toContainText("小二");
    await page.locator("lens-source").getByRole("group").press("n");
    await expect(page.locator("lens-associations")).toContainText("tombstone");
  });
}

test("takes its source from a file, a scenario file or a link", async ({ page, openArticle }) => {
  const files = { "one.m": tinyProgram("file").files[0].text, "two.json": JSON.stringify(tinyProgram("scenario")) };
  const sources = ['src="one.m"', 'src="two.json"', `link="${await encodeLink(tinyProgram("link"))}"`];
  await openArticle(sources.map((source) => widget(`${source} panels="output"`)).join(""), { files });
  await expect(page.locator("lens-output")).toContainText(["file 42", "scenario 42", "link 42"]);
});

test("names what is wrong with its attributes, and keeps the code readable", async ({ page, openArticle }) => {
  const bad = [
    widget('runtime="818"', tinyProgram("kept")),
    widget('src="absent.m"'),
    widget('link="#v1=q1Y"'),
    widget(""),
  ];
  await openArticle(bad.join(""));
  await expect(page.getByRole("alert")).toContainText(["runtime cannot be “818”", "absent.m", "cut off", "no source"]);
  await expect(page.locator("lens-widget").getByText("kept")).toBeVisible();
});

test("follows its attributes, and not the page's styles", async ({ page, openArticle }) => {
  const files = { "style.css": "main { text-transform: uppercase; color: red } button, pre { display: none }" };
  await openArticle(widget('panels="associations" theme="dark" lang="zh-CN" readonly', first), { files });
  await expect(page.getByRole("link", { name: "在演练场中打开" })).toBeVisible();
  await expect(page.getByRole("button", { name: "编辑" })).toHaveCount(0);
  await expect(page.locator("lens-widget")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("lens-associations")).toHaveCSS("text-transform", "none");
  await expect(page.locator("lens-associations")).not.toHaveCSS("color", "rgb(255, 0, 0)");
  await page.locator("objc-lens").evaluate((element) => {
    element.setAttribute("runtime", "756.2");
    element.setAttribute("lang", "en");
  });
  await expect(page.locator("lens-associations")).toContainText("std::map");
});

test("loads nothing heavy until it is seen, and the editor only for editing", async ({ page, site, openArticle }) => {
  const files = { "style.css": "h1 { margin-bottom: 5000px }" };
  await openArticle(widget('panels="output"', tinyProgram("before")), { files });
  await page.evaluate(() => customElements.whenDefined("objc-lens").then(() => new Promise(requestAnimationFrame)));
  expect(site.requests.join()).not.toMatch(/view|worker|wasm/);
  await expect(page.getByText("before")).toBeVisible();

  await page.locator("objc-lens").scrollIntoViewIfNeeded();
  await expect(page.locator("lens-output")).toContainText("before 42");
  expect(site.requests.join()).not.toContain("editor");

  await page.getByRole("button", { name: "Edit" }).click();
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type('puts("after");');
  await expect(page.locator("lens-output")).toContainText("after");
  const playground = page.getByRole("link", { name: "Open in playground" });
  const textInLink = async () => (await decodeLink(await playground.getAttribute("href"))).files[0].text;
  await expect.poll(textInLink).toContain('puts("after");');
  expect(await playground.getAttribute("href")).toContain(`${site.url}#v1=`);

  await page.getByRole("button", { name: "Undo my edits" }).click();
  await expect(page.locator("lens-output")).not.toContainText("after");
});

test("twenty widgets share one engine, and an endless loop holds up no other", async ({ page, site, openArticle }) => {
  const endless = { files: [{ name: "main.m", text: "int main(void) { for (;;) [NSObject new]; }" }] };
  const programs = [endless, ...Array.from({ length: 19 }, (_, index) => tinyProgram(`number${index}`))];
  await openArticle(programs.map((program) => widget('panels="output"', program)).join(""));
  await expect(page.locator("objc-lens").first().getByRole("button", { name: "Stop" })).toBeVisible();
  for (let index = 0; index < 19; index++) {
    const element = page.locator("objc-lens").nth(index + 1);
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator("lens-output")).toContainText(`number${index} 42`);
  }
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("the iframe page shows a link", async ({ page, site, openArticle }) => {
  const source = `${site.url}embed.html?panels=output&amp;readonly${await encodeLink(tinyProgram("framed"))}`;
  await openArticle(`<iframe title="example" width="800" height="600" src="${source}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("lens-output")).toContainText("framed 42");
  await expect(frame.getByRole("button", { name: "Edit" })).toHaveCount(0);
});

test("markup in names, source and output stays text in every panel", async ({ page, openArticle }) => {
  const markup = "<img src=x class=made>";
  const text = `@interface A : NSObject @end\n@implementation A @end\n#warning ${markup}
    A *host = [A new]; NSString *value = @"${markup}"; objc_setAssociatedObject(host, "${markup}", value, 1);
    NSLog(@"%@", value);\n`;
  const panels = "classes compiled compare associations objects ownership output variables problems";
  await openArticle(widget(`panels="${panels}" at="5"`, { files: [{ name: `${markup}.m`, text }] }));
  await page.locator("lens-compare").getByText("Output", { exact: true }).click();
  for (const panel of ["source", "associations", "output", "variables", "problems", "compiled", "compare"]) {
    await expect(page.locator(`lens-${panel}`)).toContainText("<img src=x");
  }
  await expect(page.locator(".made")).toHaveCount(0);
});

for (const theme of ["light", "dark"]) {
  test(`is accessible in ${theme}, and fits a phone`, async ({ page, openArticle }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await openArticle(widget(`theme="${theme}"`, first));
    await expect(page.locator("lens-classes")).toContainText("_secret");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  });
}
