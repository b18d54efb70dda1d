// Colours code that is only read. The editor has a real tokenizer, which a read-only widget should not have to fetch.
import { css, html, type TemplateResult } from "lit";

const keywords =
  "break|case|char|const|continue|default|do|double|else|enum|extern|float|for|id|if|in|instancetype|int|long|nil|NO|NULL|return|self|short|sizeof|static|struct|super|switch|typedef|union|unsigned|void|while|YES";

const tokens = {
  comment: String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`,
  string: String.raw`@?"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)+'`,
  meta: String.raw`^[ \t]*#[ \t]*\w+`,
  keyword: String.raw`@\w+|\b(?:${keywords})\b`,
  number: String.raw`\b\d[\w.]*`,
  type: String.raw`\b[A-Z]\w*`,
};
const kinds = Object.keys(tokens);
const pattern = new RegExp(
  [...Object.values(tokens), String.raw`\w+|[ \t]+|[^]`].map((token) => `(${token})`).join("|"),
  "gm",
);

export const highlightStyles = css`
  .token-comment { color: var(--muted); }
  .token-string { color: var(--code-string); }
  .token-meta { color: var(--code-meta); }
  .token-keyword { color: var(--code-keyword); }
  .token-number { color: var(--code-number); }
  .token-type { color: var(--code-type); }
`;

export type Fragment = TemplateResult | string;

/** One array of fragments for each line. */
export function highlight(code: string): Fragment[][] {
  let line: Fragment[] = [];
  const lines = [line];
  for (const [text, ...groups] of code.replace(/\r\n?/g, "\n").matchAll(pattern)) {
    const kind = kinds[groups.indexOf(text)];
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) {
        line = [];
        lines.push(line);
      }
      const last = line.at(-1);
      if (kind) line.push(html`<span class="token-${kind}">${piece}</span>`);
      else if (typeof last === "string") line[line.length - 1] = last + piece;
      else line.push(piece);
    }
  }
  return lines;
}
