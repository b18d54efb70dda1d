import { html, type TemplateResult, unsafeCSS } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { nearestScroll } from "./scrolling.ts";
import styles from "./tabs.css?inline";

export const tabStyles = unsafeCSS(styles);

export interface Tab<Name> {
  name: Name;
  label: unknown;
  className?: string;
}

export interface TabStrip<Name> {
  label: string;
  tabs: Tab<Name>[];
  selected: Name | undefined;
  select(name: Name): void;
  /** Lets tabs be dragged onto each other. */
  move?(name: Name, to: number): void;
}

const dragType = "application/x-objc-lens-tab";

function keepInView(tab: Element | undefined): void {
  if (!(tab instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const strip = tab.parentElement;
    if (strip) strip.scrollLeft = nearestScroll(strip.scrollLeft, tab.offsetLeft, tab.offsetWidth, strip.clientWidth);
  });
}

/** One stop for the Tab key, with the arrow keys moving within it. */
export function tabStrip<Name extends string>({ label, tabs, selected, select, move }: TabStrip<Name>): TemplateResult {
  const onKey = (event: KeyboardEvent, index: number) => {
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (to === undefined || !tab) return;
    event.preventDefault();
    select(tab.name);
    [...((event.target as HTMLElement).parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])]
      .at(to)
      ?.focus();
  };
  const onDrop = (event: DragEvent, index: number) => {
    const dragged = tabs.find(({ name }) => name === event.dataTransfer?.getData(dragType));
    if (!dragged) return;
    event.preventDefault();
    move?.(dragged.name, index);
  };
  // Not a <button>, which Firefox will not drag.
  const renderTab = (
    { name, label, className = "" }: Tab<Name>,
    index: number,
  ) => html`<div role="tab" class=${className}
    ${ref(name === selected ? keepInView : undefined)}
    aria-selected=${name === selected} tabindex=${name === selected ? 0 : -1} draggable=${!!move}
    @click=${() => select(name)} @keydown=${(event: KeyboardEvent) => onKey(event, index)}
    @dragstart=${(event: DragEvent) => event.dataTransfer?.setData(dragType, name)}
    @dragover=${(event: DragEvent) => move && event.dataTransfer?.types.includes(dragType) && event.preventDefault()}
    @drop=${(event: DragEvent) => onDrop(event, index)}>${label}</div>`;
  return html`<div role="tablist" aria-label=${label}>${repeat(tabs, ({ name }) => name, renderTab)}</div>`;
}
