import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Explainable, Explanation } from "../../engine/types.ts";
import { LensElement } from "./element.ts";
import { baseStyles } from "./theme.ts";

/** Spells out an encoding, an attribute string, a flag word or a policy. */
@customElement("lens-terms")
export class Terms extends LensElement {
  static override styles = [
    baseStyles,
    css`
      dl { display: grid; grid-template-columns: fit-content(55%) 1fr; gap: 2px 12px; overflow-wrap: anywhere; }
      dd { color: var(--muted); }
    `,
  ];

  @property({ attribute: false }) kind: Explainable = "type";
  @property({ attribute: false }) text = "";
  @state() private terms: Explanation = [];

  protected override updated(changes: Map<PropertyKey, unknown>): void {
    if (!changes.has("kind") && !changes.has("text")) return;
    const answer = async (terms: Promise<Explanation>) => {
      this.terms = await terms;
    };
    this.emit("lens-explain", { kind: this.kind, text: this.text, answer });
  }

  protected override render(): TemplateResult {
    return html`<dl>
      ${this.terms.map(({ text, meaning }) => html`<dt class="mono">${text}</dt><dd>${this.locale.say(meaning)}</dd>`)}
    </dl>`;
  }
}

export const terms = (kind: Explainable, text: string | number): TemplateResult =>
  html`<lens-terms .kind=${kind} .text=${String(text)}></lens-terms>`;
