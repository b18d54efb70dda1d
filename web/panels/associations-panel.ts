import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { Association, AssociationFocus, Bucket, HashTable, Host, Message, Placement } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import styles from "./associations-panel.css?inline";
import { icon } from "./base/icons.ts";
import { list, type Page } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { terms } from "./base/terms.ts";
import type { PanelQuery } from "./registry.ts";

export interface AssociationsData {
  outer: Page<HashTable<Host>>;
  /** By host address, the inner maps that are longer than the page that comes with their host. */
  longMaps: Map<string | null, Page<HashTable<Association>>>;
  locked: boolean;
  focus: AssociationFocus | null;
  notes: Message[];
}

export async function read({ now, page }: PanelQuery): Promise<TemplateResult> {
  const show = (data: AssociationsData | null) => html`<lens-associations .data=${data}></lens-associations>`;
  if (!now) return show(null);
  const { moment } = now;
  const [{ locked, focus, notes }, outer] = await Promise.all([
    moment.associations({ count: 0 }),
    page("outer", (range) => moment.outerBuckets(range)),
  ]);
  const readInner = async ({ object: { address }, map }: Host) =>
    [
      address,
      await page(`inner ${address}`, async (range) => (await moment.innerBuckets(address ?? "", range)) ?? map),
    ] as const;
  const longHosts = outer.rows.flatMap(({ entries }) => entries).filter(({ map }) => map.total > map.rows.length);
  return show({ outer, longMaps: new Map(await Promise.all(longHosts.map(readInner))), locked, focus, notes });
}

const keyOrigins: Record<Association["keyOrigin"], string> = {
  variable: phrase("the address of a variable"),
  selector: phrase("a selector"),
  string: phrase("the address of a string, not its text"),
  object: phrase("the address of an object"),
  function: phrase("the address of a function"),
  null: phrase("NULL, which is a valid key"),
  other: phrase("some other pointer"),
};

@customElement("lens-associations")
export class AssociationsPanel extends Panel<AssociationsData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override renderData(data: AssociationsData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { t } = this;
    const { outer, locked, focus, notes } = data;
    const probes = focus?.level === "outer" ? focus.probes : [];
    return html`<div class="panel">
      <div class="level heading">
        <p><b class="mono">AssociationsHashMap</b><span class="muted">${t("one for the whole process")} · ${this.#load(outer)}</span></p>
        <p class="inner-heading">
          <b class="mono">ObjectAssociationMap</b><span class="muted">${t("one for each object: key → policy and value")}</span>
          ${locked ? html`<span class="tag caution">${icon("lock")}${t("lock held")}</span>` : nothing}
        </p>
      </div>
      ${
        outer.total === 0
          ? html`<p class="empty">${t("No object has associated values at this step, so the table has no buckets.")}</p>`
          : html`<div class="outer" role="group" aria-label="AssociationsHashMap">
              ${list(outer, (bucket) => this.#outerBucket(bucket, probes, data), probes.at(-1) ?? focus?.hostSlot)}
            </div>`
      }
      ${this.notes(notes)}
    </div>`;
  }

  #load({ kind, entryCount, tombstoneCount, total }: HashTable<unknown>): string {
    const { t } = this;
    if (kind === "ordered") return t("std::map ordered by key, size {0}", entryCount);
    if (kind === "chained") return t("{0} chained in {1} buckets", entryCount, total);
    const used = t("{0} of {1} buckets used", entryCount, total);
    return tombstoneCount > 0 ? `${used} · ${t("tombstones: {0}", tombstoneCount)}` : used;
  }

  #index(index: number, probes: number[]): TemplateResult {
    const visit = probes.lastIndexOf(index) + 1;
    return html`<span class="index">${index}</span>
      ${visit > 0 ? html`<span class="probe">${this.t("probe {0}", visit)}</span>` : nothing}`;
  }

  #vacant(bucket: Bucket<unknown>, probes: number[]): TemplateResult {
    const { t } = this;
    const isTombstone = bucket.state === "tombstone";
    const details = () =>
      isTombstone
        ? t("An entry was erased here. A lookup carries on past a tombstone, and an insertion may reuse it.")
        : t("Nothing is stored here. A lookup that reaches an empty bucket ends as a miss.");
    return this.row(
      { key: bucket.id, tracked: bucket, className: `bucket vacant is-${bucket.state}`, details },
      html`${this.#index(bucket.index, probes)}<span class="state">${isTombstone ? t("tombstone") : t("empty")}</span>`,
    );
  }

  #placement({ hash, probes }: Placement): [string, unknown][] {
    return [
      [this.t("Hash"), hash],
      [this.t("Probe path"), hash && probes.join(" → ")],
    ];
  }

  #outerBucket(bucket: Bucket<Host>, probes: number[], data: AssociationsData): TemplateResult {
    if (bucket.entries.length === 0) return html`<div class="level">${this.#vacant(bucket, probes)}</div>`;
    return html`${bucket.entries.map((host, link) => {
      const label =
        link === 0
          ? this.#index(bucket.index, probes)
          : html`<span class="index" title=${this.t("next in the chain")}>↳</span>`;
      return html`<div class="level full">${this.#host(host, label)}${this.#innerMap(host, data)}</div>`;
    })}`;
  }

  #host(host: Host, label: TemplateResult): TemplateResult {
    const { t } = this;
    const { object, disguised, hasAssoc, hash } = host;
    const details = () =>
      this.facts([
        [t("Address"), object.address],
        [t("Disguised as"), disguised],
        ...this.#placement(host),
        ["has_assoc", hasAssoc === null ? t("this isa has no such bit") : Number(hasAssoc)],
        [t("Retain count"), object.object?.retainCount],
      ]);
    return this.row(
      { key: host.id, tracked: host, className: "bucket host", details },
      html`${label}<b>${this.value(object)}</b><span class="aside">${object.object?.name ? object.object.className : nothing}</span>
        <span class="more">${t("stored as")} ${disguised}</span><span class="more">${t("hash")} ${hash}</span>`,
    );
  }

  #innerMap({ object, map }: Host, { focus, longMaps }: AssociationsData): TemplateResult {
    const probes = focus?.level === "inner" && focus.host.address === object.address ? focus.probes : [];
    const bucket = (inner: Bucket<Association>) => {
      const [entry] = inner.entries;
      return entry ? this.#association(entry, this.#index(inner.index, probes)) : this.#vacant(inner, probes);
    };
    return html`<div class="inner" role="group" aria-label=${this.t("ObjectAssociationMap of {0}", object.text)}>
      ${list(longMaps.get(object.address) ?? map.rows, bucket, probes.at(-1))}
      <p class="load">${this.#load(map)}</p>
    </div>`;
  }

  #association(entry: Association, label: TemplateResult): TemplateResult {
    const { t } = this;
    const { key, keyOrigin, policy, value, previous } = entry;
    const retainCount = value.object?.retainCount ?? null;
    const details = () =>
      html`${this.facts([
        [t("Key"), key.address],
        [t("The key is"), t(keyOrigins[keyOrigin])],
        ...this.#placement(entry),
        [t("Value"), [value.object?.className, value.address].filter(Boolean).join(" ")],
      ])}${terms("policy", policy.value)}`;
    return this.row(
      { key: entry.id, tracked: entry, className: "bucket association", details },
      html`${label}<span class="name">${key.text}</span><span class="muted">→</span>
        ${previous ? html`<del class="mono muted">${previous.text}</del>` : nothing}${this.value(value)}
        <span class="more">${policy.name}${retainCount === null ? nothing : ` · ${t("retain count {0}", retainCount)}`}</span>`,
    );
  }
}
