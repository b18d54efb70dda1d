import { html, nothing, type TemplateResult } from "lit";
import type { IvarValue, Variable } from "../../engine/types.ts";
import type { Panel } from "./panel.ts";

/** A local, a global or an ivar, with its value. */
export function variableRow(panel: Panel<unknown>, variable: Variable & Partial<IvarValue>): TemplateResult {
  const { t } = panel;
  const { id, name, type, value, ownership, range, offset, owner, origin } = variable;
  const details = () =>
    panel.facts([
      [t("Type"), type],
      [t("Declared by"), owner],
      [t("Ownership"), ownership],
      [t("Points at"), [value.object?.className, value.address].filter(Boolean).join(" ")],
      [t("Retain count"), value.object?.retainCount],
    ]);
  // An object is usually called after its variable, and `first = first` would say nothing.
  const shown = value.text === name ? { ...value, text: `<${value.object?.className} ${value.address}>` } : value;
  return panel.row(
    { key: id, range: range ?? origin?.range, tracked: variable, details },
    html`${offset === undefined ? nothing : html`<span class="offset">+${offset}</span>`}
      <span class="name">${name} =</span>${panel.value(shown)}<span class="aside">${type}</span>
      ${ownership && ownership !== "strong" ? html`<span class="tag">${ownership}</span>` : nothing}
      ${origin ? panel.origin(origin) : nothing}`,
  );
}
