import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LensElement } from "../panels/base/element.ts";
import { icon } from "../panels/base/icons.ts";
import { baseStyles } from "../panels/base/theme.ts";
import type { ScenarioFile, View } from "../scenario/schema.ts";
import { lessons } from "./catalog.ts";
import type { Lesson, LessonSettings } from "./lesson.ts";
import { renderWords } from "./words.ts";

/** Leads through a lesson's stops, and ends with something to try. */
@customElement("lens-guide")
export class Guide extends LensElement {
  static override styles = [
    baseStyles,
    css`
      section { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 20px; padding: 9px 14px; border: 1px solid var(--line); border-inline-start: 3px solid var(--accent); border-radius: var(--radius); background: var(--surface); }
      header { flex: 1 1 240px; }
      .text { flex: 3 1 320px; font-size: 14px; }
      .text strong { color: var(--accent); }
      code { padding: 1px 4px; border-radius: 4px; background: var(--hover); overflow-wrap: anywhere; }
      nav { display: flex; align-items: center; gap: 6px; margin-inline-start: auto; font-variant-numeric: tabular-nums; }
    `,
  ];

  @property({ attribute: false }) lesson?: Lesson;
  /** The files as the reader has edited them, so that stops follow their lines. */
  @property({ attribute: false }) files?: ScenarioFile[];
  @state() private index = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("lesson")) this.index = 0;
  }

  #goTo(lesson: Lesson, index: number): void {
    this.index = index;
    const stop = lesson.stops[index];
    if (!stop) return;
    if (Object.keys(stop.settings).length > 0) this.emit("lens-change-settings", stop.settings);
    this.emit("lens-show-view", stop.viewIn({ files: this.files ?? lesson.scenario.files }));
  }

  override render(): TemplateResult | typeof nothing {
    const { lesson, index, locale, t } = this;
    if (!lesson) return nothing;
    const stop = lesson.stops[index];
    const text = stop
      ? renderWords(stop.text, locale)
      : html`<strong>${t("Try this:")}</strong> ${renderWords(lesson.tryThis, locale)}`;
    return html`<section aria-label=${t("Lesson")}>
      <header>
        <h2>${renderWords(lesson.title, locale)}</h2>
        <p class="muted">${renderWords(lesson.question, locale)}</p>
      </header>
      <p class="text" aria-live="polite">${text}</p>
      <nav aria-label=${t("Stops of the lesson")}>
        <button aria-label=${t("Previous stop")} ?disabled=${index === 0} @click=${() => this.#goTo(lesson, index - 1)}>${icon("left")}</button>
        <span class="muted">${index + 1} / ${lesson.stops.length + 1}</span>
        ${this.#renderNext(lesson)}
        <button class="quiet" aria-label=${t("Close the lesson")} @click=${() => this.emit("lens-close-lesson", null)}>${icon("close")}</button>
      </nav>
    </section>`;
  }

  /** One button throughout, so that it keeps the keyboard's focus. */
  #renderNext(lesson: Lesson): TemplateResult {
    const following = lessons[lessons.indexOf(lesson) + 1];
    const [label, advance] =
      this.index < lesson.stops.length
        ? [this.t("Next stop"), () => this.#goTo(lesson, this.index + 1)]
        : following
          ? [this.t("Next lesson"), () => this.emit("lens-open-lesson", following)]
          : [this.t("Finish"), () => this.emit("lens-close-lesson", null)];
    return html`<button class="primary" @click=${advance}>${label}${icon("right")}</button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-guide": Guide;
  }
  interface HTMLElementEventMap {
    "lens-show-view": CustomEvent<View>;
    "lens-change-settings": CustomEvent<LessonSettings>;
    "lens-close-lesson": CustomEvent<null>;
  }
}
