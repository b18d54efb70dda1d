// What the Embed dialog offers to copy. `site` is the address of the playground, and ends with a slash.
import type { CompleteScenario, ViewPosition } from "../scenario/schema.ts";
import type { Attributes } from "../widget/attributes.ts";
import { attributeText, escapeAttribute, fileMarker, widgetMarkup } from "../widget/markup.ts";
import { fenced } from "./markdown.ts";

export interface Embedding {
  scenario: CompleteScenario;
  link: string;
  site: string;
  /** Panels, theme and the like. */
  appearance: Attributes;
}

function formatPosition(at: ViewPosition | undefined): string | undefined {
  if (typeof at !== "object") return at;
  return `${at.file}:${at.line}${at.hit > 1 ? `#${at.hit}` : ""}${at.phase ? `+${at.phase}` : ""}`;
}

/** Whether code and attributes can say it all. They read better than a link, and can be edited in place. */
function fitsAttributes({ files, defines, events, view }: CompleteScenario): boolean {
  const named = [view.file, typeof view.at === "object" ? view.at.file : undefined];
  const words = [...files.map(({ name }) => name), view.className ?? "NSObject"];
  return (
    Object.keys(defines).length + events.length === 0 &&
    named.every((file) => file === undefined || files.some(({ name }) => name === file)) &&
    words.every((word) => /^[\p{L}\p{N}_+./()-]+( [\p{L}\p{N}_+./()-]+)*$/u.test(word)) &&
    files.every(({ text }) => !fileMarker.test(text))
  );
}

function attributesOf({ scenario, link, appearance }: Embedding): Attributes {
  if (!fitsAttributes(scenario)) return { ...appearance, link };
  const { runtime, arch, arc, mergeCategories, view } = scenario;
  return {
    ...appearance,
    runtime,
    arch,
    arc: String(arc),
    "merge-categories": String(mergeCategories),
    file: view.file,
    "class-name": view.className,
    metaclass: view.metaclass ? "" : undefined,
    at: formatPosition(view.at),
  };
}

export function scriptSnippet(embedding: Embedding): string {
  const script = `<script type="module" src="${escapeAttribute(embedding.site)}widget.js"></script>`;
  // Markdown passes a <div> through whole, wherever its lines break.
  return `${script}\n<div>${widgetMarkup(attributesOf(embedding), embedding.scenario.files)}</div>\n`;
}

export function iframeAddress({ site, link, appearance }: Embedding): string {
  const given = Object.entries(appearance).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return `${site}embed.html?${new URLSearchParams(given)}${link}`;
}

export function iframeSnippet(embedding: Embedding): string {
  const source = escapeAttribute(iframeAddress(embedding));
  return `<iframe src="${source}" title="objc-lens" loading="lazy" width="100%" height="760" style="border: 0"></iframe>\n`;
}

export function fenceSnippet(embedding: Embedding): string {
  const files = embedding.scenario.files.map(
    ({ name, text }) => `// file: ${name.replace(/\s/g, " ")}\n${text}${text.endsWith("\n") ? "" : "\n"}`,
  );
  return fenced(files.join(""), `objc lens${attributeText(attributesOf(embedding), String)}`);
}
