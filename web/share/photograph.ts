import { domToBlob } from "modern-screenshot";

/** Browsers make no canvas with a longer side. */
const longestImageSide = 16_384;

const tallestSingleLine = 36;

/** The copy has every width fixed and rounded, which can push a row's last item onto a line that is not there. */
function keepOnOneLine(node: Node): void {
  if (node instanceof HTMLElement && Number.parseFloat(node.style.height) < tallestSingleLine) {
    node.style.flexWrap = "nowrap";
  }
}

function declaredIn(rules: CSSRuleList): string[] {
  return Array.from(rules).flatMap((rule) => [
    ...(rule instanceof CSSStyleRule ? Array.from(rule.style) : []),
    ...("cssRules" in rule ? declaredIn(rule.cssRules as CSSRuleList) : []),
  ]);
}

const declaredFor = (root: Node) =>
  root instanceof ShadowRoot ? root.adoptedStyleSheets.flatMap(({ cssRules }) => declaredIn(cssRules)) : [];

function usedWithin({ shadowRoot, style }: HTMLElement): string[] {
  if (!shadowRoot) return Array.from(style);
  return [...declaredFor(shadowRoot), ...Array.from(shadowRoot.querySelectorAll<HTMLElement>("*")).flatMap(usedWithin)];
}

/** Copying every property of every element would be most of the work, and our styles set a fraction of them. */
function propertiesToCopy(panel: HTMLElement): string[] {
  const used = new Set(["width", "height", ...declaredFor(panel.getRootNode()), ...usedWithin(panel)]);
  return [...used].filter((name) => !name.startsWith("--")).sort();
}

export function photograph(panel: HTMLElement, backgroundColor: string): Promise<Blob> {
  return domToBlob(panel, {
    scale: 2,
    backgroundColor,
    font: false,
    maximumCanvasSize: longestImageSide,
    includeStyleProperties: propertiesToCopy(panel),
    onCloneEachNode: keepOnOneLine,
  });
}
