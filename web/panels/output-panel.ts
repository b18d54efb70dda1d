import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { Outcome } from "../engine/types.ts";
import { list } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import styles from "./output-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface OutputData {
  /** Of the whole run. */
  output: string;
  /** How much of it has been printed by the current step. */
  printed: number;
  outcome: Outcome;
}

export async function read({ run, now }: PanelQuery): Promise<TemplateResult> {
  const printed = (await now?.moment.output())?.length ?? 0;
  const data: OutputData | null = run && { output: run.output, printed, outcome: run.outcome };
  return html`<lens-output .data=${data}></lens-output>`;
}

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

@customElement("lens-output")
export class OutputPanel extends Panel<OutputData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override renderData(data: OutputData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { output, printed, outcome } = data;
    const lines = (text: string) => list(linesOf(text), (line) => html`<pre>${line}</pre>`);
    const later = html`<div class="later">
      <p class="caption">${this.t("Printed after this step:")}</p>${lines(output.slice(printed))}
    </div>`;
    const ok = outcome.kind === "exited" || outcome.kind === "stopped";
    return html`<div class="panel">
      ${printed > 0 ? html`<div class="printed">${lines(output.slice(0, printed))}</div>` : nothing}
      ${printed < output.length ? later : nothing}
      <p class="outcome ${ok ? "muted" : "error"}">${this.locale.say(outcome)} ${this.sourceLink(outcome.range)}</p>
    </div>`;
  }
}
