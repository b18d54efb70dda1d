// Links, saving, offline use, lessons and the sharing dialogs, in the playground.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { encodeLink } from "objc-lens";
import { serveFolder, siteFolder } from "../../helpers/servers.js";
import { test, tinyProgram } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const output = (page) => page.locator("lens-output");
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function append(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
  await expect(page.locator(".cm-content")).toContainText(text);
}

const storedWork = (page) => page.evaluate(() => Object.values(localStorage).join());

async function openSavedWork(page) {
  await button(page, "File").click();
  await page.getByText("Saved work…").click();
  return page.locator("lens-saved-dialog li");
}

test("a link restores the files, the settings, the panels and the position", async ({ page, site, context }) => {
  await page.goto(site.url);
  await page.getByLabel("Runtime version").selectOption("781");
  await append(page, "// 分享");
  await page.getByRole("tab", { name: "Objects" }).click();
  await expect(page.locator("lens-objects")).toContainText("Person");
  const position = (tab) => tab.getByRole("slider", { name: "Timeline" }).inputValue();
  const opening = Number(await position(page));
  for (const key of "ii") await page.getByRole("tab", { name: "Objects" }).press(key);
  await expect.poll(() => position(page)).toBe(String(opening + 2));
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await expect(page.getByRole("dialog")).toContainText(`${link.length.toLocaleString("en")} characters`);

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByLabel("Runtime version")).toHaveValue("781");
  await expect(other.locator("lens-objects")).toContainText("Person");
  expect(await position(other)).toBe(await position(page));
  await button(other, "Share").click();
  await expect(field(other, "Link")).toHaveValue(link);
});

test("each kind of bad link names its cause, and loses no work", async ({ page, site }) => {
  const good = await encodeLink(tinyProgram("good"));
  await page.goto(site.url + good.replace(/.{20}/g, "$&%20%0A"));
  await expect(output(page)).toContainText("good 42");
  await append(page, "// mine");
  const badLinks = {
    "cut off": good.slice(0, -10),
    damaged: `${good.slice(0, 40)}*${good.slice(41)}`,
    "8 MB": `#v1=${deflateRawSync(Buffer.alloc(9_000_000, " ")).toString("base64url")}`,
    "newer objc-lens": "#v2=abc",
  };
  for (const [cause, link] of Object.entries(badLinks)) {
    await expect.poll(() => storedWork(page)).toContain("// mine");
    await page.goto("about:blank");
    await page.goto(site.url + link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator(".cm-content")).toContainText("// mine");
  }
});

test("Share offers the file when a link would be too long to open", async ({ page, site, newFolder }) => {
  const noise = Array.from({ length: 150_000 }, (_, index) => (Math.sin(index) * 1e15).toString(36)).join("\n");
  const scenario = { files: [{ name: "noise.h", text: `#if 0\n${noise}\n#endif\n` }, ...tinyProgram("big").files] };
  await page.goto(site.url);
  await button(page, "File").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open files…").click()]);
  await chooser.setFiles(join(newFolder({ "big.json": JSON.stringify(scenario) }), "big.json"));
  await expect(output(page)).toContainText("big 42");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  // Playwright reports no downloads from a stock Firefox, so the file is read as it is handed over.
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = fetch(this.href).then(async (file) => [this.download, (await file.json()).files[0].text.length]);
    };
  });
  await button(page, "Save the scenario file").click();
  expect(await page.evaluate(() => window.saved)).toEqual(["scenario.json", scenario.files[0].text.length]);
});

test("work survives a reload, a link, a lesson and a second tab", async ({ page, site, context }) => {
  await page.goto(site.url + (await encodeLink(tinyProgram("start"))));
  await append(page, 'puts("one");');
  await expect(page).toHaveURL(site.url);
  await page.reload();
  await expect(output(page)).toContainText("one");

  const other = await context.newPage();
  await other.goto(site.url);
  await append(other, 'puts("second tab");');
  await expect.poll(() => storedWork(page)).toContain("second tab");
  await page.bringToFront();
  await append(page, 'puts("first tab");');
  await page.goto(site.url + (await encodeLink(tinyProgram("linked"))));
  await expect(output(page)).toContainText("linked 42");
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: "Keys are addresses" }).click();
  await expect(output(page)).toContainText("Dune");

  await expect(await openSavedWork(page)).toHaveCount(2);
  await page.locator("lens-saved-dialog li .open").first().click();
  await expect(output(page)).toContainText("first tab");
  expect(await storedWork(page)).toContain("second tab");
});

test("full storage is announced, and the work stays within reach", async ({ page, site }) => {
  await page.goto(site.url + (await encodeLink(tinyProgram("start"))));
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await append(page, "// precious");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: "A retain cycle" }).click();
  await expect(await openSavedWork(page)).toContainText(["Not stored"]);
  await page.locator("lens-saved-dialog li .open").click();
  await expect(page.locator(".cm-content")).toContainText("// precious");
});

const offlineCopyIsReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the site works offline after one visit", async ({ page, site }) => {
  await page.goto(site.url);
  await offlineCopyIsReady(page);
  site.stop();
  await page.goto("about:blank");
  await page.goto(site.url + (await encodeLink(tinyProgram("offline"))));
  await expect(output(page)).toContainText("offline 42");
  await button(page, "Lessons").click();
  await expect(page.locator("lens-gallery li")).toHaveCount(16);
});

test("an offline copy updates itself before it refuses a newer link", async ({ page, newFolder, afterwards }) => {
  const folder = newFolder();
  cpSync(siteFolder, folder, { recursive: true });
  const site = await serveFolder(folder);
  afterwards(site.stop);
  await page.goto(site.url);
  await offlineCopyIsReady(page);

  writeFileSync(join(folder, "index.html"), "<h1>The next release</h1>");
  const worker = readFileSync(join(folder, "sw.js"), "utf8");
  writeFileSync(join(folder, "sw.js"), worker.replace(/(url:"index\.html",revision:")/, "$1next"));
  await page.evaluate(() => location.assign("#v2=abc"));
  await expect(page.getByRole("heading")).toHaveText("The next release");
});

test("a lesson leads through its stops, in either language", async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: "756.2 against 779.1" }).click();
  await expect(page.locator("lens-associations")).toContainText("std::map");
  await button(page, "Next stop").click();
  await button(page, "Next stop").click();
  await button(page, "Next stop").click();
  await expect(page.getByLabel("Runtime version")).toHaveValue("779.1");
  await expect(page.locator("lens-associations")).toContainText("tombstone");
  await button(page, "中文").click();
  await expect(page.locator("lens-guide")).toContainText("墓碑");
});

test("Embed previews the widget, and its snippet works on another site", async ({ page, site, openArticle }) => {
  const text = '\nputs("<b>&amp;</b>");\n\n\nputs("{{ two }}");';
  await page.goto(site.url + (await encodeLink({ files: [{ name: "main.m", text }], view: { at: "end" } })));
  await expect(output(page)).toContainText("two");
  await button(page, "Embed").click();
  await expect(page.frameLocator("iframe").locator("lens-output")).toContainText("{{ two }}");
  await openArticle(await field(page, "Embed code").inputValue());
  await expect(output(page)).toContainText("<b>&amp;</b>");
  await expect(page.locator("lens-source [data-line='5']")).toContainText("two");
});

test("every panel exports as Markdown and as an image, with its link", async ({ page, site }) => {
  const expectations = {
    Classes: '| Ivars +24 | `_secret` | `@"NSString"` |',
    Compiled: "```c",
    Compare: "| ≠ |",
    Associations: '| `&kNickname` | `COPY_NONATOMIC` | `@"小二"` |',
    Objects: "| first | Person |",
    Ownership: "| first | a variable | first | strong |",
    Output: "```\nCaptain, 小二",
    Variables: "| second |",
    Console: "empty",
    Problems: "empty",
  };
  await page.goto(site.url);
  for (const [name, expected] of Object.entries(expectations)) {
    await page.getByRole("tab", { name }).click();
    await expect(page.locator(`lens-${name.toLowerCase()}`)).toBeVisible();
    await expect(page.getByText("Running…")).toHaveCount(0);
    await button(page, `Export ${name}`).click();
    const markdown = await field(page, "Markdown table").inputValue();
    expect(markdown).toContain(expected);
    expect(markdown).toContain(`(<${site.url}#v1=`);
    const image = page.getByRole("img", { name: "Preview" });
    await expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(500);
    await button(page, "Close").click();
  }
});
