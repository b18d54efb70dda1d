import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { type PropertyValues, unsafeCSS } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Completion, Diagnostic, Line, SourceRange } from "../../engine/types.ts";
import { phrase } from "../../locales/locale.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";
import { LensElement } from "../base/element.ts";
import { baseStyles } from "../base/theme.ts";
import type { SourceData } from "../source-panel.ts";
import { commonEnds } from "../text-edits.ts";
import styles from "./code-editor.css?inline";
import { inlineMessages, offsetIn, showDiagnostics } from "./diagnostics.ts";
import { objectiveCSupport } from "./language.ts";
import { breakpointGutter, breakpointLines, currentLines, pointedLines, skippedLines } from "./marks.ts";
import { editorScrolling, scrollEditorTo } from "./scrolling.ts";
import { editorTheme } from "./theme.ts";

export interface EditorData extends SourceData {
  /** These three may cover other files too. */
  diagnostics: Diagnostic[];
  breakpoints?: Line[] | undefined;
  skipped?: SourceRange[] | undefined;
}

declare global {
  interface HTMLElementEventMap {
    "lens-text": CustomEvent<ScenarioFile>;
    "lens-toggle-breakpoint": CustomEvent<Line>;
  }
  interface HTMLElementTagNameMap {
    "lens-editor": CodeEditor;
  }
}

const fromOutside = Annotation.define<true>();
const localized = new Compartment();

const codeMirrorPhrases = [
  phrase("Find"),
  phrase("Replace"),
  phrase("next"),
  phrase("previous"),
  phrase("all"),
  phrase("match case"),
  phrase("regexp"),
  phrase("by word"),
  phrase("replace"),
  phrase("replace all"),
  phrase("close"),
  phrase("Completions"),
];

/** CodeMirror keeps one kind of line break, and the engine's columns do not count a BOM. */
const editable = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** What changed elsewhere (a form, a fix, undo) as one small edit, which leaves the cursor after it. */
function editTo({ doc }: EditorState, text: string): TransactionSpec | null {
  const [before, after] = [doc.toString(), editable(text)];
  if (before === after) return null;
  const { head, tail } = commonEnds(before, after);
  return {
    changes: { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) },
    selection: { anchor: after.length - tail },
    annotations: fromOutside.of(true),
  };
}

@customElement("lens-editor")
export class CodeEditor extends LensElement {
  static override styles = [baseStyles, unsafeCSS(styles)];

  @property({ attribute: false }) data?: EditorData;
  @property({ attribute: false }) readNames?: () => Promise<Completion[]>;
  /** Set by a page that has one undo history for all files, and handles the keys itself. */
  @property({ type: Boolean }) sharedHistory = false;

  #view: EditorView | undefined;
  #file: ScenarioFile | undefined;
  #pointedLine: number | null = null;
  /** Cursor and scroll position of the files that are not on show. */
  readonly #parked = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate("data", undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view?.destroy();
    this.#view = this.#file = undefined;
  }

  override focus(): void {
    this.#view?.focus();
  }

  reveal({ line, column }: Pick<SourceRange, "line" | "column">): void {
    if (!this.#view) return;
    const anchor = offsetIn(this.#view.state.doc, line, column);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  /** Each change to the view can cost a layout, so all but the text's are made at once. */
  protected override updated(changes: PropertyValues<this>): void {
    const { data } = this;
    if (!data || !this.isConnected) return;
    this.#view ??= new EditorView({ parent: this.renderRoot, root: this.renderRoot as ShadowRoot });
    const view = this.#view;
    if (this.#file?.name !== data.file.name) {
      this.#switchFile(view, data);
      return;
    }
    if (data.file.text !== this.#file.text) {
      this.#file = data.file;
      const edit = editTo(view.state, data.file.text);
      if (edit) view.dispatch({ ...edit, scrollIntoView: true });
    }
    const previous = changes.has("locale") ? undefined : (changes.get("data") ?? data);
    // A new result must not pull the view away from where the user is typing.
    const isTyping = previous?.diagnostics !== data.diagnostics;
    const pointed = data.pointed !== previous?.pointed ? data.pointed : null;
    const current = data.current !== previous?.current && !isTyping ? data.current : null;
    const scroll = this.#scrollTo(view.state, [pointed, current]);
    const specs = [...this.#marks(view.state, data, previous), ...(scroll ? [{ effects: scroll }] : [])];
    if (specs.length > 0) view.dispatch(...specs);
  }

  #switchFile(view: EditorView, data: EditorData): void {
    const { file, pointed, current } = data;
    if (this.#file) this.#parked.set(this.#file.name, { state: view.state, scroll: view.scrollSnapshot() });
    this.#file = file;
    const parked = this.#parked.get(file.name);
    const left = parked?.state ?? EditorState.create({ doc: editable(file.text), extensions: this.#extensions() });
    const edit = editTo(left, file.text);
    const state = edit ? left.update(edit).state : left;
    view.setState(state.update(...this.#marks(state, data, undefined)).state);
    const restored = edit ? undefined : parked?.scroll;
    const effects = this.#scrollTo(state, [pointed, current]) ?? restored ?? scrollEditorTo(state.selection.main.head);
    view.dispatch({ effects });
  }

  /** Marks whose data is unchanged are left alone: the editor has moved them along with the text. */
  #marks(state: EditorState, data: EditorData, previous: EditorData | undefined): TransactionSpec[] {
    const { doc } = state;
    const here = <Place extends Line>(places: (Place | null)[] = []) =>
      places.filter((place): place is Place => place?.file === data.file.name);
    const linesOf = (ranges: (SourceRange | null)[] = []) =>
      here(ranges).flatMap(({ line, endLine }) =>
        Array.from({ length: endLine - line + 1 }, (_, index) => line + index),
      );
    const changed = (key: keyof EditorData) => !previous || data[key] !== previous[key];
    const effects = [
      changed("current") && currentLines.set(doc, linesOf([data.current])),
      changed("pointed") && pointedLines.set(doc, linesOf([data.pointed])),
      changed("skipped") && skippedLines.set(doc, linesOf(data.skipped)),
      changed("breakpoints") &&
        breakpointLines.set(
          doc,
          here(data.breakpoints).map(({ line }) => line),
        ),
      !previous && localized.reconfigure(this.#localized(data.file.name)),
    ].filter((effect) => effect !== false);
    const applyFix = ({ edits }: Diagnostic["fixes"][number]) => this.emit("lens-edit", edits);
    const diagnostics = changed("diagnostics")
      ? showDiagnostics(state, here(data.diagnostics), this.locale, applyFix)
      : [];
    return effects.length > 0 ? [{ effects }, ...diagnostics] : diagnostics;
  }

  /** To the first of the ranges that is in the open file. */
  #scrollTo({ doc }: EditorState, ranges: (SourceRange | null)[]): StateEffect<unknown> | undefined {
    const range = ranges.find((candidate) => candidate?.file === this.#file?.name);
    return range ? scrollEditorTo(offsetIn(doc, range.line, 1)) : undefined;
  }

  #localized(fileName: string): Extension {
    return [
      EditorView.contentAttributes.of({ "aria-label": this.t("Source of {0}", fileName), tabindex: "0" }),
      EditorState.phrases.of(Object.fromEntries(codeMirrorPhrases.map((text) => [text, this.t(text)]))),
    ];
  }

  #extensions(): Extension {
    const toggleBreakpoint = (line: number) =>
      this.emit("lens-toggle-breakpoint", { file: this.#file?.name ?? "", line });
    const toggleAtCursor = ({ state }: EditorView) => {
      toggleBreakpoint(state.doc.lineAt(state.selection.main.head).number);
      return true;
    };
    return [
      editorTheme,
      localized.of([]),
      breakpointGutter(toggleBreakpoint),
      [currentLines, pointedLines, skippedLines].map(({ extension }) => extension),
      inlineMessages,
      editorScrolling,
      objectiveCSupport(() => this.readNames?.()),
      [EditorView.lineWrapping, highlightSpecialChars(), indentOnInput(), bracketMatching(), closeBrackets()],
      this.sharedHistory ? [] : [history(), keymap.of(historyKeymap)],
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "F9", run: toggleAtCursor },
        { key: "Mod-\\", run: toggleAtCursor },
      ]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, indentWithTab]),
      this.#reporting(),
    ];
  }

  #reporting(): Extension {
    const pointAt = (state: EditorState, offset: number | null) => {
      const line = offset === null ? null : state.doc.lineAt(offset).number;
      if (line === this.#pointedLine) return;
      this.#pointedLine = line;
      this.emit("lens-point-line", line === null || !this.#file ? null : { file: this.#file.name, line });
    };
    return [
      EditorView.updateListener.of(({ state, view, docChanged, selectionSet, focusChanged, transactions }) => {
        if (selectionSet || focusChanged) pointAt(state, view.hasFocus ? state.selection.main.head : null);
        if (!docChanged || !this.#file || transactions.every((transaction) => transaction.annotation(fromOutside)))
          return;
        this.#file = { name: this.#file.name, text: state.doc.toString() };
        this.emit("lens-text", this.#file);
      }),
      EditorView.domEventObservers({
        mousemove: (event, view) => pointAt(view.state, view.posAtCoords(event)),
        mouseleave: (_event, view) => pointAt(view.state, null),
      }),
    ];
  }
}
