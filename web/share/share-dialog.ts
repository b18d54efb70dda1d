import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../panels/base/icons.ts";
import type { Scenario } from "../scenario/schema.ts";
import { downloadProject, downloadScenario } from "./download.ts";
import { LinkDialog } from "./link-dialog.ts";

/** Many chat programs and web servers cut an address at about this length. */
const longestSafeLink = 8000;

@customElement("lens-share-dialog")
export class ShareDialog extends LinkDialog {
  show(scenario: Scenario): Promise<void> {
    return this.openWith(scenario);
  }

  protected heading(): string {
    return this.t("Share");
  }

  protected renderBody(): TemplateResult {
    const { t, address, link } = this;
    const length = link && t("The link is {0} characters long.", (this.site + link).length.toLocaleString("en"));
    if (address === null) return html`${this.renderTooLong()}<p class="muted">${length}</p>`;
    const caution = t("Some chat and mail programs cut a link this long; the scenario file is safer there.");
    return html`
      <p>${t("The link holds the files, the settings, the open panels and the current step. Nothing is uploaded.")}</p>
      <lens-copy-field label=${t("Link")} .text=${address}></lens-copy-field>
      <p class="muted">${length} ${address.length > longestSafeLink ? caution : nothing}</p>
      ${this.renderLocalNote()}
    `;
  }

  protected override renderFooter(): TemplateResult {
    const { t, scenario } = this;
    return html`
      <button @click=${() => downloadProject(scenario)}>${icon("folder")}${t("Download as a project")}</button>
      <button class=${this.address === null ? "primary" : ""} @click=${() => downloadScenario(scenario)}>
        ${icon("download")}${t("Save the scenario file")}
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-share-dialog": ShareDialog;
  }
}
