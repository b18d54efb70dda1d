import markdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../web/scenario/schema.ts";
import { fenced, markdownLink, markdownTable } from "../../../web/share/markdown.ts";
import { fenceSnippet, iframeSnippet, scriptSnippet } from "../../../web/share/snippets.ts";
import objcLens from "../../../web/widget/markdown-it.ts";

const markup = '"></code></pre><img src=x onerror=alert(1)> `|` **a** [b](c) {{ d }} {% e %}\n\n````\n<b>';

const render = (text, options) => markdownIt({ html: true, linkify: true }).use(objcLens, options).render(text);
const tagsIn = (html) => [...new Set([...html.matchAll(/<([a-z][\w-]*)/g)].map(([, name]) => name))].sort();

const embeddingOf = (scenario) => ({
  scenario: parseScenario(scenario),
  link: "#v1=abc",
  site: "https://example.com/lens/",
  appearance: { panels: "classes", readonly: "" },
});

describe("the markdown-it plugin", () => {
  test("turns a marked fence into a widget with its files and attributes", () => {
    const text = '```objc lens at="main.m:1" readonly\n// file: A.h\nint a;\n// file: main.m\nint b;\n```';
    expect(render(text, { theme: "dark" })).toBe(`<div v-pre><objc-lens theme="dark" at="main.m:1" readonly>
<pre><code class="language-objc" data-file="A.h">int a;\n</code></pre>
<pre><code class="language-objc" data-file="main.m">int b;\n</code></pre>
</objc-lens></div>\n`);
  });

  test.each(["objc", "objc lenses", "js lens"])("leaves a fence marked %s alone", (info) => {
    expect(tagsIn(render(fenced("int a;\n", info)))).toEqual(["code", "pre"]);
  });

  test("refuses an attribute that the widget does not have", () => {
    expect(() => render(fenced("", "objc lens onclick=x"))).toThrow('"onclick"');
  });
});

describe("markup stays text", () => {
  const scenarios = [
    { files: [{ name: "main.m", text: markup }] },
    { files: [{ name: markup, text: "" }], view: { file: markup, className: markup } },
  ];

  test.each(scenarios)("in embed snippets (%#)", (scenario) => {
    const embedding = embeddingOf(scenario);
    expect(tagsIn(render(scriptSnippet(embedding)))).toEqual(["code", "div", "objc-lens", "pre", "script"]);
    expect(tagsIn(render(fenceSnippet(embedding)))).toEqual(["code", "div", "objc-lens", "pre"]);
    expect(tagsIn(render(iframeSnippet(embedding)))).toEqual(["iframe"]);
    expect(scriptSnippet(embedding) + render(fenceSnippet(embedding))).not.toMatch(/\{[{%]/);
  });

  test("in a Markdown table and its link", () => {
    const html = render(markdownTable({ title: markup, columns: ["a", "b"], rows: [[markup, "_name"]] }));
    expect(tagsIn(html)).toEqual(["code", "p", "strong", "table", "tbody", "td", "th", "thead", "tr"]);
    expect(html).toContain("<td><code>_name</code></td>");
    expect(html).toContain("&lt;img src=x onerror=alert(1)&gt; `|` **a** [b](c)");
    expect(tagsIn(render(markdownLink(markup, `https://example.com/${markup}`)))).toEqual(["a", "p"]);
  });
});

test("a snippet spells out the settings, and uses the link for what attributes cannot say", () => {
  const files = [{ name: "main.m", text: "int a;" }];
  const view = { at: { file: "main.m", line: 1, hit: 2, phase: 3 } };
  expect(fenceSnippet(embeddingOf({ files, view }))).toBe(
    '```objc lens panels="classes" readonly runtime="951.1" arch="arm64" arc="true" merge-categories="true"' +
      ' at="main.m:1#2+3"\n// file: main.m\nint a;\n```\n',
  );
  expect(scriptSnippet(embeddingOf({ files, defines: { A: "1" } }))).toContain(' link="#v1=abc"');
});
