import { html, type TemplateResult } from "lit";
import type { Playground } from "./playground.ts";

export const initialSplits = { columns: 41, left: 68, right: 60 };

export type SplitName = keyof typeof initialSplits;

const least = 15;
const most = 85;
const keyStep = 3;

/** The bar between two panes. It sets the first one's share of their parent, in per cent. */
export function splitter(page: Playground, name: SplitName): TemplateResult {
  const isVertical = name === "columns";
  const share = page.splits[name];
  const resize = (percent: number) => {
    page.splits = { ...page.splits, [name]: Math.round(Math.min(Math.max(percent, least), most) * 10) / 10 };
  };
  const grab = (event: PointerEvent) => {
    event.preventDefault();
    (event.target as HTMLElement).setPointerCapture(event.pointerId);
  };
  const drag = ({ target, pointerId, clientX, clientY }: PointerEvent) => {
    const bar = target as HTMLElement;
    const area = bar.parentElement?.getBoundingClientRect();
    if (!area || !bar.hasPointerCapture(pointerId)) return;
    resize(100 * (isVertical ? (clientX - area.left) / area.width : (clientY - area.top) / area.height));
  };
  const nudge = ({ key }: KeyboardEvent) => {
    const change = { ArrowLeft: -keyStep, ArrowUp: -keyStep, ArrowRight: keyStep, ArrowDown: keyStep }[key];
    if (change) resize(share + change);
  };
  return html`<div role="separator" tabindex="0" aria-label=${page.t("Resize the panes")}
    aria-orientation=${isVertical ? "vertical" : "horizontal"} aria-valuenow=${share} aria-valuemin=${least} aria-valuemax=${most}
    @pointerdown=${grab} @pointermove=${drag} @keydown=${nudge}></div>`;
}
