import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { phrase } from "../locales/locale.ts";
import { isPanelName, type PanelName, panels } from "../panels/registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Attributes } from "../widget/attributes.ts";
import { LinkDialog } from "./link-dialog.ts";
import { type Embedding, fenceSnippet, iframeAddress, iframeSnippet, scriptSnippet } from "./snippets.ts";

const forms = [
  { name: phrase("Script tag"), use: phrase("For any page that allows scripts."), snippet: scriptSnippet },
  { name: "iframe", use: phrase("For hosts that allow frames but no scripts."), snippet: iframeSnippet },
  { name: "Markdown", use: phrase("For sites with the markdown-it plugin, such as VitePress."), snippet: fenceSnippet },
] as const;

const themes = { "": phrase("Automatic"), light: phrase("Light"), dark: phrase("Dark") };
const languages = { "": phrase("Automatic"), en: "English", "zh-CN": "简体中文" };

@customElement("lens-embed-dialog")
export class EmbedDialog extends LinkDialog {
  static override styles = [
    LinkDialog.styles,
    css`
      :host { --dialog-width: 860px; }
      .choices { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; }
      .forms { display: flex; gap: 4px; }
      label { display: flex; align-items: center; gap: 6px; min-height: 24px; }
      [aria-pressed="true"] { border-color: var(--accent); background: var(--accent-soft); }
      iframe { width: 100%; height: 440px; border: 0; }
    `,
  ];

  @state() private form: (typeof forms)[number] = forms[0];
  @state() private shown: PanelName[] = [];
  @state() private appearance: Attributes = {};

  show(scenario: Scenario): Promise<void> {
    this.shown = scenario.view?.panels?.filter(isPanelName) ?? ["classes", "associations"];
    return this.openWith(scenario);
  }

  protected heading(): string {
    return this.t("Embed");
  }

  protected renderBody(): TemplateResult {
    const { t, scenario, link, site, form } = this;
    if (link === null || this.address === null) return this.renderTooLong();
    const embedding: Embedding = {
      scenario,
      link,
      site,
      appearance: { panels: this.shown.join(), ...this.appearance },
    };
    const preview = iframeAddress(embedding);
    return html`
      <div class="choices" role="group" aria-label=${t("Panels")}>
        ${Object.keys(panels)
          .filter(isPanelName)
          .map((name) => this.#renderPanelChoice(name))}
      </div>
      <div class="choices">
        ${this.#renderSelect(t("Theme"), "theme", themes)} ${this.#renderSelect(t("Language"), "lang", languages)}
        ${checkbox(t("Read-only"), this.appearance.readonly === "", (on) => this.#set("readonly", on ? "" : undefined))}
      </div>
      <div class="choices">
        <div class="forms">${forms.map((choice) => this.#renderFormChoice(choice))}</div>
        <span class="muted">${t(form.use)}</span>
      </div>
      <lens-copy-field label=${t("Embed code")} .text=${form.snippet(embedding)}></lens-copy-field>
      ${this.renderLocalNote()}
      ${keyed(preview, html`<iframe title=${t("Preview")} src=${preview}></iframe>`)}
    `;
  }

  #set(name: keyof Attributes, value: string | undefined): void {
    this.appearance = { ...this.appearance, [name]: value };
  }

  #renderPanelChoice(name: PanelName): TemplateResult {
    return checkbox(this.t(panels[name].title), this.shown.includes(name), (on) => {
      this.shown = on ? [...this.shown, name] : this.shown.filter((other) => other !== name);
    });
  }

  #renderFormChoice(form: (typeof forms)[number]): TemplateResult {
    const choose = () => {
      this.form = form;
    };
    return html`<button aria-pressed=${form === this.form} @click=${choose}>${this.t(form.name)}</button>`;
  }

  #renderSelect(label: string, name: keyof Attributes, options: Record<string, string>): TemplateResult {
    const choose = ({ target }: Event) => this.#set(name, (target as HTMLSelectElement).value || undefined);
    const option = ([value, text]: [string, string]) =>
      html`<option value=${value} .selected=${value === (this.appearance[name] ?? "")}>${this.t(text)}</option>`;
    return html`<label>${label}<select @change=${choose}>${Object.entries(options).map(option)}</select></label>`;
  }
}

function checkbox(label: string, checked: boolean, onChange: (on: boolean) => void): TemplateResult {
  const change = ({ target }: Event) => onChange((target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${checked} @change=${change} />${label}</label>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-embed-dialog": EmbedDialog;
  }
}
