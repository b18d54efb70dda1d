import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { IsaField, List, LiveObject, PoolEntry } from "../engine/types.ts";
import { list, type Page } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { variableRow } from "./base/variable-row.ts";
import styles from "./objects-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface ObjectsData {
  objects: Page<List<LiveObject>>;
  pools: Page<List<PoolEntry>>;
}

export async function read({ now, page }: PanelQuery): Promise<TemplateResult> {
  const lists = now && (await Promise.all([page("objects", now.moment.objects), page("pools", now.moment.pools)]));
  const data: ObjectsData | null = lists && { objects: lists[0], pools: lists[1] };
  return html`<lens-objects .data=${data}></lens-objects>`;
}

@customElement("lens-objects")
export class ObjectsPanel extends Panel<ObjectsData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override renderData(data: ObjectsData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { t } = this;
    const { objects, pools } = data;
    return html`<div class="panel">
      ${
        objects.total === 0
          ? html`<p class="empty">${t("No objects are alive at this step.")}</p>`
          : html`<div class="objects">${list(objects, (object) => this.#object(object))}</div>`
      }
      ${pools.total > 0 ? html`<div><p class="caption">${t("Autorelease pools, oldest first")}</p>${list(pools, (entry) => this.#poolEntry(entry))}</div>` : nothing}
    </div>`;
  }

  #object(live: LiveObject): TemplateResult {
    const { t } = this;
    const { object, size, deallocating, ivars, associationCount, weakReferrers } = live;
    const weak = weakReferrers.map(({ text }) => text).join(", ");
    return html`<div class="card" role="group" aria-label=${object.text}>
      <header>
        ${this.value(object)}<span class="muted">${object.object?.className} · ${object.address} · ${t("{0} bytes", size)}</span>
        <span class="tags">
          ${deallocating ? html`<span class="tag danger">${t("deallocating")}</span>` : nothing}
          ${associationCount > 0 ? html`<span class="tag category">${t("associated values: {0}", associationCount)}</span>` : nothing}
          <span class="tag">${t("retain count {0}", object.object?.retainCount ?? 0)}</span>
        </span>
      </header>
      <div class="content">
        ${this.#isa(live)}${list(ivars, (ivar) => variableRow(this, ivar))}
        ${weak ? html`<p class="weak muted">${t("Weak references to it: {0}", weak)}</p>` : nothing}
      </div>
    </div>`;
  }

  #isa(live: LiveObject): TemplateResult {
    const field = ({ name, firstBit, bitCount, value, meaning }: IsaField) => html`
      <span class="offset">${bitCount === 1 ? firstBit : `${firstBit}–${firstBit + bitCount - 1}`}</span>
      <code>${name}</code><b class="mono">${value}</b><span class="muted">${this.locale.say(meaning)}</span>`;
    const details = () =>
      live.isaFields.length > 0
        ? html`<div class="bits">${live.isaFields.map(field)}</div>`
        : this.t("A raw isa: just the address of the class.");
    const raised = live.isaFields.filter(({ bitCount, value }) => bitCount === 1 && Number(value) === 1);
    return this.row(
      { key: live.id, tracked: live, details },
      html`<span class="offset">+0</span><span class="name">isa = ${live.isa}</span>
        <span class="aside">${raised.map(({ name }) => name).join(" ")}</span>`,
    );
  }

  #poolEntry({ depth, object, count }: PoolEntry): TemplateResult {
    if (!object) return html`<p class="note">${this.t("Pool {0} starts", depth)}</p>`;
    return html`<p class="pool-entry">${this.value(object)} ${count > 1 ? html`<span class="tag">×${count}</span>` : nothing}</p>`;
  }
}
