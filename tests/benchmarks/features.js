// What a user does in the playground besides typing and stepping, at the same sizes as the panels.
import { inBrowser, putCursorAfter, settle, timeAction, timeLoad } from "./browser.js";
import { busyProgramOf, scales, scenarioOf } from "./sources.js";

const rounds = 5;

const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const choose = (page, name) => page.getByRole("tab", { name }).click();

/** `shown` is the last thing that the dialog draws. */
async function timeDialog(page, button, shown) {
  const close = () => page.keyboard.press("Escape");
  const open = async () => {
    await click(page, button);
    await page.getByRole("dialog").locator(shown).first().waitFor();
  };
  const time = await timeAction(page, open, { rounds, before: close });
  await close();
  return time;
}

const actions = {
  "Open a link": (page, { visit }) => timeLoad(() => visit(page.url()), "lens-classes .card"),
  "Make a link": (page) => timeDialog(page, "Share", "textarea"),
  "Export Classes": (page) => timeDialog(page, "Export Classes", "img"),
  "Export Associations": (page) => timeDialog(page, "Export Associations", "img"),
  "Open a form": (page) => timeDialog(page, "Property", ".hunk"),

  "Open a row": (page) =>
    timeAction(page, (round) => page.locator("lens-classes .cells").nth(round).click(), { rounds }),

  async "Type in a form"(page) {
    await click(page, "Property");
    await page.getByRole("dialog").getByLabel("Name", { exact: true }).press("End");
    const time = await timeAction(page, () => page.keyboard.press("x"), { rounds });
    await page.keyboard.press("Escape");
    return time;
  },

  async "Console command"(page) {
    await choose(page, "Console");
    const input = page.getByLabel("Console command");
    return timeAction(page, () => input.press("Enter"), { rounds, before: () => input.fill("po boards.lastObject") });
  },

  async "Why is it alive"(page) {
    await choose(page, "Ownership");
    const time = await timeAction(page, (round) => page.locator("button.node").nth(round).click(), { rounds });
    await choose(page, "Associations");
    return time;
  },

  "Change a setting": (page) => timeAction(page, () => page.getByLabel("Linker merges").click(), { rounds }),

  async "Complete a name"(page) {
    await putCursorAfter(page, /printf\("done/);
    await page.keyboard.press("End");
    const before = () => page.keyboard.press("Escape");
    return timeAction(page, () => page.keyboard.press("Control+Space"), { rounds, before });
  },

  async "Submit a form"(page) {
    const before = () => click(page, "Method").then(() => settle(page));
    const submit = () => page.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();
    return timeAction(page, submit, { rounds, before });
  },

  Undo: (page) => timeAction(page, () => click(page, "Undo"), { rounds }),
};

export const features = () =>
  inBrowser(async (browser) => {
    const rows = {};
    for (const scale of scales) {
      const page = await browser.openPlayground(scenarioOf(busyProgramOf(scale)));
      for (const [name, time] of Object.entries(actions))
        rows[name] = { ...rows[name], [`×${scale}, ms`]: (await time(page, browser)).laidOut };
      await page.close();
    }
    return rows;
  });
