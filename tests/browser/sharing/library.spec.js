import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../../scripts/programs.js";
import { serveFolder } from "../../helpers/servers.js";
import { test, tinyProgram } from "./fixtures.js";

test("the package's API runs in a browser with no bundler", async ({ page, site, afterwards }) => {
  const library = await serveFolder(join(root, "dist/library"));
  afterwards(library.stop);
  await page.goto(`${site.url}embed.html`);
  const runThroughLink = async ([url, scenario]) => {
    const { createLens, decodeLink, encodeLink } = await import(url);
    return (await createLens()).run(await decodeLink(await encodeLink(scenario))).output;
  };
  expect(await page.evaluate(runThroughLink, [`${library.url}index.js`, tinyProgram("browser")])).toBe("browser 42\n");
});
