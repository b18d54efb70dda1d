import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { SourceRange } from "../engine/types.ts";
import { firstScenario } from "../lessons/first-scenario.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { chooseLanguage, type Language } from "../locales/locale.ts";
import { LensRoot } from "../panels/base/element.ts";
import { highlightStyles } from "../panels/base/highlight.ts";
import { tabStyles } from "../panels/base/tabs.ts";
import { baseStyles, themeTokens } from "../panels/base/theme.ts";
import { commandFor, isTyping } from "../panels/commands.ts";
import { describeError } from "../scenario/error.ts";
import type { CompleteScenario } from "../scenario/schema.ts";
import { type DialogTag, loadDialog } from "./dialogs.ts";
import { dock } from "./dock.ts";
import { openDropped, openPicked, type Picking } from "./files/opening.ts";
import headerStyles from "./header.css?inline";
import { header } from "./header.ts";
import { notices } from "./notices.ts";
import layoutStyles from "./playground.css?inline";
import { readPreferences, savePreferences } from "./preferences.ts";
import { showChanges } from "./scrolling.ts";
import { sourcePane } from "./source-pane.ts";
import { initialSplits, type SplitName, splitter } from "./splitter.ts";
import { type DockName, Workbench } from "./workbench.ts";

declare global {
  interface HTMLElementEventMap {
    "lens-ready": CustomEvent<null>;
  }
}

/** The page. It lasts as long as the document, so it never removes its listeners. */
@customElement("lens-playground")
export class Playground extends LensRoot {
  static override styles = [
    themeTokens,
    baseStyles,
    tabStyles,
    highlightStyles,
    unsafeCSS(headerStyles),
    unsafeCSS(layoutStyles),
  ];

  readonly bench = new Workbench(this);

  @state() enlarged: DockName | null = null;
  @state() splits = initialSplits;
  @state() editorLoaded = false;
  @query(".dialogs") private dialogs!: HTMLElement;

  protected override firstUpdated(): void {
    const { theme = "auto", language = chooseLanguage(navigator.languages) } = readPreferences();
    this.theme = theme;
    void this.reportFailure(this.useLanguage(language));
    this.#listenToPanels();
    this.#listenToWindow();
    void this.#start();
  }

  protected override updated(changes: PropertyValues<this>): void {
    // Setting `lang` restyles the whole page, even to the value that it has.
    if (changes.has("locale")) {
      document.documentElement.lang = this.locale.language;
      document.title = `objc-lens · ${this.t("See inside the Objective-C runtime")}`;
    }
    // The editor is the largest script, so it waits until there is something to look at.
    const { result, failure } = this.bench.session;
    if (result || failure) this.#editor ??= this.reportFailure(this.#loadEditor());
    this.#followStep();
  }

  protected override render(): TemplateResult {
    const { bench, splits } = this;
    const share = (name: SplitName) => styleMap({ "--share": `${splits[name]}%` });
    return html`${header(this)}
      <main>
        ${bench.lesson ? html`<lens-guide .lesson=${bench.lesson} .files=${bench.history.scenario.files}></lens-guide>` : nothing}
        <div class="columns" style=${share("columns")}>
          <div class="column" style=${share("left")}>${sourcePane(this)}${splitter(this, "left")}${dock(this, "debug")}</div>
          ${splitter(this, "columns")}
          <div class="column ${splits.right === initialSplits.right ? "" : "resized"}" style=${share("right")}>${dock(this, "structure")}${splitter(this, "right")}${dock(this, "memory")}</div>
        </div>
        <section class="timeline" aria-label=${this.t("Time travel")}>${bench.session.render("timeline")}</section>
        ${notices(this)}
        <div class="dialogs"></div>
      </main>`;
  }

  chooseLanguage(language: Language): void {
    savePreferences({ language });
    void this.reportFailure(this.useLanguage(language));
  }

  switchTheme(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const opposite = system === "dark" ? "light" : "dark";
    this.theme = this.theme === opposite ? "auto" : opposite;
    savePreferences({ theme: this.theme });
  }

  withDialog<Tag extends DialogTag>(tag: Tag, use: (dialog: HTMLElementTagNameMap[Tag]) => unknown): Promise<void> {
    this.bench.save();
    return this.reportFailure(loadDialog(this.dialogs, tag).then(use));
  }

  pickFiles(picking: Picking): Promise<void> {
    return this.reportFailure(openPicked(this.bench, picking));
  }

  async reportFailure(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.bench.notify({ text: (t) => describeError(error, t), isError: true }));
  }

  #editor: Promise<void> | undefined;
  #shownStep: number | undefined;

  async #loadEditor(): Promise<void> {
    await import("../panels/editor/code-editor.ts");
    this.editorLoaded = true;
    this.emit("lens-ready", null);
  }

  /** A link comes first, then saved work. A link that does not open leaves its reason over the other. */
  async #start(): Promise<void> {
    const { bench } = this;
    const linked = linkedScenario(location.hash);
    const scenario = await linked.catch(() => null);
    const saved = scenario ? undefined : bench.workspace.resume();
    void (saved ? bench.resume(saved) : bench.open(scenario ?? firstScenario));
    await this.reportFailure(linked);
  }

  async #openLesson(lesson: Lesson): Promise<void> {
    await import("../lessons/guide.ts");
    await this.bench.open(lesson.scenario, lesson);
  }

  async #reveal(range: SourceRange): Promise<void> {
    this.enlarged = null;
    this.bench.setView({ file: range.file });
    await this.updateComplete;
    const editor = this.renderRoot.querySelector("lens-editor");
    await editor?.updateComplete;
    editor?.reveal(range);
  }

  #followStep(): void {
    const step = this.bench.session.event?.step;
    // Panels and their lists draw after the page does.
    if (this.#shownStep !== undefined && step !== this.#shownStep)
      requestAnimationFrame(() => showChanges(this.renderRoot));
    this.#shownStep = step;
  }

  #listenToPanels(): void {
    const { bench } = this;
    this.addEventListener("lens-text", ({ detail }) => bench.type(detail));
    this.addEventListener("lens-edit", ({ detail }) => bench.edit(detail));
    this.addEventListener("lens-toggle-breakpoint", ({ detail }) => bench.toggleBreakpoint(detail));
    this.addEventListener("lens-reveal", ({ detail }) => this.#reveal(detail));
    this.addEventListener("lens-app-events", ({ detail }) =>
      bench.change({ events: detail(bench.history.scenario.events) }, { at: "end" }),
    );
    this.addEventListener("lens-open-lesson", ({ detail }) => this.reportFailure(this.#openLesson(detail)));
    this.addEventListener("lens-show-view", ({ detail }) => bench.showView(detail));
    this.addEventListener("lens-change-settings", ({ detail }) => bench.change(detail));
    this.addEventListener("lens-close-lesson", () => {
      bench.lesson = null;
      this.requestUpdate();
    });
    this.addEventListener("lens-open-work", ({ detail }) => {
      bench.save();
      const saved = bench.workspace.reopen(detail);
      if (saved) void bench.resume(saved);
    });
  }

  #listenToWindow(): void {
    const { bench } = this;
    const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    // Capturing, so that the editor does not paste a dropped file's text into the open file.
    const capture = { capture: true };
    addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault(), capture);
    addEventListener(
      "drop",
      (event) => {
        if (!event.dataTransfer || !carriesFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        void this.reportFailure(openDropped(bench, event.dataTransfer));
      },
      capture,
    );
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener(
      "beforeinput",
      (event) => {
        const direction = ({ historyUndo: "undo", historyRedo: "redo" } as const)[event.inputType];
        if (direction && ownsUndo(event)) this.#travel(event, direction);
      },
      capture,
    );
    addEventListener("hashchange", () => {
      void this.reportFailure(linkedScenario(location.hash).then((scenario) => scenario && bench.open(scenario)));
    });
    addEventListener("pagehide", () => bench.save());
    addEventListener("beforeunload", (event) => {
      bench.save();
      if (bench.workspace.hasUnstoredWork) event.preventDefault();
    });
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y") && ownsUndo(event)) {
      this.#travel(event, key === "y" || event.shiftKey ? "redo" : "undo");
    }
    if (event.defaultPrevented || event.composedPath().some((target) => target instanceof HTMLDialogElement)) return;
    if (key === "escape") this.enlarged = null;
    if (key === "?" && !isTyping(event)) void this.withDialog("lens-help-dialog", (dialog) => dialog.show());
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    void this.bench.session.command(command);
  }

  #travel(event: Event, direction: "undo" | "redo"): void {
    event.preventDefault();
    this.bench.travel(direction);
  }
}

/** The link codec is fetched only for an address that may hold a link. */
async function linkedScenario(fragment: string): Promise<CompleteScenario | null> {
  if (!fragment) return null;
  const [{ isLink }, { openLink }] = await Promise.all([import("../scenario/link.ts"), import("../share/offline.ts")]);
  return isLink(fragment) ? openLink(fragment) : null;
}

/** Text fields other than the editor keep the browser's own undo. */
function ownsUndo(event: Event): boolean {
  const [target] = event.composedPath();
  const inDialog = event.composedPath().some((ancestor) => ancestor instanceof HTMLDialogElement);
  return (
    !inDialog && !(target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])"))
  );
}
