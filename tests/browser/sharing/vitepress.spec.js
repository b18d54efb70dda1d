import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../../scripts/programs.js";
import { serveFolder, siteFolder } from "../../helpers/servers.js";
import { test } from "./fixtures.js";

const article = `# Article

\`\`\`objc lens panels=output
// file: Answer.h
static const int answers[1][1] = {{ 6 * 7 }};

// file: main.m
#import "Answer.h"

NSLog(@"<b>%d</b>", answers[0][0]);
\`\`\`
`;

const config = (head) => `import objcLens from "objc-lens/markdown-it";
export default { base: "/docs/", head: ${JSON.stringify(head)}, markdown: { config: (md) => md.use(objcLens) } };`;

const setUps = {
  "a script tag": {
    ".vitepress/config.mjs": config([["script", { type: "module", src: "/docs/objc-lens/widget.js" }]]),
  },
  "an import in its theme": {
    ".vitepress/config.mjs": config([]),
    ".vitepress/theme/index.js": 'import "objc-lens/widget";\nexport { default } from "vitepress/theme";',
  },
};

for (const [name, files] of Object.entries(setUps)) {
  test(`a VitePress site with ${name} shows a working widget`, async ({ page, newFolder, afterwards }) => {
    test.slow();
    const folder = newFolder({ ...files, "index.md": "# Home\n\n[Read on](./article)", "article.md": article });
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(root, join(folder, "node_modules/objc-lens"));
    for (const name of ["vitepress", "vue"])
      symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name));
    if (name === "a script tag") cpSync(siteFolder, join(folder, "public/objc-lens"), { recursive: true });
    execFileSync(join(root, "node_modules/.bin/vitepress"), ["build"], { cwd: folder, stdio: "pipe" });
    const site = await serveFolder(join(folder, ".vitepress/dist"), "/docs/");
    afterwards(site.stop);

    await page.goto(site.url);
    await page.getByRole("link", { name: "Read on" }).click();
    await expect(page.locator("lens-output")).toContainText("<b>42</b>");
    await page.reload();
    await expect(page.locator("lens-output")).toContainText("<b>42</b>");
  });
}
