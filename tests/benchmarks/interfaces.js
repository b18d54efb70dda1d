// The playground and the command line, timed as a user meets them.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { encodeLink } from "objc-lens";
import config from "../../playwright.config.js";
import { serveFolder, siteFolder } from "../helpers/servers.js";
import { classCode } from "./sources.js";
import { median, race, rounded } from "./timing.js";

const sizes = [60, 1000, 10_000];

const programOf = (lines) => `${classCode(lines, 0)}
int main(void) {
    Board0x0 *board = [[Board0x0 alloc] initWithTitle:@"first" limit:3];
    for (int i = 0; i < 50; i++) board.note = [NSString stringWithFormat:@"note %d", i];
}
// `;

/** Runs in the page: from the first message to the engine, which leaves out the debounce, to the last panel's update. */
function watchNextUpdate() {
  window.updateTime = new Promise((resolve) => {
    let start;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      start ??= performance.now();
      postMessage.apply(this, message);
    };
    window.timedPanel.updated = () => {
      if (start === undefined) return;
      Worker.prototype.postMessage = postMessage;
      delete window.timedPanel.updated;
      // Asking for a size makes the browser lay the page out now.
      setTimeout(() => resolve(document.body.offsetHeight && performance.now() - start));
    };
  });
}

async function medianUpdate(page, act) {
  const times = [];
  for (let round = 0; round < 21; round++) {
    await page.evaluate(watchNextUpdate);
    await act();
    times.push(await page.evaluate(() => window.updateTime));
    await page.waitForTimeout(100);
  }
  return rounded(median(times));
}

export async function playground() {
  const site = await serveFolder(siteFolder);
  const browser = await chromium.launch(config.projects[0].use.launchOptions);
  const rows = [];
  for (const lines of sizes) {
    const page = await browser.newPage({ viewport: config.use.viewport, locale: "en-US", serviceWorkers: "block" });
    await page.goto(site.url + (await encodeLink({ files: [{ name: "main.m", text: programOf(lines) }] })));
    await page.locator("lens-classes").getByText("instanceSize").first().waitFor();
    await page.locator("lens-classes").evaluate((panel) => Object.assign(window, { timedPanel: panel }) && null);
    await page.locator(".cm-content").press("ControlOrMeta+End");
    const keystroke = await medianUpdate(page, () => page.keyboard.press("1"));
    const step = await medianUpdate(page, () => page.getByRole("button", { name: "Step", exact: true }).click());
    rows.push({ lines, "keystroke, ms": keystroke, "step, ms": step });
    await page.close();
  }
  await browser.close();
  site.stop();
  return rows;
}

export function cli() {
  return sizes.map((lines) => {
    const options = { input: programOf(lines), maxBuffer: Infinity, stdio: "pipe" };
    const command = (name) => () => execFileSync(process.execPath, ["bin/objc-lens.js", name, "-"], options);
    const [run, ro, link] = race(5, () => ["run", "ro", "link"].map(command)).map(rounded);
    return { lines, "run, ms": run, "ro, ms": ro, "link, ms": link };
  });
}
