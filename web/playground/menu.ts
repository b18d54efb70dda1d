import { html, type TemplateResult } from "lit";

export interface MenuItem {
  label: string;
  run(): unknown;
}

const margin = 8;

/** A button with a native popover, which closes on Escape or on a click elsewhere. */
export function menu(id: string, label: unknown, items: MenuItem[]): TemplateResult {
  const place = ({ target, newState }: ToggleEvent) => {
    const popover = target as HTMLElement;
    const anchor = popover.previousElementSibling?.getBoundingClientRect();
    if (newState !== "open" || !anchor) return;
    const width = Number.parseFloat(getComputedStyle(popover).width);
    popover.style.top = `${anchor.bottom + 4}px`;
    popover.style.left = `${Math.max(margin, Math.min(anchor.left, innerWidth - width - margin))}px`;
  };
  const choose = (event: Event, { run }: MenuItem) => {
    (event.currentTarget as HTMLElement).parentElement?.hidePopover();
    run();
  };
  return html`<button popovertarget=${id}>${label}</button>
    <div id=${id} class="menu" popover @beforetoggle=${place}>
      ${items.map((item) => html`<button class="quiet" @click=${(event: Event) => choose(event, item)}>${item.label}</button>`)}
    </div>`;
}
