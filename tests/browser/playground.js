// What the playground's tests do, in the words of a user.
import { test as base, expect } from "@playwright/test";
import { encodeLink } from "../../web/scenario/link.ts";

export { expect };

class Playground {
  constructor(page) {
    this.page = page;
    this.editor = page.locator(".cm-content");
    this.currentLine = page.locator(".cm-current").first();
    this.sentence = page.locator("lens-timeline .sentence");
    this.slider = page.getByRole("slider");
    this.dialog = page.getByRole("dialog");
    this.ro = page.getByRole("region", { name: "class_ro_t" });
    this.rwe = page.getByRole("region", { name: "class_rw_ext_t" });
    this.outerMap = page.getByRole("group", { name: "AssociationsHashMap" });
  }

  async open(scenario) {
    await this.page.goto(scenario ? `./${await encodeLink(scenario)}` : "./");
    await expect(this.editor).toBeVisible();
  }

  openMain(text, rest = {}) {
    return this.open({ files: [{ name: "main.m", text }], ...rest });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab").filter({ hasText: new RegExp(`^${name.replace(/[.+]/g, "\\$&")}\\d*$`) });
  }

  /** Opens a panel and returns it. */
  async panel(name) {
    await this.tab(name).click();
    return this.page.getByRole("tabpanel", { name, exact: true });
  }

  line(text) {
    return this.page.locator(".cm-line", { hasText: text }).first();
  }

  row(within, text) {
    return within.locator(".row", { hasText: text }).first();
  }

  innerMap(host) {
    return this.page.getByRole("group", { name: `ObjectAssociationMap of ${host}` });
  }

  async replaceText(text) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.paste(text);
  }

  paste(text) {
    return this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
    }, text);
  }

  /** Clicks a button or presses a key, and waits for the step that it leads to. */
  async move(action) {
    const before = await this.slider.getAttribute("aria-valuetext");
    await (action.key ? this.page.keyboard.press(action.key) : this.button(action).click());
    await expect(this.slider).not.toHaveAttribute("aria-valuetext", before);
  }

  async toggleBreakpoint(file, text) {
    await this.tab(file).click();
    await this.line(text).click();
    await this.page.keyboard.press("F9");
  }

  /** Goes to the first time that the run reaches a line. */
  async runTo(file, text) {
    await this.button("Go to the start").click({ force: true });
    await expect(this.slider).toHaveValue("0");
    await this.toggleBreakpoint(file, text);
    await this.move("Continue to the next breakpoint");
    await expect(this.currentLine).toContainText(text);
    await this.toggleBreakpoint(file, text);
  }

  async fillForm(name, answers = {}) {
    await this.page.getByRole("group", { name: "Add with a form" }).getByRole("button", { name, exact: true }).click();
    for (const [label, answer] of Object.entries(answers)) {
      const field = this.dialog.getByLabel(label, { exact: true });
      await ((await field.evaluate(({ localName }) => localName)) === "select"
        ? field.selectOption(answer)
        : field.fill(answer));
    }
    await this.dialog.getByRole("button", { name: "Add", exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }
}

/** Every test also fails on an uncaught error in the page. */
export const test = base.extend({
  serviceWorkers: "block",
  lens: async ({ page }, use) => {
    const errors = [];
    // The virtualizer measures rows inside a ResizeObserver, which browsers report though nothing is wrong.
    page.on("pageerror", ({ message }) => message.includes("ResizeObserver loop") || errors.push(message));
    await use(new Playground(page));
    expect(errors).toEqual([]);
  },
});
