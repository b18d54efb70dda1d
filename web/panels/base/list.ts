import type { RangeChangedEvent } from "@lit-labs/virtualizer/events.js";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { List } from "../../engine/types.ts";

/** Rows from `start` on, of the list that a `lens-page` event names as `list`. */
export type Page<Rows extends List<unknown>> = Rows & { list: string; start: number };

type Virtualize = typeof import("@lit-labs/virtualizer/virtualize.js").virtualize;

const longestPlainList = 200;
const rowsBeforeViewport = 25;

/** Draws a short list plainly, and of a long one only what is in view. Its rows take the styles of its parent. */
@customElement("lens-list")
class ListElement extends LitElement {
  @property({ attribute: false }) page: Page<List<unknown>> = { list: "", start: 0, total: 0, rows: [] };
  @property({ attribute: false }) renderRow: (index: number) => TemplateResult | undefined = () => undefined;
  /** A row for a long list to scroll to, once. */
  @property({ attribute: false }) followed: number | null = null;
  @state() private virtualize?: Virtualize;

  #indexes: number[] = [];
  #scrolledTo: number | null = null;

  get #isLong(): boolean {
    return this.page.total > Math.min(this.page.rows.length, longestPlainList);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    if (this.#indexes.length !== this.page.total) this.#indexes = Array.from({ length: this.page.total }, (_, i) => i);
    if (!this.#isLong || this.virtualize) return;
    void import("@lit-labs/virtualizer/virtualize.js").then(({ virtualize }) => {
      this.virtualize = virtualize;
    });
  }

  protected override render(): unknown {
    if (!this.#isLong) return this.#indexes.map((index) => this.renderRow(index));
    const renderItem = (index: number) => html`<div class="virtual-row">${this.renderRow(index)}</div>`;
    const index = this.followed;
    const layout = index === null || index === this.#scrolledTo ? {} : { pin: { index, block: "center" as const } };
    if (this.virtualize) this.#scrolledTo = index;
    return html`<div class="virtual" tabindex="0" @rangeChanged=${this.#fetchMissing}>
      ${this.virtualize?.({ scroller: true, items: this.#indexes, renderItem, layout })}
    </div>`;
  }

  #fetchMissing(event: RangeChangedEvent): void {
    event.stopPropagation();
    const { list, start, rows } = this.page;
    if (event.first < 0 || (event.first >= start && event.last < start + rows.length)) return;
    const spare = Math.max(0, Math.min(rowsBeforeViewport, rows.length - (event.last - event.first + 1)));
    const detail = { list, start: Math.max(0, event.first - spare) };
    this.dispatchEvent(new CustomEvent("lens-page", { detail, bubbles: true, composed: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-list": ListElement;
  }
}

export function list<Row>(
  source: Row[] | Page<List<Row>>,
  renderRow: (row: Row, index: number) => TemplateResult,
  followed: number | null = null,
): TemplateResult {
  const page = Array.isArray(source) ? { list: "", start: 0, total: source.length, rows: source } : source;
  const renderIndex = (index: number) => {
    const row = page.rows[index - page.start];
    return row === undefined ? undefined : renderRow(row, index);
  };
  return html`<lens-list .page=${page} .renderRow=${renderIndex} .followed=${followed}></lens-list>`;
}
