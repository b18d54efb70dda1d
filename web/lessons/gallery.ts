import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { phrase } from "../locales/locale.ts";
import { LensDialog } from "../share/dialog.ts";
import { lessons } from "./catalog.ts";
import { type Lesson, topics } from "./lesson.ts";
import { renderWords } from "./words.ts";

const topicNames: Record<Lesson["topic"], string> = {
  classes: phrase("Extensions and categories"),
  associations: phrase("Associated objects"),
  tables: phrase("The hash tables"),
  loading: phrase("Loading and attaching"),
  lifetime: phrase("Lifetime"),
};

@customElement("lens-gallery")
export class Gallery extends LensDialog {
  static override styles = [
    LensDialog.styles,
    css`
      :host { --dialog-width: 920px; }
      h3 { margin-bottom: 6px; color: var(--muted); }
      ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr)); gap: 8px; }
      li button { display: grid; grid-template-columns: 20px 1fr; gap: 2px 8px; align-content: start; align-items: baseline; width: 100%; height: 100%; padding: 10px 12px; border-color: var(--line); border-radius: var(--radius); text-align: start; white-space: normal; }
      li button:hover { border-color: var(--accent); }
      .number { grid-row: span 2; color: var(--accent); font-weight: 600; font-variant-numeric: tabular-nums; }
      code { overflow-wrap: anywhere; }
    `,
  ];

  show(): Promise<void> {
    return this.open();
  }

  protected heading(): string {
    return this.t("Lessons");
  }

  protected renderBody(): TemplateResult[] {
    return topics.map(
      (topic) => html`<section>
        <h3>${this.t(topicNames[topic])}</h3>
        <ul>${lessons.filter((lesson) => lesson.topic === topic).map((lesson) => this.#renderCard(lesson))}</ul>
      </section>`,
    );
  }

  #renderCard(lesson: Lesson): TemplateResult {
    const choose = () => {
      this.close();
      this.emit("lens-open-lesson", lesson);
    };
    return html`<li>
      <button @click=${choose}>
        <span class="number">${lessons.indexOf(lesson) + 1}</span>
        <strong>${renderWords(lesson.title, this.locale)}</strong>
        <span class="muted">${renderWords(lesson.question, this.locale)}</span>
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-gallery": Gallery;
  }
  interface HTMLElementEventMap {
    "lens-open-lesson": CustomEvent<Lesson>;
  }
}
