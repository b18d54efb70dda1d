// Diagnostics, findings and outcomes, laid out as a compiler does.
import type { Diagnostic, Finding, Message, RunSummary, SourceRange } from "../engine/types.ts";
import type { Locale } from "../locales/locale.ts";
import type { Input } from "./inputs.ts";
import { type Paint, type Style, widthOf } from "./terminal.ts";

type Label = Diagnostic["severity"] | "fix";

const labelStyles: Record<Label, Style> = { error: "red", warning: "yellow", note: "cyan", fix: "green" };

/** Of a long line, this many characters are shown on each side of the caret. */
const excerptReach = 100;

export class Report {
  readonly #lines: string[] = [];
  readonly #sources: Map<string, string[]>;
  #lastExcerpt = "";

  constructor(
    private readonly input: Input,
    private readonly locale: Locale,
    private readonly paint: Paint,
  ) {
    this.#sources = new Map(input.scenario.files.map(({ name, text }) => [name, text.split(/\r\n?|\n/)]));
  }

  get text(): string {
    return this.#lines.map((line) => `${line}\n`).join("");
  }

  addDiagnostics(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      this.#add(diagnostic.severity, diagnostic, diagnostic, diagnostic.flag);
      for (const note of diagnostic.notes) this.#add("note", note, note.range);
      for (const fix of diagnostic.fixes) this.#add("fix", fix, null);
    }
  }

  addRun({ diagnostics, outcome, findings }: RunSummary): void {
    this.addDiagnostics(diagnostics);
    if (outcome.kind === "exited") {
      if (outcome.exitCode !== 0) this.#add("note", outcome, null);
    } else if (![...diagnostics, ...findings].some(({ message }) => message === outcome.message)) {
      this.#add("error", outcome, outcome.range, outcome.kind);
    }
    for (const finding of findings) this.#addFinding(finding);
  }

  #addFinding(finding: Finding): void {
    this.#add(finding.severity, finding, finding.range, finding.code);
    for (const note of finding.notes) this.#add("note", note, note.range);
  }

  #add(label: Label, message: Message, range: SourceRange | null, tag: string | null = null): void {
    const { paint } = this;
    const words = [paint(`${label}:`, "bold", labelStyles[label]), paint(this.locale.say(message))];
    if (tag) words.push(paint(`[${tag}]`, "dim"));
    if (range?.file) words.unshift(paint(`${this.input.pathOf(range.file)}:${range.line}:${range.column}:`, "bold"));
    this.#lines.push(words.join(" "));
    const excerpt = range ? this.#excerpt(range) : [];
    if (excerpt.join() !== this.#lastExcerpt) this.#lines.push(...excerpt);
    this.#lastExcerpt = excerpt.join();
  }

  #excerpt({ file, line, column, endLine, endColumn }: SourceRange): string[] {
    const text = this.#sources.get(file)?.[line - 1];
    if (text === undefined) return [];
    const { paint } = this;
    const [start, caret] = [Math.max(0, column - 1 - excerptReach), column - 1];
    const end = caret + excerptReach;
    const marked = text.slice(caret, endLine === line ? Math.min(end, endColumn - 1) : end);
    const underline = "^".padEnd(widthOf(marked), "~");
    const gutter = (label: string) => paint(`${label.padStart(5)} | `, "dim");
    return [
      gutter(String(line)) + paint(text.slice(start, end)),
      gutter("") + " ".repeat(widthOf(text.slice(start, caret))) + paint(underline, "green"),
    ];
  }
}
