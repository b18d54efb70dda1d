import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { FieldsDialog } from "./dialog.ts";
import type { Workbench } from "./workbench.ts";

const definition = /^(?:-D\s*)?([A-Za-z_]\w*(?:\([^)]*\))?)\s*(?:=\s*(.*))?$/;

@customElement("lens-settings-dialog")
export class SettingsDialog extends FieldsDialog {
  @state() private arc = true;
  @state() private macros = "";
  #bench: Workbench | undefined;

  show(bench: Workbench): Promise<void> {
    const { arc, defines } = bench.scenario;
    this.#bench = bench;
    this.arc = arc;
    this.macros = Object.entries(defines)
      .map(([name, value]) => `${name}=${value}`)
      .join("\n");
    return this.open();
  }

  get #lines(): string[] {
    return this.macros
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  get #wrongLine(): string | undefined {
    return this.#lines.find((line) => !definition.test(line));
  }

  protected override renderFields(): TemplateResult {
    const { t } = this;
    const wrong = this.#wrongLine;
    const setArc = ({ target }: Event) => {
      this.arc = (target as HTMLInputElement).checked;
    };
    const setMacros = ({ target }: Event) => {
      this.macros = (target as HTMLTextAreaElement).value;
    };
    return html`
      <label class="check"><input type="checkbox" .checked=${this.arc} @change=${setArc} />${t("Automatic reference counting (ARC)")}</label>
      <p class="muted">${t("To turn it off for one file, make this its first line:")} <code>// objc-lens: no-arc</code></p>
      <label class="field">${t("Macros, one NAME=value on each line")}
        <textarea class="mono" rows="5" spellcheck="false" .value=${this.macros} @input=${setMacros}></textarea>
      </label>
      ${wrong ? html`<p class="error" role="alert">${t("“{0}” is not of the form NAME=value.", wrong)}</p>` : nothing}`;
  }

  protected override heading(): string {
    return this.t("Settings");
  }

  protected override renderFooter(): TemplateResult {
    return html`<button form="form" class="primary" ?disabled=${!!this.#wrongLine}>${this.t("Apply")}</button>`;
  }

  protected override submit(): void {
    const defines = this.#lines
      .map((line) => definition.exec(line) ?? [])
      .map(([, name, value = "1"]) => [name, value]);
    void this.#bench?.change({ arc: this.arc, defines: Object.fromEntries(defines) });
    this.close();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-settings-dialog": SettingsDialog;
  }
}
