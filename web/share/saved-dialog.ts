import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../panels/base/icons.ts";
import type { SavedWork, Workspace } from "../scenario/workspace.ts";
import { LensDialog } from "./dialog.ts";
import { downloadScenario } from "./download.ts";

@customElement("lens-saved-dialog")
export class SavedDialog extends LensDialog {
  static override styles = [
    LensDialog.styles,
    css`
      li { display: flex; align-items: center; gap: 4px; padding-block: 4px; }
      li + li { border-top: 1px solid var(--line); }
      button.open { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 0; text-align: start; }
      .open > * { overflow: hidden; text-overflow: ellipsis; }
    `,
  ];

  @state() private works: SavedWork[] = [];
  /** Deleting cannot be undone, so it takes a second click. */
  @state() private doomedId: string | null = null;
  #workspace: Workspace | undefined;

  show(workspace: Workspace): Promise<void> {
    this.#workspace = workspace;
    this.works = workspace.list();
    this.doomedId = null;
    return this.open();
  }

  protected heading(): string {
    return this.t("Saved work");
  }

  protected renderBody(): TemplateResult {
    return html`
      <p class="muted">${this.t("Your edits are saved in this browser as you type. Opening a link, a file or a lesson leaves them here.")}</p>
      ${this.works.length === 0 ? html`<p class="empty">${this.t("Nothing has been edited yet.")}</p>` : nothing}
      <ul>${this.works.map((work) => this.#renderWork(work))}</ul>
    `;
  }

  #renderWork({ id, savedAt, scenario, stored }: SavedWork): TemplateResult {
    const { t } = this;
    const open = () => {
      this.close();
      this.emit("lens-open-work", id);
    };
    const isDoomed = this.doomedId === id;
    const remove = () => {
      this.doomedId = id;
      if (!isDoomed) return;
      this.#workspace?.remove(id);
      this.works = this.#workspace?.list() ?? [];
    };
    const time = new Date(savedAt).toLocaleString(this.locale.language, { dateStyle: "medium", timeStyle: "short" });
    return html`<li>
      <button class="quiet open" @click=${open}>
        <strong>${scenario.files.map(({ name }) => name).join(", ")}</strong>
        <span class="muted">${time} · objc4-${scenario.runtime} ${id === this.#workspace?.currentId ? `· ${t("open now")}` : ""}</span>
        ${stored ? nothing : html`<span class="error">${t("Not stored: it will be gone when this tab closes.")}</span>`}
      </button>
      <button class="quiet" aria-label=${t("Save the scenario file")} @click=${() => downloadScenario(scenario)}>${icon("download")}</button>
      <button class=${isDoomed ? "error" : "quiet"} aria-label=${isDoomed ? nothing : t("Delete")} @click=${remove}>
        ${isDoomed ? t("Delete for good") : icon("trash")}
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-saved-dialog": SavedDialog;
  }
  interface HTMLElementEventMap {
    "lens-open-work": CustomEvent<string>;
  }
}
