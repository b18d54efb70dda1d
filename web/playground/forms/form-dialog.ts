import { structuredPatch } from "diff";
import { html, type TemplateResult, unsafeCSS } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { highlight, highlightStyles } from "../../panels/base/highlight.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";
import { FieldsDialog } from "../dialog.ts";
import type { Workbench } from "../workbench.ts";
import type { Field } from "./form.ts";
import styles from "./form-dialog.css?inline";
import { type FormInput, type FormName, fillForm, forms } from "./forms.ts";

/** A form, beside the source that it will write. */
@customElement("lens-form-dialog")
export class FormDialog extends FieldsDialog {
  static override styles = [FieldsDialog.styles, highlightStyles, unsafeCSS(styles)];

  @state() private input: FormInput = { files: [], answers: {} };
  #form: FormName = "class";
  #filled = fillForm(this.#form, this.input, this.t);
  #bench: Workbench | undefined;

  show(form: FormName, bench: Workbench): Promise<void> {
    const { files, view } = bench.scenario;
    this.#form = form;
    this.#bench = bench;
    this.input = { files, className: view.className, answers: {} };
    return this.open();
  }

  protected override willUpdate(): void {
    this.#filled = fillForm(this.#form, this.input, this.t);
  }

  protected override renderFields(): TemplateResult {
    const { t } = this;
    const { fields, draft, problem } = this.#filled;
    const changed = draft.files.filter((file) => !this.input.files.includes(file));
    return html`<div class="layout">
      <div class="fields">${repeat(
        fields,
        ({ name }) => name,
        (field) => this.#field(field),
      )}</div>
      <div class="preview" role="group" tabindex="0" aria-label=${t("What will be written")}>
        ${problem ? html`<p class="error" role="alert">${problem}</p>` : changed.map((file) => this.#changesTo(file))}
      </div>
    </div>`;
  }

  protected override heading(): string {
    return this.t(forms[this.#form].title);
  }

  protected override renderFooter(): TemplateResult {
    return html`<button @click=${this.close}>${this.t("Cancel")}</button>
      <button form="form" class="primary" ?disabled=${!!this.#filled.problem}>${this.t("Add")}</button>`;
  }

  protected override async submit(): Promise<void> {
    const { draft, problem } = this.#filled;
    const bench = this.#bench;
    if (problem || !bench) return;
    const { files, shownFile: file, statementLine: line, className } = draft;
    this.emit("lens-select", { className, metaclass: false });
    this.close();
    const at = file && line ? { file, line, hit: 1 } : undefined;
    await bench.change({ files }, { file, at });
    // A step shows the state before its statement, so the new statement's effect is one step on.
    const reached = bench.session.event?.range;
    if (at && reached?.file === file && reached?.line === line) await bench.session.command("over");
  }

  #field(field: Field): TemplateResult {
    const answer = ({ target }: Event) => {
      const { value, checked } = target as HTMLInputElement;
      this.input = {
        ...this.input,
        answers: { ...this.input.answers, [field.name]: field.kind === "check" ? checked : value },
      };
    };
    if (field.kind === "check") {
      return html`<label class="check"><input type="checkbox" .checked=${live(field.value)} @change=${answer} />${field.label}</label>`;
    }
    const control =
      field.kind === "text"
        ? html`<input id=${field.name} .value=${live(field.value)} @input=${answer} autocomplete="off" autocapitalize="off" spellcheck="false" />`
        : html`<select id=${field.name} @change=${answer}>
            ${field.labels.map((label) => html`<option value=${label} .selected=${live(label === field.value)}>${label}</option>`)}
          </select>`;
    return html`<div class="field"><label for=${field.name}>${field.label}</label>${control}</div>`;
  }

  #changesTo({ name, text }: ScenarioFile): TemplateResult {
    const before = this.input.files.find((file) => file.name === name)?.text;
    const { hunks } = structuredPatch(name, name, before ?? "", text, "", "", { context: 1 });
    const line = (marked: string) =>
      html`<pre class=${marked.startsWith("+") ? "added" : ""}>${highlight(marked.slice(1).trimEnd())[0]}</pre>`;
    return html`<h3 class="mono">${name} <span class="muted">${before === undefined ? this.t("new file") : ""}</span></h3>
      ${hunks.map(({ lines }) => html`<div class="hunk">${lines.filter((marked) => /^[ +]/.test(marked)).map(line)}</div>`)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-form-dialog": FormDialog;
  }
}
