import { html, nothing, type TemplateResult } from "lit";
import { phrase } from "../locales/locale.ts";
import { icon } from "../panels/base/icons.ts";
import { downloadScenario } from "../share/download.ts";
import type { Playground } from "./playground.ts";
import type { Notice } from "./workbench.ts";

export function notices({ t, bench }: Playground): TemplateResult {
  const { failure } = bench.session;
  const show = (
    { text, isError, action }: Notice,
    dismiss?: () => void,
  ) => html`<div class="notice ${isError ? "error" : ""}"
    role=${isError ? "alert" : nothing}>
    <p>${text(t)}</p>
    ${action ? html`<button @click=${action.run}>${t(action.label)}</button>` : nothing}
    ${dismiss ? html`<button class="quiet" aria-label=${t("Dismiss")} @click=${dismiss}>${icon("close")}</button>` : nothing}
  </div>`;
  const engineFailed: Notice = {
    text: () => t("The engine stopped: {0}. Your source is safe.", failure ?? ""),
    isError: true,
    action: { label: phrase("Run again"), run: () => bench.run() },
  };
  const unsaved: Notice = {
    text: () => t("This browser's storage is full or blocked, so your edits are not being saved."),
    isError: true,
    action: { label: phrase("Save as a scenario file"), run: () => downloadScenario(bench.scenario) },
  };
  return html`<div class="notices" aria-live="polite">
    ${failure ? show(engineFailed) : nothing}${bench.unsaved ? show(unsaved) : nothing}
    ${bench.notice ? show(bench.notice, () => bench.notify(null)) : nothing}
  </div>`;
}
