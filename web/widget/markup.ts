// A widget as HTML text.
import type { Attributes, CodeBlock } from "./attributes.ts";

/** In a marked code fence, this line starts a file. */
export const fileMarker = /^\/\/ file: *(\S.*?) *(?:\n|$)/m;

const entityNames: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt" };

/** Also escapes what Markdown and template engines would act on: blank lines, and the likes of {{ and {%. */
function escapeText(text: string): string {
  const entity = (character: string) => `&${entityNames[character] ?? `#${character.charCodeAt(0)}`};`;
  return text.replace(/[&<>\r]|\{(?=[{%#])|\n(?=[ \t\r]*\n)/g, entity);
}

export const escapeAttribute = (value: string): string => escapeText(value).replaceAll('"', "&quot;");

export function attributeText(attributes: Attributes, escapeValue: (value: string) => string): string {
  const format = (name: string, value: string) => (value === "" ? ` ${name}` : ` ${name}="${escapeValue(value)}"`);
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : format(name, value)))
    .join("");
}

function blockMarkup({ name, text }: CodeBlock): string {
  const file = name === undefined ? "" : ` data-file="${escapeAttribute(name)}"`;
  // The widget drops one line break at the start of a block, as HTML does for <pre>.
  return `<pre><code class="language-objc"${file}>${escapeText(text.replace(/^\n/, "\n\n"))}</code></pre>\n`;
}

export function widgetMarkup(attributes: Attributes, blocks: readonly CodeBlock[]): string {
  return `<objc-lens${attributeText(attributes, escapeAttribute)}>\n${blocks.map(blockMarkup).join("")}</objc-lens>`;
}
