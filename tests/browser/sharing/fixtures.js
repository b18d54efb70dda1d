import { rmSync } from "node:fs";
import { test as base } from "@playwright/test";
import { temporaryFolder } from "../../helpers/folders.js";
import { serve, serveFolder, siteFolder } from "../../helpers/servers.js";

export const tinyProgram = (word) => ({ files: [{ name: "main.m", text: `NSLog(@"%@ %d", @"${word}", 6 * 7);\n` }] });

export const test = base.extend({
  /** Runs each function that it is given when the test ends. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async afterwards({}, use) {
    const actions = [];
    await use((action) => actions.push(action));
    for (const action of actions.reverse()) action();
  },

  /** The built site, under a sub-path of an origin of its own. */
  async site({ afterwards }, use) {
    const site = await serveFolder(siteFolder, "/tools/lens/");
    afterwards(site.stop);
    await use(site);
  },

  async newFolder({ afterwards }, use) {
    await use((files) => {
      const folder = temporaryFolder(files);
      afterwards(() => rmSync(folder, { recursive: true }));
      return folder;
    });
  },

  /** Opens a page from a second origin, with the widget's script and a strict policy. */
  async openArticle({ page, site, afterwards }, use) {
    await use(async (body, { workers = true, files = {} } = {}) => {
      const policy = [
        "default-src 'self'",
        `script-src ${site.origin} 'wasm-unsafe-eval'`,
        `connect-src 'self' ${site.origin}`,
        `worker-src ${workers ? `blob: ${site.origin}` : "'none'"}`,
      ];
      const content = {
        "": `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>
          <link rel="stylesheet" href="style.css"><script type="module" src="${site.url}widget.js"></script>
          <main><h1>An article</h1>${body}</main>`,
        "style.css": "",
        ...files,
      };
      const host = await serve(({ url }, response) => {
        const text = content[url.slice(1)];
        const type = url === "/" ? "text/html" : url.endsWith(".css") ? "text/css" : "text/plain";
        const headers = {
          "Content-Type": type,
          "Content-Security-Policy": [...policy, `frame-src ${site.origin}`].join(";"),
        };
        response.writeHead(text === undefined ? 404 : 200, headers).end(text);
      });
      afterwards(host.stop);
      await page.goto(host.origin);
    });
  },
});
