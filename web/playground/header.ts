import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../panels/base/icons.ts";
import { type Arch, architectures, type RuntimeVersion, runtimeVersions } from "../scenario/schema.ts";
import { downloadProject, downloadScenario } from "../share/download.ts";
import logo from "./logo.svg";
import { menu } from "./menu.ts";
import type { Playground } from "./playground.ts";

const devices: Record<Arch, string> = { arm64: "iPhone", x86_64: "Intel Mac" };

const blankFile = {
  name: "main.m",
  text: "#import <Foundation/Foundation.h>\n\nint main(void) {\n    @autoreleasepool {\n    }\n    return 0;\n}\n",
};

const chosen = ({ target }: Event) => (target as HTMLSelectElement).value;

function fileMenu(page: Playground): TemplateResult {
  const { t, bench } = page;
  return menu("file-menu", html`${t("File")}${icon("down")}`, [
    { label: t("New"), run: () => bench.open({ files: [blankFile], mergeCategories: false }) },
    { label: t("Open files…"), run: () => page.pickFiles("files") },
    { label: t("Open a folder…"), run: () => page.pickFiles("folder") },
    {
      label: t("Saved work…"),
      run: () => page.withDialog("lens-saved-dialog", (dialog) => dialog.show(bench.workspace)),
    },
    { label: t("Save as a scenario file"), run: () => downloadScenario(bench.scenario) },
    { label: t("Download as a project"), run: () => page.reportFailure(downloadProject(bench.scenario)) },
  ]);
}

function settings(page: Playground): TemplateResult {
  const { t, bench } = page;
  const { runtime, arch, mergeCategories } = bench.history.scenario;
  return html`<div class="settings">
    <select aria-label=${t("Runtime version")} title=${t("Runtime version")}
      @change=${(event: Event) => bench.change({ runtime: chosen(event) as RuntimeVersion })}>
      ${runtimeVersions.map((version) => html`<option value=${version} .selected=${live(version === runtime)}>objc4-${version}</option>`)}
    </select>
    <select aria-label=${t("Architecture")} title=${t("Architecture")}
      @change=${(event: Event) => bench.change({ arch: chosen(event) as Arch })}>
      ${architectures.map((name) => html`<option value=${name} .selected=${live(name === arch)}>${name} · ${devices[name]}</option>`)}
    </select>
    <label title=${t("Apple's linker (modelled on ld64-956.6) folds categories into their class. Turn this off to watch the runtime attach them.")}>
      <input type="checkbox" .checked=${live(mergeCategories)} @change=${() => bench.change({ mergeCategories: !mergeCategories })} />
      ${t("Linker merges categories")}
    </label>
  </div>`;
}

export function header(page: Playground): TemplateResult {
  const { t, bench } = page;
  const [otherLanguage, otherName] =
    page.locale.language === "en" ? (["zh-CN", "中文"] as const) : (["en", "English"] as const);
  return html`<header class="top">
    <div class="brand">
      <img src=${logo} alt="" width="28" height="28" />
      <div><h1>objc-lens</h1><p class="muted">${t("See inside the Objective-C runtime")}</p></div>
    </div>
    <div class="work">
      <button @click=${() => page.withDialog("lens-gallery", (gallery) => gallery.show())}>${icon("book")}${t("Lessons")}</button>
      ${fileMenu(page)}
    </div>
    ${settings(page)}
    <div class="preferences">
      <button class="quiet" lang=${otherLanguage} @click=${() => page.chooseLanguage(otherLanguage)}>${otherName}</button>
      <button class="quiet" aria-label=${t("Switch between light and dark")} title=${t("Switch between light and dark")}
        @click=${() => page.switchTheme()}>${icon("theme")}</button>
      <button class="quiet" aria-label=${t("Settings")} title=${t("Settings")}
        @click=${() => page.withDialog("lens-settings-dialog", (dialog) => dialog.show(bench))}>${icon("sliders")}</button>
      <button class="quiet" aria-label=${t("Help and keys")} title=${t("Help and keys")}
        @click=${() => page.withDialog("lens-help-dialog", (dialog) => dialog.show())}>${icon("help")}</button>
    </div>
    <div class="sharing">
      <button @click=${() => page.withDialog("lens-embed-dialog", (dialog) => dialog.show(bench.scenario))}>${t("Embed")}</button>
      <button class="primary" @click=${() => page.withDialog("lens-share-dialog", (dialog) => dialog.show(bench.scenario))}>${t("Share")}</button>
    </div>
  </header>`;
}
