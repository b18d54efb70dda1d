// What <objc-lens> shows once it is in view: the source, the timeline and the playground's panels.
import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { chooseLanguage } from "../locales/locale.ts";
import { LensRoot } from "../panels/base/element.ts";
import { icon } from "../panels/base/icons.ts";
import { tabStrip, tabStyles } from "../panels/base/tabs.ts";
import { baseStyles, themeTokens } from "../panels/base/theme.ts";
import { commandFor, isTyping } from "../panels/commands.ts";
import { isPanelName, type PanelName, panels } from "../panels/registry.ts";
import "../panels/source-panel.ts";
import { describeError } from "../scenario/error.ts";
import { encodeLink } from "../scenario/link.ts";
import type { Attributes, CodeBlock } from "./attributes.ts";
import { Example } from "./example.ts";
import { flag, loadScenario, wordsOf } from "./settings.ts";
import { sharedEngine } from "./shared-engine.ts";
import styles from "./view.css?inline";

const defaultPanels: PanelName[] = ["classes", "associations", "output"];
const linkDelayMs = 200;

/** Theme and language change nothing about the run. */
const runKey = (given: Attributes | undefined) => JSON.stringify({ ...given, theme: null, lang: null });

@customElement("lens-widget")
export class WidgetView extends LensRoot {
  static override styles = [themeTokens, baseStyles, tabStyles, unsafeCSS(styles)];

  @property({ attribute: false }) given: Attributes = {};
  blocks: CodeBlock[] = [];
  /** The playground's address, if it is known. */
  site: string | undefined;

  @state() private example: Example | undefined;
  @state() private loadError: unknown;
  @state() private chosenTab: PanelName | undefined;
  @state() private isEditing = false;
  @state() private link: string | undefined;
  #linkTimer: ReturnType<typeof setTimeout> | undefined;
  #loads = 0;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("lens-text", ({ detail }) => this.example?.type(detail));
    this.addEventListener("lens-edit", ({ detail }) => this.#isReadOnly || this.example?.edit(detail));
    this.addEventListener("lens-reveal", ({ detail }) => this.example?.setView({ file: detail.file }));
    this.addEventListener("lens-app-events", ({ detail }) => {
      this.example?.setView({ at: "end" });
      this.example?.change({ events: detail(this.example.scenario.events) });
    });
  }

  get #isReadOnly(): boolean {
    return flag(this.given.readonly) ?? false;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("given")) {
      const { theme, lang } = this.given;
      this.theme = theme === "light" || theme === "dark" ? theme : "auto";
      void this.useLanguage(chooseLanguage(lang ? [lang] : navigator.languages));
      if (!this.hasUpdated || runKey(this.given) !== runKey(changed.get("given"))) void this.#load();
    }
    if (changed.has("locale")) this.lang = this.locale.language;
    this.example?.session.show(this.#openPanels(this.example));
  }

  protected override updated(): void {
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.#refreshLink(), this.link ? linkDelayMs : 0);
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    try {
      const [scenario, client] = await Promise.all([loadScenario(this.given, this.blocks), sharedEngine()]);
      if (load !== this.#loads) return;
      this.loadError = undefined;
      if (this.example) this.example.reopen(scenario);
      else this.example = new Example(this, client, scenario);
    } catch (error) {
      if (load === this.#loads) this.loadError = error;
    }
  }

  async #refreshLink(): Promise<void> {
    if (!this.example) return;
    const { scenario, session, file } = this.example;
    const view = { ...scenario.view, ...session.selection, file: file?.name, panels: this.#openPanels(this.example) };
    this.link = await encodeLink({ ...scenario, view }).catch(() => undefined);
  }

  async #startEditing(): Promise<void> {
    await import("../panels/editor/code-editor.ts");
    this.isEditing = true;
    await this.updateComplete;
    const editor = this.renderRoot.querySelector("lens-editor");
    await editor?.updateComplete;
    editor?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const command = commandFor(event);
    // The host page cannot see that the focus is in a text field, and would take these keys for its own shortcuts.
    if (command || isTyping(event)) event.stopPropagation();
    if (!command) return;
    event.preventDefault();
    void this.example?.session.command(command);
  }

  /** Problems joins them when there is an error, which would otherwise go unexplained. */
  #offeredPanels({ scenario, session }: Example): PanelName[] {
    const named = scenario.view.panels?.filter(isPanelName) ?? defaultPanels;
    const hasError = session.diagnostics.some(({ severity }) => severity === "error");
    return [...new Set(hasError ? (["problems", ...named] as const) : named)];
  }

  #openPanels(example: Example): PanelName[] {
    const offered = this.#offeredPanels(example);
    if (this.given.panels !== undefined) return offered;
    return this.chosenTab && offered.includes(this.chosenTab) ? [this.chosenTab] : offered.slice(0, 1);
  }

  protected override render(): TemplateResult {
    const { example, loadError, t } = this;
    if (!example || loadError) {
      return html`${this.blocks.map(({ text }) => html`<pre class="unread" tabindex="0">${text}</pre>`)}
        ${loadError ? html`<p class="failure error" role="alert">objc-lens: ${describeError(loadError, t)}</p>` : nothing}`;
    }
    const { session } = example;
    const hidden = wordsOf(this.given.hide);
    return html`<div class="widget">
      ${hidden.includes("source") ? nothing : this.#renderSource(example)}
      ${hidden.includes("timeline") ? nothing : session.render("timeline")}
      ${this.#renderPanels(example)}
      ${session.failure ? html`<p class="failure error" role="alert">${t("The engine stopped: {0}. Your source is safe.", session.failure)}</p>` : nothing}
      ${this.#renderFooter(example)}
    </div>`;
  }

  #renderSource(example: Example): TemplateResult | typeof nothing {
    const { t } = this;
    const { file, scenario, session } = example;
    if (!file) return nothing;
    const tabs = scenario.files.map(({ name }) => ({ name, label: name }));
    const data = { file, current: session.event?.range ?? null, pointed: session.pointedRange };
    const isEditing = this.isEditing && !this.#isReadOnly;
    return html`<div class="source">
      <div class="strip">
        ${tabStrip({ label: t("Files"), tabs, selected: file.name, select: (name) => example.setView({ file: name }) })}
        ${example.isEdited ? html`<button class="quiet" @click=${() => example.undoEdits()}>${icon("undo")}${t("Undo my edits")}</button>` : nothing}
        ${isEditing || this.#isReadOnly ? nothing : html`<button class="quiet" @click=${this.#startEditing}>${icon("edit")}${t("Edit")}</button>`}
      </div>
      ${
        isEditing
          ? html`<lens-editor .data=${{ ...data, diagnostics: session.diagnostics }}></lens-editor>`
          : html`<lens-source .data=${data}></lens-source>`
      }
    </div>`;
  }

  #renderPanels(example: Example): TemplateResult | typeof nothing {
    const { t } = this;
    const open = this.#openPanels(example);
    if (open.length === 0) return nothing;
    const tabs = this.#offeredPanels(example).map((name) => ({ name, label: t(panels[name].title) }));
    const select = (name: PanelName) => {
      this.chosenTab = name;
    };
    const renderPanel = (name: PanelName) => html`<section>
      <div class="strip">
        ${this.given.panels === undefined ? tabStrip({ label: t("Panels"), tabs, selected: name, select }) : html`<b>${t(panels[name].title)}</b>`}
      </div>
      ${keyed(name, html`<div class="content" tabindex="0" role="group" aria-label=${t(panels[name].title)}>${example.session.render(name)}</div>`)}
    </section>`;
    return html`<div class="panels">${open.map(renderPanel)}</div>`;
  }

  #renderFooter({ scenario }: Example): TemplateResult {
    const { t, link } = this;
    const site = this.given.playground ?? this.site;
    const merging = scenario.mergeCategories ? t("Categories merged by the linker") : t("Categories not merged");
    const open = html`<a href=${`${site}${link}`} target="_blank" rel="noopener">${t("Open in playground")}</a>`;
    return html`<footer>
      <span class="muted">objc-lens · objc4-${scenario.runtime} · ${scenario.arch} · ${merging}</span>
      ${link && site !== undefined && isWebAddress(site) ? open : nothing}
    </footer>`;
  }
}

/** A host may let its users write attributes, and a `javascript:` address would run as that host. */
const isWebAddress = (address: string) =>
  URL.canParse(address, document.baseURI) && /^https?:$/.test(new URL(address, document.baseURI).protocol);

declare global {
  interface HTMLElementTagNameMap {
    "lens-widget": WidgetView;
  }
}
