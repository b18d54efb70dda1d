import { html, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { LiveClass } from "../../engine/types.ts";
import type { AnyPanel } from "./members.ts";

const width = 300;
const box = { width: 112, height: 24 };
const pitch = 46;
const top = 20;
const classX = 6;
const metaX = 158;

/** The root is at the top, classes are on the left and metaclasses on the right, as the diagram is usually drawn. */
function arrows(count: number): TemplateResult[] {
  const edge = (kind: "isa" | "super", path: string) => svg`<path class=${kind} d=${path} marker-end="url(#tip)" />`;
  const metaRight = metaX + box.width;
  const rootMiddle = top + box.height / 2;
  return Array.from({ length: count }, (_, level) => {
    const y = top + level * pitch;
    const middle = y + box.height / 2;
    const up = (x: number) => edge("super", `M${x + box.width / 2} ${y}v${box.height - pitch + 1}`);
    const isa = edge("isa", `M${classX + box.width} ${middle}H${metaX - 1}`);
    if (level > 0) {
      return [isa, up(classX), up(metaX), edge("isa", `M${metaRight} ${middle}h24V${rootMiddle + 6}h-23`)];
    }
    const toRootClass = `M${metaX + box.width / 2} ${y}v-15H${classX + box.width / 2}v14`;
    return [isa, edge("super", toRootClass), edge("isa", `M${metaRight} ${middle - 4}h16v-20h-34v11`)];
  }).flat();
}

export function isaDiagram(panel: AnyPanel, live: LiveClass, metaclass: boolean): TemplateResult {
  const { t } = panel;
  const chain = [
    { name: live.name, address: live.address, metaAddress: live.meta.address },
    ...live.ancestors,
  ].reverse();
  const height = top + (chain.length - 1) * pitch + box.height + 2;
  const node = (name: string, level: number, meta: boolean, address: string) => {
    const place = { left: `${meta ? metaX : classX}px`, top: `${top + level * pitch}px`, width: `${box.width}px` };
    const label = meta ? t("meta {0}", name) : name;
    return html`<button style=${styleMap(place)} title="${label} ${address}" aria-pressed=${name === live.name && meta === metaclass}
      @click=${() => panel.emit("lens-select", { className: name, metaclass: meta })}>${label}</button>`;
  };
  return html`<figure class="isa-diagram" aria-label=${t("isa and superclass")}>
    <div class="drawing">
      <svg width=${width} height=${height} aria-hidden="true">
        <marker id="tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0l6 3-6 3z" /></marker>
        ${arrows(chain.length)}
      </svg>
      ${chain.map(({ name, address, metaAddress }, level) => [node(name, level, false, address), node(name, level, true, metaAddress)])}
    </div>
    <figcaption><span class="key super">superclass</span><span class="key isa">isa</span></figcaption>
  </figure>`;
}
