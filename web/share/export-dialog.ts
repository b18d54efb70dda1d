// For blog hosts that allow neither scripts nor frames: a panel as a picture or as Markdown, with its link.
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../panels/base/icons.ts";
import type { Panel } from "../panels/base/panel.ts";
import { type PanelName, panels } from "../panels/registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import { download } from "./download.ts";
import { LinkDialog } from "./link-dialog.ts";
import { markdownLink } from "./markdown.ts";
import { panelMarkdown } from "./panel-markdown.ts";
import { photograph } from "./photograph.ts";

@customElement("lens-export-dialog")
export class ExportDialog extends LinkDialog {
  static override styles = [
    LinkDialog.styles,
    css`
      :host { --dialog-width: 760px; }
      .heading { display: flex; align-items: center; justify-content: space-between; gap: 8px; }
      img { justify-self: center; max-width: 100%; max-height: 260px; border: 1px solid var(--line); border-radius: 8px; }
    `,
  ];

  @state() private name: PanelName = "classes";
  @state() private markdown = "";
  @state() private image: { blob: Blob; url: string } | null = null;

  /** `scenario` has the view that the panel shows. */
  async show(name: PanelName, panel: Panel<unknown>, scenario: Scenario): Promise<void> {
    if (this.image) URL.revokeObjectURL(this.image.url);
    this.image = null;
    this.name = name;
    this.markdown = panelMarkdown(name, panel);
    await this.openWith(scenario);
    // The picture of a large panel takes a second, so the dialog is painted first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const blob = await photograph(panel, getComputedStyle(this.dialog).backgroundColor);
    this.image = { blob, url: URL.createObjectURL(blob) };
  }

  protected heading(): string {
    return this.t("Export: {0}", this.t(panels[this.name].title));
  }

  protected renderBody(): TemplateResult {
    const { t, image, address } = this;
    const fileName = `objc-lens-${this.name}.png`;
    const link = address === null ? "" : `\n${markdownLink(t("Open in objc-lens"), address)}\n`;
    const picture = `!${markdownLink(t(panels[this.name].title), fileName)}\n`;
    return html`
      <h3>${t("As a Markdown table")}</h3>
      <lens-copy-field rows="7" label=${t("Markdown table")} .text=${this.markdown + link}></lens-copy-field>
      <div class="heading">
        <h3>${t("As an image")}</h3>
        <button ?disabled=${!image} @click=${() => image && download(fileName, image.blob)}>${icon("download")}${t("Download the image")}</button>
      </div>
      ${image ? html`<img src=${image.url} alt=${t("Preview")} />` : nothing}
      <lens-copy-field rows="3" label=${t("Markdown for the image")} .text=${picture + link}></lens-copy-field>
      ${address === null ? this.renderTooLong() : this.renderLocalNote()}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-export-dialog": ExportDialog;
  }
}
