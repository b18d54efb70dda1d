import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import { LensDialog } from "../share/dialog.ts";
import fieldStyles from "./dialog.css?inline";

/** A dialog whose body is a form, with the id `form`. It opens with the focus on its first field. */
export abstract class FieldsDialog extends LensDialog {
  static override styles: CSSResultGroup = [LensDialog.styles, unsafeCSS(fieldStyles)];

  protected abstract renderFields(): unknown;
  protected abstract submit(): void;

  protected override async open(): Promise<void> {
    await super.open();
    this.dialog.querySelector<HTMLElement>("input, select")?.focus();
  }

  protected override renderBody(): TemplateResult {
    const submit = (event: Event) => {
      event.preventDefault();
      this.submit();
    };
    return html`<form id="form" @submit=${submit}>${this.renderFields()}</form>`;
  }
}
