// The built site in Chromium, and the user's actions that the benchmarks time there.
import { chromium } from "@playwright/test";
import { encodeLink } from "objc-lens";
import config from "../../playwright.config.js";
import { serveFolder, siteFolder } from "../helpers/servers.js";
import { installStopwatch } from "./stopwatch.js";
import { median, rounded } from "./timing.js";

/** As in web/panels/session.ts. */
const typingDelayMs = 120;

/** Gives `measure` the site's address, and a function that opens an address in a fresh profile. */
export async function inBrowser(measure) {
  const site = await serveFolder(siteFolder);
  const browser = await chromium.launch(config.projects[0].use.launchOptions);
  async function visit(address) {
    const page = await browser.newPage({ viewport: config.use.viewport, locale: "en-US", serviceWorkers: "block" });
    await page.addInitScript(installStopwatch);
    // A new window is busy loading the browser's own interface.
    await page.waitForTimeout(1500);
    await page.goto(address);
    return page;
  }
  async function openPlayground(scenario) {
    const page = await visit(site.url + (scenario ? await encodeLink(scenario) : ""));
    await page.locator(".cm-content").waitFor();
    await settle(page);
    return page;
  }
  try {
    return await measure({ siteUrl: site.url, visit, openPlayground });
  } finally {
    await browser.close();
    site.stop();
  }
}

export const settle = (page) => page.evaluate(() => window.stopwatch.read());

function medians(times, lessMs = 0) {
  const medianOf = (mark) => rounded(median(times.map((time) => time[mark])) - lessMs);
  return { laidOut: medianOf("laidOut"), painted: medianOf("painted") };
}

/** From the navigation, with nothing cached, to a page at rest that shows `selector`. */
export async function timeLoad(visit, selector) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    const page = await visit();
    await page.locator(selector).first().waitFor();
    times.push(await settle(page));
    await page.close();
  }
  return medians(times);
}

/** The median times of an action, in ms, until the page is laid out and until that is painted. */
export async function timeAction(page, act, { rounds = 9, lessMs = 0, before } = {}) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await before?.(round);
    await act(round);
    times.push(await settle(page));
  }
  return medians(times, lessMs);
}

/** Puts the cursor of the page's first editor after the last match of `pattern`. */
export async function putCursorAfter(page, pattern) {
  const reveal = (editor, source) => {
    const { text } = editor.data.file;
    const match = [...text.matchAll(new RegExp(source, "g"))].at(-1);
    const lines = text.slice(0, match.index + match[0].length).split("\n");
    editor.reveal({ line: lines.length, column: lines.at(-1).length + 1 });
  };
  await page.locator("lens-editor").first().evaluate(reveal, pattern.source);
  await page.waitForTimeout(300);
}

/** Types into the file's last string, so that the program still runs and its results change. */
export async function timeKeystroke(page, options) {
  await putCursorAfter(page, /@"(?=[^"\n]*")/);
  return timeAction(page, () => page.keyboard.press("x"), { lessMs: typingDelayMs, ...options });
}

/** Steps back and forth, so that the run never ends. */
export async function timeStep(page, options) {
  const isAtStart = (await page.getByRole("slider").first().inputValue()) === "0";
  const keys = isAtStart ? ["F7", "Shift+F7"] : ["Shift+F7", "F7"];
  return timeAction(page, (round) => page.keyboard.press(keys[round % 2]), options);
}
