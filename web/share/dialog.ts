import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { LensElement } from "../panels/base/element.ts";
import { icon } from "../panels/base/icons.ts";
import { baseStyles, dialogStyles } from "../panels/base/theme.ts";

/** A modal dialog whose content exists only while it is open. */
export abstract class LensDialog extends LensElement {
  static override styles: CSSResultGroup = [baseStyles, dialogStyles, css`:host { display: contents; }`];

  @state() private isOpen = false;
  @query("dialog") protected dialog!: HTMLDialogElement;

  protected abstract heading(): string;
  protected abstract renderBody(): unknown;

  protected renderFooter(): TemplateResult | undefined {
    return undefined;
  }

  protected async open(): Promise<void> {
    this.isOpen = true;
    this.requestUpdate();
    await this.updateComplete;
    this.dialog.showModal();
  }

  protected close(): void {
    this.dialog.close();
  }

  override render(): TemplateResult {
    const onClose = () => {
      this.isOpen = this.dialog.open;
    };
    return html`<dialog aria-labelledby="heading" @close=${onClose}>${this.isOpen ? this.#renderContent() : nothing}</dialog>`;
  }

  #renderContent(): TemplateResult {
    const footer = this.renderFooter();
    return html`
      <header>
        <h2 id="heading">${this.heading()}</h2>
        <button class="quiet" aria-label=${this.t("Close")} @click=${this.close}>${icon("close")}</button>
      </header>
      <div class="body">${this.renderBody()}</div>
      ${footer ? html`<footer>${footer}</footer>` : nothing}
    `;
  }
}
