import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

/** Between them, these show every panel. */
const arrangements = [
  ["Classes", "Associations", "Output"],
  ["Compiled", "Objects", "Variables"],
  ["Compare", "Ownership", "Console"],
  ["Classes", "Associations", "Problems"],
];
const dialogs = ["Property", "Manage files", "Settings", "Help and keys"];

async function visitEverything(lens, check) {
  await lens.move("Into runtime");
  for (const names of arrangements) {
    for (const name of names) await expect((await lens.panel(name)).locator(".panel, .empty").first()).toBeVisible();
    await check(names.join());
  }
  for (const name of dialogs) {
    await lens.button(name).click();
    await expect(lens.dialog).toBeVisible();
    await check(name);
    await lens.page.keyboard.press("Escape");
  }
}

for (const [colorScheme, background] of Object.entries({ light: "rgb(241, 242, 246)", dark: "rgb(14, 16, 21)" })) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ lens, page }) => {
    test.slow();
    await lens.open();
    if (colorScheme === "dark") await lens.button("Switch between light and dark").click();
    await expect(page.locator("lens-playground")).toHaveCSS("background-color", background);
    await visitEverything(lens, async (shown) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
      );
      expect(found, shown).toEqual([]);
    });
  });
}

test("nothing overflows on a phone", async ({ lens, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await lens.open();
  await visitEverything(lens, async (shown) => {
    const overflowing = await page
      .locator("html, header.top, .pane, .pane > .body, .timeline, dialog[open]")
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.localName),
      );
    expect(overflowing, shown).toEqual([]);
  });
});

test("the theme and the language are switched, and remembered", async ({ lens, page }) => {
  await lens.open();
  const background = () => page.locator("lens-playground").evaluate((root) => getComputedStyle(root).backgroundColor);
  const before = await background();
  await lens.button("Switch between light and dark").click();
  await lens.button("中文").click();
  await expect(lens.tab("关联对象")).toBeVisible();
  await page.reload();
  await expect(lens.row(lens.ro, "_secret")).toContainText("类扩展");
  await expect(lens.sentence).toContainText(/[\u4e00-\u9fff]/);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  expect(await background()).not.toBe(before);
});

test("a browser that prefers Chinese gets it", async ({ lens, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["zh-CN", "en"] }));
  await lens.open();
  await expect(lens.button("进入运行时")).toBeVisible();
});

test("the keyboard alone gets through tabs, the editor and a form", async ({ lens, page }) => {
  await lens.open();
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(lens.tab("main.m"));
  await page.keyboard.press("Home");
  await expect(lens.editor).toContainText("@interface Person : NSObject");
  await tabTo(lens.button("Ivar"));
  await page.keyboard.press("Enter");
  await tabTo(lens.dialog.getByLabel("Name"));
  await page.keyboard.type("_byKeyboard");
  await page.keyboard.press("Enter");
  await expect(lens.ro).toContainText("_byKeyboard");
  await expect(lens.button("Ivar")).toBeFocused();

  await tabTo(lens.editor);
  await page.keyboard.press("Escape");
  await tabTo(lens.tab("Output"));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "Variables" })).toBeVisible();
});
