// Widgets in an article on another origin, each with its Classes, Associations and Output panels.
import { encodeLink } from "objc-lens";
import { serve } from "../helpers/servers.js";
import { inBrowser, settle, timeAction, timeKeystroke, timeLoad, timeStep } from "./browser.js";
import { busyProgramOf, scales, scenarioOf } from "./sources.js";

async function serveArticle(siteUrl, scale, count) {
  const link = await encodeLink(scenarioOf(busyProgramOf(scale)));
  const widget = `<objc-lens panels="classes associations output" link="${link}"></objc-lens>`;
  const article = `<!doctype html><html lang="en"><script type="module" src="${siteUrl}widget.js"></script>
    <style>objc-lens { width: 760px; margin-bottom: 150vh !important }</style>${widget.repeat(count)}`;
  return serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(article));
}

const result = "lens-classes .card";

/** The time from scrolling to each widget after the first, until its result. */
function timeScrolling(page, count) {
  const scrollTo = async (round) => {
    const next = page.locator("objc-lens").nth(round + 1);
    await next.evaluate((widget) => window.stopwatch.restart() && widget.scrollIntoView());
    await next.locator(result).first().waitFor();
  };
  return timeAction(page, scrollTo, { rounds: count - 1 });
}

export const widget = () =>
  inBrowser(async ({ siteUrl, visit }) => {
    const rows = [];
    for (const [scale, count] of [...scales.map((scale) => [scale, 3]), [1, 30]]) {
      const article = await serveArticle(siteUrl, scale, count);
      const load = await timeLoad(() => visit(article.origin), result);
      const page = await visit(article.origin);
      await page.locator(result).first().waitFor();
      await settle(page);
      const next = await timeScrolling(page, count);
      await page.getByRole("slider").first().focus();
      const step = await timeStep(page, { rounds: 10 });
      await page.getByRole("button", { name: "Edit" }).first().press("Enter");
      const keystroke = await timeKeystroke(page);
      await page.close();
      article.stop();
      rows.push({
        size: `×${scale}`,
        widgets: count,
        "first result, ms": load.laidOut,
        "next widget, ms": next.laidOut,
        "step, ms": step.laidOut,
        "keystroke, ms": keystroke.laidOut,
      });
    }
    return rows;
  });
