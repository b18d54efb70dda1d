import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { ScenarioError } from "../scenario/error.ts";
import { encodeLink, longestOpenableLink } from "../scenario/link.ts";
import { type CompleteScenario, parseScenario, type Scenario } from "../scenario/schema.ts";
import "./copy-field.ts";
import { LensDialog } from "./dialog.ts";

/** A dialog that hands out a scenario's link in some form. */
export abstract class LinkDialog extends LensDialog {
  @state() protected scenario: CompleteScenario = parseScenario({ files: [] });
  /** Null when the scenario is past the limit of what a link may hold. */
  @state() protected link: string | null = null;

  protected readonly site = new URL("./", location.href).href;

  protected async openWith(scenario: Scenario): Promise<void> {
    this.scenario = parseScenario(scenario);
    this.link = await encodeLink(scenario).catch((error: unknown) => {
      if (error instanceof ScenarioError) return null;
      throw error;
    });
    await this.open();
  }

  /** Null when a browser could not open it. */
  protected get address(): string | null {
    const address = this.link === null ? null : this.site + this.link;
    return address !== null && address.length <= longestOpenableLink ? address : null;
  }

  protected renderTooLong(): TemplateResult {
    const advice = this.t("This scenario is too large for a link that browsers can open. Share its file instead.");
    return html`<p class="error" role="alert">${advice}</p>`;
  }

  protected renderLocalNote(): TemplateResult | typeof nothing {
    if (!["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) return nothing;
    return html`<p class="muted">
      ${this.t("This playground runs on your own computer. For other people, replace {0} with the address of a copy that they can reach.", this.site)}
    </p>`;
  }
}
