// Each panel of the playground on a program of the usual size, and on ones ten and a hundred times as large.
import { inBrowser, settle, timeAction, timeKeystroke, timeStep } from "./browser.js";
import { busyProgramOf, scales, scenarioOf } from "./sources.js";

const docks = [
  ["Classes", "Compiled", "Compare"],
  ["Associations", "Objects", "Ownership"],
  ["Output", "Variables", "Console", "Problems"],
];

const options = { rounds: 5 };

/** With the first panel of each other dock open beside it. */
async function timePanel(page, name, dock) {
  const choose = (tab) => page.getByRole("tab", { name: tab }).click();
  const before = () => choose(dock.find((other) => other !== name)).then(() => settle(page));
  await choose(name);
  const open = await timeAction(page, () => choose(name), { ...options, before });
  const keystroke = await timeKeystroke(page, options);
  const step = await timeStep(page, { rounds: 6 });
  await choose(dock[0]);
  return { open, keystroke, step };
}

export const panels = () =>
  inBrowser(async ({ openPlayground }) => {
    const rows = {};
    for (const scale of scales) {
      const page = await openPlayground(scenarioOf(busyProgramOf(scale)));
      for (const dock of docks) {
        for (const name of dock) {
          const { open, keystroke, step } = await timePanel(page, name, dock);
          const times = [open, keystroke, step].map(({ laidOut }) => Math.round(laidOut));
          rows[name] = { ...rows[name], [`×${scale}: open, keystroke, step, ms`]: times.join(", ") };
        }
      }
      await page.close();
    }
    return rows;
  });
