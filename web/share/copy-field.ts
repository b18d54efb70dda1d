import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { LensElement } from "../panels/base/element.ts";
import { icon } from "../panels/base/icons.ts";
import { baseStyles } from "../panels/base/theme.ts";

/** Text to take away, with a button that copies it. */
@customElement("lens-copy-field")
export class CopyField extends LensElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: start; gap: 8px; }
      textarea { background: var(--raised); font: 12px / 1.5 var(--mono); resize: vertical; word-break: break-all; }
    `,
  ];

  @property() label = "";
  @property() text = "";
  @property({ type: Number }) rows = 4;
  @state() private copied = false;
  @query("textarea") private field!: HTMLTextAreaElement;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.copied = false;
  }

  async #copy(): Promise<void> {
    // Where the clipboard is out of reach, as on plain HTTP, the text is at least selected.
    this.field.select();
    await navigator.clipboard.writeText(this.text);
    this.copied = true;
  }

  override render(): TemplateResult {
    return html`
      <textarea readonly rows=${this.rows} aria-label=${this.label} .value=${this.text}></textarea>
      <button class="primary" aria-live="polite" @click=${() => this.#copy().catch(() => {})}>
        ${this.copied ? html`${icon("check")}${this.t("Copied")}` : this.t("Copy")}
      </button>
    `;
  }
}
