import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import type { AttachedList, ClassHalf, CompiledCategory, LayoutSpan, ListArrays, Ro, Rw } from "../../engine/types.ts";
import { list } from "../base/list.ts";
import { classNames } from "../base/panel.ts";
import { terms } from "../base/terms.ts";
import { type AnyPanel, ivarRow, methodRow, propertyRow, protocolRow } from "./members.ts";

type RenderRow<Row> = (row: Row, key: string) => TemplateResult;

const hex = (flags: number) => `0x${flags.toString(16)}`;

function card(struct: string, meaning: string, content: unknown, changed = false): TemplateResult {
  return html`<section class="card" aria-label=${struct}>
    <header class=${classMap({ changed })}><span class="mono">${struct}</span><span class="muted">${meaning}</span></header>
    <div class="content">${content}</div>
  </section>`;
}

function members<Row>(title: string, rows: Row[], renderRow: RenderRow<Row>): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<div role="group" aria-label=${title}>
    <p class="caption">${title} · ${rows.length}</p>
    ${list(rows, (row, index) => renderRow(row, `${title} ${index}`))}
  </div>`;
}

function layoutBar(panel: AnyPanel, layout: LayoutSpan[]): TemplateResult | typeof nothing {
  if (layout.length === 0) return nothing;
  const span = ({ kind, name, offset, size, origin }: LayoutSpan) => {
    const label = kind === "padding" ? panel.t("padding") : name;
    const point = panel.pointer(origin?.range);
    // A bar of many spans wraps anyway, so there names count for more than proportions.
    const basis = Math.max(Math.min(size, 16) * 6, layout.length > 8 ? Math.min(label.length, 14) * 7 + 10 : 0);
    return html`<li class=${classNames(kind, origin?.kind, panel.isLit(origin?.range) && "lit")}
      style=${styleMap({ flexGrow: size, flexBasis: `${basis}px` })}
      title=${panel.t("{0}: {1} bytes at offset {2}", label, size, offset)} @mouseenter=${point} @mouseleave=${point}>
      <span>${label}</span><small>${offset}</small>
    </li>`;
  };
  return html`<ol class="layout" aria-label=${panel.t("Bytes of an instance")}>${layout.map(span)}</ol>`;
}

export function roCard(panel: AnyPanel, ro: Ro & { address?: string }, meta: boolean): TemplateResult {
  const { t } = panel;
  const layoutTerms = (name: string, layout: string | null) =>
    layout === null ? nothing : html`${panel.facts([[name, layout]])}${terms("ivar-layout", layout)}`;
  const details = () => html`${terms("ro-flags", ro.flags)}${layoutTerms("ivarLayout", ro.ivarLayout)}
    ${layoutTerms("weakIvarLayout", ro.weakIvarLayout)}${panel.facts([[t("Address"), ro.address]])}`;
  const protocols = ro.protocols.map((name, index) => ({ name, origin: ro.protocolOrigins[index] }));
  const content = html`
    ${panel.row(
      { key: "ro", className: "fields", details },
      html`<span>instanceStart <b>${ro.instanceStart}</b></span><span>instanceSize <b>${ro.instanceSize}</b></span>
        <span>flags <b>${hex(ro.flags)}</b></span>`,
    )}
    ${layoutBar(panel, ro.layout)}
    ${members(t("Ivars"), ro.ivars, (ivar) => ivarRow(panel, ivar))}
    ${members(t("Properties"), ro.properties, (property, key) => propertyRow(panel, property, key))}
    ${members(t("Methods"), ro.methods, (method, key) => methodRow(panel, method, key, meta))}
    ${members(t("Protocols"), protocols, ({ name, origin }, key) => protocolRow(panel, name, origin, key))}`;
  return card("class_ro_t", t("read-only, fixed when the program is built"), content);
}

export function categoryCard(panel: AnyPanel, category: CompiledCategory, meta: boolean): TemplateResult {
  const { t } = panel;
  const methods = meta ? category.classMethods : category.instanceMethods;
  const properties = meta ? category.classProperties : category.properties;
  const content = html`
    ${members(t("Properties"), properties, (property, key) => propertyRow(panel, property, key))}
    ${members(t("Methods"), methods, (method, key) => methodRow(panel, method, key, meta))}
    ${members(t("Protocols"), category.protocols, (name, key) => protocolRow(panel, name, undefined, key))}`;
  return card("category_t", t("has no room for ivars"), content);
}

function listArray<Row>(panel: AnyPanel, title: string, lists: AttachedList<Row>[], renderRow: RenderRow<Row>) {
  if (lists.length === 0) return nothing;
  const attached = ({ base, rows, address }: AttachedList<Row>, index: number) => html`<li>
    <span class="offset" title=${address}>${index}</span>
    ${
      base
        ? html`<span class="base muted">← ${panel.t("the list in class_ro_t ({0})", rows.length)}</span>`
        : list(rows, (row, position) => renderRow(row, `${address} ${position}`))
    }
  </li>`;
  return html`<div role="group" aria-label=${title}><p class="caption">${title}</p><ol class="lists">${lists.map(attached)}</ol></div>`;
}

function listArrays(panel: AnyPanel, { methods, properties, protocols }: ListArrays, meta: boolean): TemplateResult {
  const { t } = panel;
  return html`
    ${listArray(panel, t("Method lists, in lookup order"), methods, (method, key) => methodRow(panel, method, key, meta))}
    ${listArray(panel, t("Property lists"), properties, (property, key) => propertyRow(panel, property, key))}
    ${listArray(panel, t("Protocol lists"), protocols, ({ name, origin }, key) => protocolRow(panel, name, origin, key))}`;
}

function rwFields(panel: AnyPanel, rw: Rw, { cache, rwe }: ClassHalf): TemplateResult {
  const { t } = panel;
  const details = () => html`${terms("rw-flags", rw.flags)}
    ${panel.facts([
      [t("Address"), rw.address],
      ["ro_or_rw_ext", rwe?.address],
      ["firstSubclass", rw.firstSubclass ?? "nil"],
      ["nextSiblingClass", rw.nextSiblingClass ?? "nil"],
      [t("Method cache"), cache.join(", ")],
    ])}`;
  return panel.row(
    { key: "rw", className: "fields", tracked: rw, details },
    html`<span>flags <b>${hex(rw.flags)}</b></span><span>${t("cached methods")} <b>${cache.length}</b></span>`,
  );
}

export function rwCard(panel: AnyPanel, half: ClassHalf, meta: boolean): TemplateResult {
  const { t } = panel;
  const { rw, rwe } = half;
  const notes = panel.notes(half.notes);
  if (!rw) return card("class_rw_t", t("not made yet"), notes);
  const content = html`${rwFields(panel, rw, half)}${rw.lists ? listArrays(panel, rw.lists, meta) : nothing}`;
  return html`
    ${card("class_rw_t", t("made when the class is realized"), [content, rwe ? nothing : notes])}
    ${rwe ? card("class_rw_ext_t", t("lists added at run time"), [listArrays(panel, rwe, meta), notes], rwe.changed) : nothing}`;
}
