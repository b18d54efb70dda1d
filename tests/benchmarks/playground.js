// A keystroke and a step in the playground, on each lesson and on generated code.
import { inBrowser, settle, timeKeystroke, timeStep } from "./browser.js";
import { programOf, scenarioOf, wideClassOf } from "./sources.js";

async function keystrokeAndStep(page) {
  const keystroke = await timeKeystroke(page);
  const step = await timeStep(page);
  await page.close();
  return {
    "keystroke, ms": keystroke.laidOut,
    "keystroke painted": keystroke.painted,
    "step, ms": step.laidOut,
    "step painted": step.painted,
  };
}

/** Each in a fresh page, so these are a visitor's first keystrokes. */
export const lessons = () =>
  inBrowser(async ({ openPlayground }) => {
    const rows = [];
    for (let count = 1; rows.length < count; ) {
      const page = await openPlayground();
      await page.getByRole("button", { name: "Lessons" }).click();
      const titles = page.locator("lens-gallery li strong");
      await titles.first().waitFor();
      count = await titles.count();
      const lesson = await titles.nth(rows.length).textContent();
      await titles.nth(rows.length).click();
      await page.locator("lens-guide").waitFor();
      await settle(page);
      await page.getByRole("tab", { name: "main.m" }).click();
      rows.push({ lesson, ...(await keystrokeAndStep(page)) });
    }
    return rows;
  });

export const playground = () =>
  inBrowser(async ({ openPlayground }) => {
    const programs = [
      ...[60, 1000, 10_000].map((lines) => [`${lines} lines`, programOf(lines)]),
      ...[600, 6000].map((count) => [`a class of ${count} methods`, wideClassOf(count)]),
    ];
    const rows = [];
    for (const [program, text] of programs)
      rows.push({ program, ...(await keystrokeAndStep(await openPlayground(scenarioOf(text)))) });
    return rows;
  });
