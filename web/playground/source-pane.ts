import { html, nothing, type TemplateResult } from "lit";
import type { SourceRange } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import { highlight } from "../panels/base/highlight.ts";
import { icon } from "../panels/base/icons.ts";
import { placeName } from "../panels/base/panel.ts";
import { tabStrip } from "../panels/base/tabs.ts";
import "../panels/source-panel.ts";
import type { ScenarioFile } from "../scenario/schema.ts";
import { moveFile } from "./files/operations.ts";
import type { FormName } from "./forms/forms.ts";
import type { Playground } from "./playground.ts";
import { problemBadge, problemsOf } from "./problems.ts";

const formButtons: [FormName, string][] = [
  ["class", phrase("Class")],
  ["extension", phrase("Extension")],
  ["category", phrase("Category")],
  ["property", phrase("Property")],
  ["method", phrase("Method")],
  ["ivar", phrase("Ivar")],
  ["instance", phrase("Instance")],
  ["value", phrase("Value")],
];

function fileTabs({ t, bench }: Playground): TemplateResult {
  const { files } = bench.history.scenario;
  const { result, pointedRange, event } = bench.session;
  const tabs = files.map(({ name }) => ({
    name,
    label: html`${name.split("/").at(-1)}${problemBadge(problemsOf(result).filter(({ file }) => file === name))}`,
    className: `${pointedRange?.file === name ? "pointed" : ""} ${event?.range?.file === name ? "running" : ""}`,
  }));
  return tabStrip({
    label: t("Files, in link order"),
    tabs,
    selected: bench.file?.name,
    select: (file) => bench.setView({ file }),
    move: (name, to) => bench.change({ files: moveFile(files, name, to) }),
  });
}

function tools(page: Playground): TemplateResult {
  const { t, bench } = page;
  const formButton = ([form, label]: [FormName, string]) =>
    html`<button class="quiet" @click=${() => page.withDialog("lens-form-dialog", (dialog) => dialog.show(form, bench))}>${t(label)}</button>`;
  const travel = (direction: "undo" | "redo", label: string, possible: boolean) =>
    html`<button class="quiet" aria-label=${label} title=${label} aria-disabled=${!possible}
      @click=${() => possible && bench.travel(direction)}>${icon(direction)}</button>`;
  return html`<div class="tools">
    <div class="forms" role="group" aria-label=${t("Add with a form")}>
      <span class="muted">${icon("plus")}${t("Add")}</span>${formButtons.map(formButton)}
    </div>
    ${travel("undo", t("Undo"), bench.history.canUndo)}${travel("redo", t("Redo"), bench.history.canRedo)}
  </div>`;
}

/** The source of the row under the pointer, when it is not in the open file. */
function peek(files: ScenarioFile[], range: SourceRange): TemplateResult | typeof nothing {
  const line = files.find(({ name }) => name === range.file)?.text.split(/\r\n?|\n/, range.line)[range.line - 1];
  if (line === undefined) return nothing;
  return html`<div class="peek"><span class="mono muted">${placeName(range)}</span><pre>${highlight(line.trim())[0]}</pre></div>`;
}

function code({ bench, editorLoaded }: Playground, file: ScenarioFile): TemplateResult {
  const { session, history, client } = bench;
  const shown = { file, current: session.event?.range ?? null, pointed: session.pointedRange };
  if (!editorLoaded) return html`<lens-source .data=${shown}></lens-source>`;
  const { breakpoints, result } = session;
  const diagnostics = problemsOf(result);
  return html`<lens-editor sharedHistory .data=${{ ...shown, diagnostics, breakpoints, skipped: result?.compilation.skipped }}
    .readNames=${() => client.completions(history.scenario)}></lens-editor>`;
}

export function sourcePane(page: Playground): TemplateResult {
  const { t, bench } = page;
  const { file } = bench;
  const pointed = bench.session.pointedRange;
  return html`<section class="pane source" aria-label=${t("Source")}>
    <div class="strip">
      ${fileTabs(page)}
      <button class="quiet" aria-label=${t("Manage files")} title=${t("Add, rename, reorder or delete files")}
        @click=${() => page.withDialog("lens-files-dialog", (dialog) => dialog.show(bench))}>${icon("folder")}</button>
    </div>
    ${tools(page)}
    <div class="code" role="tabpanel" aria-label=${file?.name ?? t("Source")}>
      ${file ? code(page, file) : html`<p class="empty">${bench.session.result ? t("There are no files. Add a class, or drop files here.") : nothing}</p>`}
      ${pointed && pointed.file !== file?.name ? peek(bench.history.scenario.files, pointed) : nothing}
    </div>
  </section>`;
}
