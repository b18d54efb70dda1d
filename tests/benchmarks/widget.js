// Widgets in an article on another origin, each with its Classes, Associations and Output panels.
import { encodeLink } from "objc-lens";
import { serve } from "../helpers/servers.js";
import { inBrowser, timeKeystroke, timeLoad, timeStep } from "./browser.js";
import { busyProgramOf, scales, scenarioOf } from "./sources.js";

/** They lie on top of each other, so that all are in view and start at once. */
async function serveArticle(siteUrl, scale, count) {
  const link = await encodeLink(scenarioOf(busyProgramOf(scale)));
  const widget = `<objc-lens panels="classes associations output" link="${link}"></objc-lens>`;
  const article = `<!doctype html><html lang="en"><script type="module" src="${siteUrl}widget.js"></script>
    <style>main { display: grid; width: 760px } objc-lens { grid-area: 1 / 1 }</style><main>${widget.repeat(count)}</main>`;
  return serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(article));
}

export const widget = () =>
  inBrowser(async ({ siteUrl, visit }) => {
    const rows = [];
    for (const [scale, count] of [...scales.map((scale) => [scale, 1]), [1, 10], [1, 30]]) {
      const article = await serveArticle(siteUrl, scale, count);
      const lastResult = `objc-lens:nth-child(${count}) lens-classes .card`;
      const load = await timeLoad(() => visit(article.origin), lastResult);
      const page = await visit(article.origin);
      await page.locator(lastResult).first().waitFor();
      await page.getByRole("slider").first().focus();
      const step = await timeStep(page, { rounds: 10 });
      await page.getByRole("button", { name: "Edit" }).first().press("Enter");
      const keystroke = await timeKeystroke(page);
      await page.close();
      article.stop();
      const times = { "load, ms": load.laidOut, "step, ms": step.laidOut, "keystroke, ms": keystroke.laidOut };
      rows.push({ size: `×${scale}`, widgets: count, ...times });
    }
    return rows;
  });
