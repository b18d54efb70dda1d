// A widget as HTML text.
import type { Attributes, CodeBlock } from "./attributes.ts";

/** In a marked code fence, this line starts a file. */
export const fileMarker = /^\/\/ file: *(\S.*?) *(?:\n|$)/m;

/** Also escapes what Markdown and template engines would act on: blank lines, and the likes of {{ and {%. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r]|\{(?=[{%#])|\n(?=[ \t\r]*\n)/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function attributeText(attributes: Attributes, escapeValue: (value: string) => string): string {
  const format = (name: string, value: string) => (value === "" ? ` ${name}` : ` ${name}="${escapeValue(value)}"`);
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : format(name, value)))
    .join("");
}

function blockMarkup({ name, text }: CodeBlock): string {
  const file = name === undefined ? "" : ` data-file="${escapeHtml(name)}"`;
  // The widget drops one line break at the start of a block, as HTML does for <pre>.
  return `<pre><code class="language-objc"${file}>${escapeHtml(text.replace(/^\n/, "\n\n"))}</code></pre>\n`;
}

export function widgetMarkup(attributes: Attributes, blocks: readonly CodeBlock[]): string {
  return `<objc-lens${attributeText(attributes, escapeHtml)}>\n${blocks.map(blockMarkup).join("")}</objc-lens>`;
}
