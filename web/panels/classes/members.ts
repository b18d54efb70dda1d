// The rows of a class's lists. Each takes the compiler's record, with the run-time fields if it has them.
import { html, nothing, type TemplateResult } from "lit";
import type { Ivar, LiveIvar, LiveMethod, LiveProperty, Method, Origin, Property } from "../../engine/types.ts";
import type { Panel } from "../base/panel.ts";
import { terms } from "../base/terms.ts";

export type AnyPanel = Panel<unknown>;

export function ivarRow(panel: AnyPanel, ivar: Ivar & Partial<LiveIvar>): TemplateResult {
  const { t } = panel;
  const { name, type, offset, size, alignment, guess, origin } = ivar;
  const details = () => html`${terms("type", type)}
    ${panel.facts([
      [t("Size in bytes"), size],
      [t("Alignment"), 2 ** alignment],
    ])}`;
  return panel.row(
    { key: `ivar ${offset} ${name}`, range: origin.range, tracked: ivar, details },
    html`<span class="offset">+${offset}</span><span class="name">${name}</span><span class="aside">${type}</span>
      ${guess ? html`<span class="tag caution">${t("guess")}</span>` : nothing}${panel.origin(origin)}`,
  );
}

export function propertyRow(panel: AnyPanel, property: Property & Partial<LiveProperty>, key: string): TemplateResult {
  const { name, attributes, origin, ivar } = property;
  return panel.row(
    { key, range: origin.range, tracked: property, details: () => terms("attributes", attributes) },
    html`<span class="name">${name}</span><span class="aside">${attributes}</span>
      ${ivar === null ? html`<span class="tag">${panel.t("no ivar")}</span>` : nothing}${panel.origin(origin)}`,
  );
}

export function methodRow(
  panel: AnyPanel,
  method: Method & Partial<LiveMethod>,
  key: string,
  meta: boolean,
): TemplateResult {
  const { t } = panel;
  const { name, types, origin, imp, swizzled, shadowedBy } = method;
  const details = () => html`${panel.facts([["imp", imp]])}${terms("method-types", types)}`;
  return panel.row(
    { key, range: origin.range, tracked: method, className: shadowedBy ? "shadowed" : "", details },
    html`<span class="name">${meta ? "+" : "-"}${name}</span><span class="aside">${types}</span>
      ${swizzled ? html`<span class="tag runtime">${t("now runs {0}", imp ?? "")}</span>` : nothing}
      ${shadowedBy ? html`<span class="tag caution">${t("shadowed by {0}", panel.originName(shadowedBy))}</span>` : nothing}
      ${panel.origin(origin)}`,
  );
}

export function protocolRow(panel: AnyPanel, name: string, origin: Origin | undefined, key: string): TemplateResult {
  return panel.row(
    { key, range: origin?.range },
    html`<span class="name">&lt;${name}&gt;</span>${origin ? panel.origin(origin) : nothing}`,
  );
}
