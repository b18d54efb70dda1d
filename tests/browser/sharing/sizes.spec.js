// Size budgets, in kB after brotli, of what a browser really fetches.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect } from "@playwright/test";
import { encodeLink } from "objc-lens";
import { siteFolder } from "../../helpers/servers.js";
import { test } from "./fixtures.js";

// The widget's target is 300, and it does not meet that: its budget only keeps it from growing.
const budgets = { loader: 6, widget: 440, playground: 450 };

test.use({ serviceWorkers: "block" });

function expectWithinBudget(name, { url, requests }) {
  const files = new Set(requests.map((path) => path.slice(new URL(url).pathname.length) || "index.html"));
  const sizes = [...files].map((file) => brotliCompressSync(readFileSync(join(siteFolder, file))).length);
  const kilobytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
  console.log(`${name}: ${kilobytes} kB of ${budgets[name]} kB`);
  expect(kilobytes).toBeLessThanOrEqual(budgets[name]);
}

test("the widget's loader", async ({ page, site, openArticle }) => {
  await openArticle("");
  await page.evaluate(() => customElements.whenDefined("objc-lens").then(() => true));
  expectWithinBudget("loader", site);
});

test("a read-only widget", async ({ page, site, openArticle }) => {
  const text = "@interface A : NSObject @end\n@implementation A @end\nobjc_setAssociatedObject([A new], 0, @1, 1);";
  const link = await encodeLink({ files: [{ name: "main.m", text }] });
  await openArticle(`<objc-lens readonly panels="classes associations output" link="${link}"></objc-lens>`);
  await expect(page.locator("lens-classes")).toContainText("instanceSize");
  await expect(page.getByRole("link", { name: "Open in playground" })).toBeVisible();
  expectWithinBudget("widget", site);
});

test("the playground, until its first result", async ({ page, site }) => {
  // The editor is asked for as the result appears. Withholding it shows that the result does not need it.
  await page.route(/code-editor/, (route) => route.abort());
  await page.goto(site.url);
  await expect(page.locator("lens-associations")).toContainText("kNickname");
  expectWithinBudget("playground", site);
});
