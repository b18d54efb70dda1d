import { html, nothing, svg, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";
import type { OwnershipEdge, OwnershipGraph, OwnershipNode, WhyAlive } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import { icon } from "./base/icons.ts";
import type { Page } from "./base/list.ts";
import { classNames, Panel, panelStyles } from "./base/panel.ts";
import { captionOf, GraphLayout, type PlacedEdge, type PlacedNode } from "./ownership/layout.ts";
import styles from "./ownership-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface OwnershipData {
  graph: Page<OwnershipGraph>;
  selected: { id: string; why: WhyAlive } | null;
}

/** More than this cannot be read as one picture. */
const objectsPerDrawing = 30;

export async function read({ now, page, selection }: PanelQuery): Promise<TemplateResult> {
  const show = (data: OwnershipData | null) => html`<lens-ownership .data=${data}></lens-ownership>`;
  if (!now) return show(null);
  const graph = await page("ownership", (range) => now.moment.ownership({ ...range, count: objectsPerDrawing }));
  const chosen = graph.rows.find(({ id }) => id === selection.object);
  return show({ graph, selected: chosen ? { id: chosen.id, why: await now.moment.whyAlive(chosen.id) } : null });
}

const edgeStyles = {
  strong: phrase("strong"),
  weak: phrase("weak"),
  unretained: phrase("not retained"),
  capture: phrase("block capture"),
  association: phrase("association"),
  cycle: phrase("retain cycle"),
};

const nodeKinds = { variable: phrase("variable"), global: phrase("global"), pool: phrase("autorelease pool") };

const sameEdge = (a: OwnershipEdge, b: OwnershipEdge) => a.from === b.from && a.to === b.to && a.label === b.label;

@customElement("lens-ownership")
export class OwnershipPanel extends Panel<OwnershipData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  readonly #layout = new GraphLayout();

  protected override renderData(data: OwnershipData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { graph, selected } = data;
    if (graph.total === 0) return html`<p class="empty">${this.t("No objects are alive at this step.")}</p>`;
    const { width, height, nodes, edges } = this.#layout.draw(graph);
    return html`<div class="panel">
      ${selected ? this.#why(selected.why) : html`<p class="note">${this.t("Choose an object to see why it is alive.")}</p>`}
      <div class="scroller"><div class="drawing" style=${styleMap({ width: `${width}px`, height: `${height}px` })}>
        <svg width=${width} height=${height} aria-hidden="true">${edges.map((edge) => this.#edge(edge, selected?.why))}</svg>
        ${nodes.map((node) => this.#node(node, selected?.id))}
      </div></div>
      <div class="bar legend">
        ${Object.entries(edgeStyles).map(([style, name]) => html`<span class="key ${style}">${this.t(name)}</span>`)}
        ${this.#pager(graph)}
      </div>
    </div>`;
  }

  #why({ summary, nodes, edges }: WhyAlive): TemplateResult {
    const label = (id: string) => nodes.find((node) => node.id === id)?.label ?? id;
    const link = ({ from, to, kind, label: via, range }: OwnershipEdge) =>
      html`<li>${kind === "variable" ? this.t("variable") : nothing} <code>${label(from)}</code>
        ${kind === "variable" ? nothing : html`<code class="muted">· ${via}</code>`} → <code>${label(to)}</code> ${this.sourceLink(range)}</li>`;
    return html`<div class="why" role="status"><p>${this.locale.say(summary)}</p><ol>${edges.map(link)}</ol></div>`;
  }

  #node({ node, x, y, width, height }: PlacedNode, selected: string | undefined): TemplateResult {
    const place = styleMap({
      left: `${x - width / 2}px`,
      top: `${y - height / 2}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    const content = html`<b>${captionOf(node).title}</b><small>${this.#describe(node)}</small>`;
    if (node.kind !== "object") return html`<div class="node root" style=${place}>${content}</div>`;
    return html`<button class="node ${classMap({ trapped: node.inCycle || node.leaked })}" style=${place} title=${node.label}
      aria-pressed=${node.id === selected} @click=${() => this.emit("lens-select", { object: node.id })}>${content}</button>`;
  }

  #describe(node: OwnershipNode): string {
    const { kind, object, leaked } = node;
    if (kind !== "object") return this.t(nodeKinds[kind]);
    const count = object?.object?.retainCount;
    return [leaked ? this.t("leaked") : (captionOf(node).address ?? object?.object?.className), count && `+${count}`]
      .filter(Boolean)
      .join(" · ");
  }

  #edge({ edge, path, tip, label }: PlacedEdge, why: WhyAlive | undefined): TemplateResult {
    const emphasized = this.isLit(edge.range) || !!why?.edges.some((step) => sameEdge(step, edge));
    const point = this.pointer(edge.range);
    return svg`<g class=${classNames("edge", edge.kind, edge.ownership, edge.inCycle && "cycle", emphasized && "emphasized")}
      @mouseenter=${point} @mouseleave=${point}>
      <path d=${path} /><path class="tip" d="M0 0l-8 -4v8z" transform=${tip} /><text x=${label.x} y=${label.y}>${label.text}</text>
    </g>`;
  }

  #pager({ list, start, total }: Page<OwnershipGraph>): TemplateResult | typeof nothing {
    if (total <= objectsPerDrawing) return nothing;
    const end = Math.min(start + objectsPerDrawing, total);
    const turn = (to: number) => () => this.emit("lens-page", { list, start: to });
    return html`<span class="bar end">
      <button aria-label=${this.t("Earlier objects")} ?disabled=${start === 0} @click=${turn(start - objectsPerDrawing)}>${icon("left")}</button>
      ${this.t("Objects {0}–{1} of {2}", start + 1, end, total)}
      <button aria-label=${this.t("Later objects")} ?disabled=${end === total} @click=${turn(end)}>${icon("right")}</button>
    </span>`;
  }
}
