import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type IconName, icon } from "../../panels/base/icons.ts";
import type { ScenarioFile, View } from "../../scenario/schema.ts";
import { FieldsDialog } from "../dialog.ts";
import type { Workbench } from "../workbench.ts";
import { moveFile, nameProblem } from "./operations.ts";

@customElement("lens-files-dialog")
export class FilesDialog extends FieldsDialog {
  static override styles = [
    FieldsDialog.styles,
    css`
      li, .new { display: flex; align-items: center; gap: 2px; padding-block: 2px; }
      .new { gap: 8px; }
      input { flex: 1; min-width: 0; font: 12.5px var(--mono); }
      li input:not(:hover, :focus) { border-color: var(--line); }
    `,
  ];

  @query(".new input") private newName?: HTMLInputElement;
  @state() private problem: string | null = null;
  #bench: Workbench | undefined;
  /** Changes made since the dialog was opened, which are the ones that its Undo may take back. */
  #changes = 0;

  show(bench: Workbench): Promise<void> {
    this.#bench = bench;
    this.#changes = 0;
    this.problem = null;
    return this.open();
  }

  get #files(): ScenarioFile[] {
    return this.#bench?.scenario.files ?? [];
  }

  protected override renderFields(): TemplateResult {
    const { t } = this;
    return html`
      <p class="muted">${t("The .m files are linked in this order, so of two categories the later one wins. You can also drag the tabs, or drop files or a folder on the page.")}</p>
      <ol>${repeat(
        this.#files,
        ({ name }) => name,
        (file, index) => this.#row(file, index),
      )}</ol>
      <div class="new">
        <input aria-label=${t("Name of a new file")} placeholder="Dog.m" autocapitalize="off" spellcheck="false" />
        <button>${icon("plus")}${t("Add file")}</button>
      </div>
      ${this.problem ? html`<p class="error" role="alert">${t(this.problem)}</p>` : nothing}`;
  }

  protected override heading(): string {
    return this.t("Files");
  }

  protected override renderFooter(): TemplateResult {
    const { t } = this;
    return html`
      <button type="button" aria-disabled=${this.#changes === 0} @click=${this.#undo}>${icon("undo")}${t("Undo")}</button>
      <button type="button" class="primary" @click=${() => this.close()}>${t("Done")}</button>`;
  }

  protected override submit(): void {
    const name = this.newName?.value.trim() ?? "";
    this.problem = nameProblem(this.#files, name);
    if (this.problem) return;
    this.#change([...this.#files, { name, text: "" }], { file: name });
    this.close();
  }

  #row(file: ScenarioFile, index: number): TemplateResult {
    const { t } = this;
    const { name } = file;
    const files = this.#files;
    const action = (picture: IconName, label: string, result: () => ScenarioFile[], possible = true) => {
      const act = async ({ currentTarget }: Event) => {
        if (!possible) return;
        this.#change(result());
        await this.updateComplete;
        // Moving a row drops the focus, and deleting one removes the button that had it.
        const button = currentTarget as HTMLElement;
        (button.isConnected ? button : this.newName)?.focus();
      };
      return html`<button type="button" class="quiet" aria-label=${label} title=${label} aria-disabled=${!possible} @click=${act}>${icon(picture)}</button>`;
    };
    const commit = ({ target }: Event) => this.#rename(file, (target as HTMLInputElement).value.trim());
    const commitOnEnter = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      commit(event);
      this.newName?.focus();
    };
    return html`<li>
      <input aria-label=${t("Name of {0}", name)} .value=${live(name)} autocapitalize="off" spellcheck="false"
        @keydown=${commitOnEnter} @change=${commit} />
      ${action("up", t("Move {0} up", name), () => moveFile(files, name, index - 1), index > 0)}
      ${action("down", t("Move {0} down", name), () => moveFile(files, name, index + 1), index < files.length - 1)}
      ${action("trash", t("Delete {0}", name), () => files.toSpliced(index, 1))}
    </li>`;
  }

  #rename(renamed: ScenarioFile, name: string): void {
    this.requestUpdate();
    if (name === renamed.name || !this.#files.includes(renamed)) return;
    this.problem = nameProblem(this.#files, name);
    if (!this.problem) this.#change(this.#files.map((file) => (file === renamed ? { name, text: file.text } : file)));
  }

  #change(files: ScenarioFile[], view?: View): void {
    void this.#bench?.change({ files }, view);
    this.#changes++;
    this.problem = null;
    this.requestUpdate();
  }

  #undo(): void {
    if (this.#changes === 0) return;
    this.#bench?.travel("undo");
    this.#changes--;
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-files-dialog": FilesDialog;
  }
}
