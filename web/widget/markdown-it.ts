// Turns a code fence marked ```objc lens into a widget.
import { type Attributes, attributeNames, type CodeBlock } from "./attributes.ts";
import { fileMarker, widgetMarkup } from "./markup.ts";

/** Attributes for every widget, such as `{ theme: "light" }`. A fence's own take their place. */
export type ObjcLensOptions = Attributes;

interface FenceToken {
  type: string;
  info: string;
  content: string;
}

/** As much of markdown-it as the plugin uses, so that it fits every version. */
interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: { tokens: FenceToken[] }) => void): void } };
}

const markPattern = /^\s*(?:objc-lens|(?:objc|objective-?c)\s+lens)(?:\s|$)/i;

function attributesIn(words: string): ObjcLensOptions {
  const pairs = [...words.matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g)];
  return Object.fromEntries(
    pairs.map(([, name, ...values]) => {
      if (attributeNames.some((known) => known === name)) return [name, values.join("")];
      throw new Error(`objc-lens: a code fence has the attribute "${name}". It takes: ${attributeNames.join(", ")}`);
    }),
  );
}

function splitFiles(content: string): CodeBlock[] {
  const [unnamed = "", ...pieces] = content.split(fileMarker);
  const named = pieces.flatMap((name, index) => (index % 2 === 0 ? [{ name, text: pieces[index + 1] ?? "" }] : []));
  return unnamed.trim() ? [{ name: undefined, text: unnamed }, ...named] : named;
}

export default function objcLens(markdown: MarkdownIt, defaults: ObjcLensOptions = {}): void {
  markdown.core.ruler.push("objc-lens", ({ tokens }) => {
    for (const token of tokens) {
      if (token.type !== "fence" || !markPattern.test(token.info)) continue;
      const attributes = { ...defaults, ...attributesIn(token.info.replace(markPattern, "")) };
      // v-pre keeps Vue, and so VitePress, from taking the element for a component of its own.
      token.content = `<div v-pre>${widgetMarkup(attributes, splitFiles(token.content))}</div>\n`;
      token.type = "html_block";
    }
  });
}
