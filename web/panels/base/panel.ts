import { consume, createContext } from "@lit/context";
import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { Line, Message, Origin, SourceRange, Tracked, Value } from "../../engine/types.ts";
import { phrase } from "../../locales/locale.ts";
import { LensElement } from "./element.ts";
import "./events.ts";
import { icon } from "./icons.ts";
import rowStyles from "./panel.css?inline";
import { baseStyles } from "./theme.ts";

export const pointedLineContext = createContext<Line | null>("objc-lens-pointed-line");

export const panelStyles = [baseStyles, unsafeCSS(rowStyles)];

const originNames = {
  class: phrase("class"),
  extension: phrase("extension"),
  category: phrase("category"),
  protocol: phrase("protocol"),
  runtime: phrase("added at run time"),
};

export interface RowOptions {
  /** Tells the row from the panel's others, so that it stays open from step to step. */
  key: string;
  range?: SourceRange | null | undefined;
  tracked?: Partial<Tracked>;
  className?: string;
  details?: () => unknown;
}

/** For classes that are themselves data, which `classMap` cannot be mixed with. */
export const classNames = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

export const placeName = ({ file, line }: Line): string => `${file}:${line}`;

const covers = ({ file, line, endLine }: SourceRange, place: Line | null | undefined): boolean =>
  place?.file === file && line <= place.line && place.line <= endLine;

/** A panel takes plain data, and has the rows, tags and values that all panels draw alike. */
export abstract class Panel<Data> extends LensElement {
  static override styles: CSSResultGroup = panelStyles;

  @property({ attribute: false }) data?: Data;

  @consume({ context: pointedLineContext, subscribe: true })
  @state()
  private pointedLine: Line | null = null;

  @state() private openRow: string | null = null;

  /** The source of each row that has been drawn. */
  readonly #drawnRanges = new Set<SourceRange>();

  protected abstract renderData(data: Data): unknown;

  /** The pointer crosses many lines, and few of them light anything in a given panel. */
  protected override shouldUpdate(changes: PropertyValues): boolean {
    if (changes.size !== 1 || !changes.has("pointedLine")) return true;
    const before = changes.get("pointedLine") as Line | null | undefined;
    return [...this.#drawnRanges].some((range) => covers(range, before) !== covers(range, this.pointedLine));
  }

  protected override render(): unknown {
    this.#drawnRanges.clear();
    return this.data === undefined ? nothing : this.renderData(this.data);
  }

  isLit(range: SourceRange | null | undefined): boolean {
    if (!range) return false;
    this.#drawnRanges.add(range);
    return covers(range, this.pointedLine);
  }

  /** Lights a range of source while the pointer or the focus is on the element that has this listener. */
  pointer(range: SourceRange | null | undefined): (event: Event) => void {
    return ({ type }) => this.emit("lens-point-row", (/enter|focus/.test(type) && range) || null);
  }

  /** A line that lights its source, and opens into details and the steps at which it changes. */
  row({ key, range, tracked, className = "", details }: RowOptions, content: unknown): TemplateResult {
    const open = this.openRow === key;
    const point = this.pointer(range);
    const toggle = () => {
      this.openRow = open ? null : key;
    };
    const classes = classNames(
      "row",
      className,
      open && "open",
      tracked?.changed && "changed",
      this.isLit(range) && "lit",
    );
    return html`<div class=${classes} @keydown=${(event: KeyboardEvent) => this.#onRowKey(event, tracked?.id)}>
      <button class="cells" aria-expanded=${open} @click=${toggle}
        @mouseenter=${point} @mouseleave=${point} @focus=${point} @blur=${point}>
        ${content}${tracked?.changed ? html`<span class="visually-hidden">${this.t("changed by this step")}</span>` : nothing}
      </button>
      ${open ? html`<div class="details">${details?.()}${this.#rowActions(range, tracked?.id)}</div>` : nothing}
    </div>`;
  }

  originName({ kind, name }: Origin): string {
    return [this.t(originNames[kind]), name].filter(Boolean).join(" ");
  }

  origin(origin: Origin): TemplateResult {
    return html`<span class="tags">
      ${origin.synthesized ? html`<span class="tag faint">${this.t("synthesized")}</span>` : nothing}
      ${origin.merged ? html`<span class="tag">${this.t("merged")}</span>` : nothing}
      <span class="tag ${origin.kind}">${this.originName(origin)}</span>
    </span>`;
  }

  value({ text, object }: Value): TemplateResult {
    const dangling = object?.kind === "dangling";
    return html`<span class="value mono ${classMap({ dangling, string: text.startsWith('@"') })}">${text}</span>
      ${dangling ? html`<span class="tag danger">${this.t("dangling")}</span>` : nothing}
      ${object?.kind === "tagged" ? html`<span class="tag">${this.t("tagged")}</span>` : nothing}`;
  }

  /** Names and values. Pairs without a value are left out. */
  facts(pairs: [name: string, value: unknown][]): TemplateResult {
    const known = pairs.filter(([, value]) => value !== null && value !== undefined && value !== "");
    return html`<dl class="facts">${known.map(([name, value]) => html`<dt>${name}</dt><dd class="mono">${value}</dd>`)}</dl>`;
  }

  notes(messages: Message[]): TemplateResult[] {
    return messages.map((message) => html`<p class="note">${this.locale.say(message)}</p>`);
  }

  sourceLink(range: SourceRange | null | undefined): TemplateResult | typeof nothing {
    if (!range?.file) return nothing;
    const point = this.pointer(range);
    return html`<button class="link mono" @click=${() => this.emit("lens-reveal", range)}
      @mouseenter=${point} @mouseleave=${point}>${placeName(range)}</button>`;
  }

  /** What a panel of run-time state says when there is none. */
  notRunning(): TemplateResult {
    return html`<p class="empty">${this.t("This panel fills in once the program has run.")}</p>`;
  }

  #rowActions(range: RowOptions["range"], id: string | undefined): TemplateResult {
    const seek = (backward: boolean) => () => id && this.emit("lens-seek-change", { id, backward });
    const changes = html`
      <button title="[" @click=${seek(true)}>${icon("left")}${this.t("Previous change")}</button>
      <button title="]" @click=${seek(false)}>${this.t("Next change")}${icon("right")}</button>`;
    return html`<div class="actions">${id ? changes : nothing}${this.sourceLink(range)}</div>`;
  }

  #onRowKey(event: KeyboardEvent, id: string | undefined): void {
    if (!id || event.metaKey || event.ctrlKey || (event.key !== "[" && event.key !== "]")) return;
    event.stopPropagation();
    this.emit("lens-seek-change", { id, backward: event.key === "[" });
  }
}
