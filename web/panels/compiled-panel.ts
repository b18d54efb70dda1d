import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { ListingLine, Listings, MergeDecision, RemoteRun } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import { highlight, highlightStyles } from "./base/highlight.ts";
import { list } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import styles from "./compiled-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface CompiledData extends Listings {
  merges: MergeDecision[];
}

/** Listings are the same at every step. */
const listingsOf = new WeakMap<RemoteRun, CompiledData>();

export async function read({ run }: PanelQuery): Promise<TemplateResult> {
  if (run && !listingsOf.has(run)) listingsOf.set(run, { ...(await run.listings()), merges: run.merges });
  return html`<lens-compiled .data=${run && listingsOf.get(run)}></lens-compiled>`;
}

const mergeResults: Record<MergeDecision["result"], string> = {
  kept: phrase("kept as a category"),
  "merged-into-class": phrase("merged into the class"),
  "merged-into-category": phrase("merged into another category"),
};

@customElement("lens-compiled")
export class CompiledPanel extends Panel<CompiledData | null> {
  static override styles = [panelStyles, highlightStyles, unsafeCSS(styles)];

  /** Null is the linker's result. */
  @state() private chosen: string | null | undefined;

  protected override renderData(data: CompiledData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { t } = this;
    const file =
      this.chosen === null ? undefined : (data.files.find(({ file }) => file === this.chosen) ?? data.files[0]);
    const option = (value: string | null, label: string) => {
      const choose = () => {
        this.chosen = value;
      };
      return html`<button aria-pressed=${value === (file?.file ?? null)} @click=${choose}>${label}</button>`;
    };
    return html`<div class="panel">
      <div class="bar">
        <div class="segmented">${data.files.map(({ file }) => option(file, file))}${option(null, t("After linking"))}</div>
      </div>
      ${file ? this.#file(file.lines) : this.#linked(data)}
    </div>`;
  }

  #file(lines: ListingLine[]): TemplateResult {
    if (lines.length === 0)
      return html`<p class="empty">${this.t("This file implements no class or category, so it has no metadata.")}</p>`;
    return html`<p class="note">${this.t("The metadata that the compiler emits for this file, written as C structures.")}</p>${this.#listing(lines)}`;
  }

  #linked({ merges, linked }: CompiledData): TemplateResult {
    const { t } = this;
    const decision = (merge: MergeDecision) => html`<div>
      <p class="bar">
        <b class="mono">${merge.class} (${merge.category})</b><span class="tag category">${t(mergeResults[merge.result])}</span>
        ${this.sourceLink(merge.range)}
      </p>
      <p class="muted">${this.locale.say(merge.reason)}</p>
    </div>`;
    return html`<p class="note">${t("What the linker does with each category, modelled on ld64-956.6.")}</p>
      ${merges.length > 0 ? list(merges, decision) : html`<p class="empty">${t("There are no categories to merge.")}</p>`}
      ${this.#listing(linked)}`;
  }

  #listing(lines: ListingLine[]): TemplateResult {
    return list(lines, ({ text, origin }) => {
      const point = this.pointer(origin?.range);
      return html`<div class="line ${classMap({ lit: this.isLit(origin?.range) })}" @mouseenter=${point} @mouseleave=${point}>
        <pre>${highlight(text)[0]}</pre>${origin ? this.origin(origin) : nothing}
      </div>`;
    });
  }
}
