import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { Frame, List, Variable } from "../engine/types.ts";
import { list, type Page } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { variableRow } from "./base/variable-row.ts";
import type { PanelQuery } from "./registry.ts";
import styles from "./variables-panel.css?inline";

export interface VariablesData {
  stack: Page<List<Frame>>;
  globals: Page<List<Variable>>;
}

export async function read({ now, page }: PanelQuery): Promise<TemplateResult> {
  const lists = now && (await Promise.all([page("stack", now.moment.stack), page("globals", now.moment.globals)]));
  const data: VariablesData | null = lists && { stack: lists[0], globals: lists[1] };
  return html`<lens-variables .data=${data}></lens-variables>`;
}

/** The call stack, innermost first, with each frame's variables. */
@customElement("lens-variables")
export class VariablesPanel extends Panel<VariablesData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override renderData(data: VariablesData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { stack, globals } = data;
    return html`<div class="panel">
      <p class="caption">${stack.total > 0 ? this.t("Call stack") : this.t("No function is running at this step.")}</p>
      ${list(stack, (frame, index) => this.#frame(frame, index))}
      ${globals.total > 0 ? html`<p class="caption">${this.t("Globals")}</p>${list(globals, (global) => variableRow(this, global))}` : nothing}
    </div>`;
  }

  #frame({ name, system, range, variables }: Frame, index: number): TemplateResult {
    return html`<div class="frame">
      <p class="bar">
        <span class="offset">#${index}</span>
        ${system ? html`<span class="name muted">${name}</span>` : html`<b class="mono">${name}</b>`}${this.sourceLink(range)}
      </p>
      ${list(variables, (variable) => variableRow(this, variable))}
    </div>`;
  }
}
