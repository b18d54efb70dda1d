import { html, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { SourceRange } from "../engine/types.ts";
import type { ScenarioFile } from "../scenario/schema.ts";
import { type Fragment, highlight, highlightStyles } from "./base/highlight.ts";
import { list } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import styles from "./source-panel.css?inline";

export interface SourceData {
  file: ScenarioFile;
  /** The statement that is running. */
  current: SourceRange | null;
  /** The source of the row under the pointer. */
  pointed: SourceRange | null;
}

/** One file, to read. It scrolls within whatever height it is given. */
@customElement("lens-source")
export class SourcePanel extends Panel<SourceData> {
  static override styles = [panelStyles, highlightStyles, unsafeCSS(styles)];

  #text: string | null = null;
  #lines: Fragment[][] = [];

  protected override renderData({ file, current, pointed }: SourceData): TemplateResult {
    if (file.text !== this.#text) this.#lines = highlight(file.text.trimEnd());
    this.#text = file.text;
    const renderLine = (fragments: Fragment[], index: number) => {
      const line = index + 1;
      const covers = (range: SourceRange | null) =>
        range?.file === file.name && range.line <= line && line <= range.endLine;
      const states = classMap({ current: covers(current), pointed: covers(pointed) });
      const point = () => this.emit("lens-point-line", { file: file.name, line });
      return html`<div class="line ${states}" data-line=${line} @mouseenter=${point}>${fragments}</div>`;
    };
    return html`<div class="scroller" tabindex="0" role="group" aria-label=${file.name}
      @mouseleave=${() => this.emit("lens-point-line", null)}>${list(this.#lines, renderLine)}</div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    const previous = changes.get("data");
    const { current, file } = this.data ?? {};
    const moved = changes.has("data") && (previous?.current !== current || previous?.file.name !== file?.name);
    if (moved && current && current.file === file?.name) void this.#scrollTo(current.line);
  }

  /** Scrolls only this element, never the page that holds it. */
  async #scrollTo(line: number): Promise<void> {
    await this.renderRoot.querySelector("lens-list")?.updateComplete;
    const scroller = this.renderRoot.querySelector(".virtual") ?? this.renderRoot.querySelector(".scroller");
    if (!scroller) return;
    const top = line * Number.parseFloat(getComputedStyle(scroller).lineHeight) - scroller.scrollTop;
    if (top < 30 || top > scroller.clientHeight - 30) scroller.scrollTop += top - scroller.clientHeight / 2;
  }
}
