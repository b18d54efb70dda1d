import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../panels/base/icons.ts";
import { Panel } from "../panels/base/panel.ts";
import { tabStrip } from "../panels/base/tabs.ts";
import { type PanelName, panels } from "../panels/registry.ts";
import type { Playground } from "./playground.ts";
import { problemBadge, problemsOf } from "./problems.ts";
import { type DockName, docks } from "./workbench.ts";

/** A group of panels, of which one is open. */
export function dock(page: Playground, name: DockName): TemplateResult {
  const { t, bench } = page;
  const { session } = bench;
  const open = bench.openPanel(name);
  const title = t(panels[open].title);
  const tabs = docks[name].map((panel: PanelName) => ({
    name: panel,
    label: html`${t(panels[panel].title)}${panel === "problems" ? problemBadge(problemsOf(session.result)) : nothing}`,
  }));
  const enlarged = page.enlarged === name;
  const resizeLabel = enlarged ? t("Restore the layout") : t("Enlarge {0}", title);
  const resize = () => {
    page.enlarged = enlarged ? null : name;
  };
  const exportPanel = () =>
    page.withDialog("lens-export-dialog", (dialog) => {
      const panel = page.renderRoot.querySelector(`.${name} > .body > *`);
      if (panel instanceof Panel) return dialog.show(open, panel, bench.scenario);
    });
  return html`<section class="pane ${name} ${enlarged ? "enlarged" : ""}" aria-label=${title}>
    <div class="strip">
      ${tabStrip({ label: t("Panels"), tabs, selected: open, select: (panel) => bench.showView({ panels: [panel] }) })}
      <button class="quiet" aria-label=${t("Export {0}", title)} title=${t("Export as an image or a table")} @click=${exportPanel}>${icon("download")}</button>
      <button class="quiet resize" aria-label=${resizeLabel} title=${resizeLabel} @click=${resize}>${icon(enlarged ? "collapse" : "expand")}</button>
    </div>
    ${keyed(open, html`<div class="body" role="tabpanel" tabindex="0" aria-label=${title}>${session.render(open)}</div>`)}
  </section>`;
}
