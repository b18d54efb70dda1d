import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type { Diagnostic, Finding, Fix, Note, SourceRange } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import { list } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import styles from "./problems-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface ProblemsData {
  diagnostics: Diagnostic[];
  findings: Finding[];
  /** What a false `#if` left out. */
  skipped: SourceRange[];
}

export async function read({ run, compilation }: PanelQuery): Promise<TemplateResult> {
  const { diagnostics } = run ?? compilation;
  const data: ProblemsData = { diagnostics, findings: run?.findings ?? [], skipped: compilation.skipped };
  return html`<lens-problems .data=${data}></lens-problems>`;
}

type Remark = Note & { step?: number | null };
type Problem = Remark & Pick<Diagnostic, "severity"> & { notes: Remark[]; flag?: string | null; fixes?: Fix[] };

const severities = {
  error: { label: phrase("error"), tone: "danger" },
  warning: { label: phrase("warning"), tone: "caution" },
  note: { label: phrase("note"), tone: "" },
};

@customElement("lens-problems")
export class ProblemsPanel extends Panel<ProblemsData> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override renderData({ diagnostics, findings, skipped }: ProblemsData): TemplateResult {
    const { t } = this;
    if (diagnostics.length + findings.length + skipped.length === 0) {
      return html`<p class="empty">${t("No problems. Compiler messages, dangling pointers and retain cycles appear here.")}</p>`;
    }
    const section = <Row>(title: string, rows: Row[], renderRow: (row: Row) => TemplateResult) =>
      rows.length === 0 ? nothing : html`<p class="caption">${title}</p>${list(rows, renderRow)}`;
    return html`<div class="panel">
      ${section(t("From the compiler and linker"), diagnostics, (found) => this.#problem({ ...found, range: found }))}
      ${section(t("From the run"), findings, (finding) => this.#problem(finding))}
      ${section(t("Left out by #if (macros can be set in Settings)"), skipped, (range) => html`<p>${this.sourceLink(range)}<span class="mono muted">–${range.endLine}</span></p>`)}
    </div>`;
  }

  #problem(problem: Problem): TemplateResult {
    const { label, tone } = severities[problem.severity];
    const fixButton = (fix: Fix) =>
      html`<button @click=${() => this.emit("lens-edit", fix.edits)}>${this.locale.say(fix)}</button>`;
    return html`<div class="problem">
      <span class="tag ${tone}">${this.t(label)}</span>
      <p>${this.#remark(problem)} ${problem.flag ? html`<code class="muted">${problem.flag}</code>` : nothing}</p>
      ${problem.notes.map((note) => html`<p class="note">${this.#remark(note)}</p>`)}
      <div class="actions">${problem.fixes?.map(fixButton)}</div>
    </div>`;
  }

  #remark(remark: Remark): TemplateResult {
    const { step = null } = remark;
    const jump =
      step === null
        ? nothing
        : html`<button class="link" @click=${() => this.emit("lens-go", step)}>${this.t("Go to this step")}</button>`;
    return html`${this.locale.say(remark)} ${this.sourceLink(remark.range)} ${jump}`;
  }
}
