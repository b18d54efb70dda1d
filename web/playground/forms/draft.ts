import { phrase } from "../../locales/locale.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";
import { withText } from "../files/operations.ts";
import { type Block, blocksOf, closingBrace, codeOf, type MainScope, mainScopeOf } from "./outline.ts";

export const foundation = "<Foundation/Foundation.h>";
export const runtimeHeader = "<objc/runtime.h>";
export const isHeader = (file: string): boolean => file.endsWith(".h");

/** Why a form cannot be applied, as a phrase to translate. */
export class FormProblem extends Error {
  constructor(
    readonly pattern: string,
    readonly subject = "",
  ) {
    super(pattern);
  }
}

/** The files as a form changes them. Any change moves offsets, so a Block must be looked up again after one. */
export class Draft {
  /** The file that shows the change best. */
  shownFile: string | undefined;
  /** The line of a statement that was added, in `shownFile`. */
  statementLine: number | undefined;
  #outline: { files: ScenarioFile[]; blocks: Block[] } | undefined;

  /** `className` is the class on show: before the change, and then after it. */
  constructor(
    public files: ScenarioFile[],
    public className?: string,
  ) {}

  get blocks(): Block[] {
    if (this.#outline?.files !== this.files) this.#outline = { files: this.files, blocks: blocksOf(this.files) };
    return this.#outline.blocks;
  }

  get classNames(): string[] {
    const primaries = this.blocks.filter(({ keyword, category }) => keyword === "interface" && category === null);
    return [...new Set(primaries.map(({ className }) => className))];
  }

  find(keyword: Block["keyword"], className: string, category: string | null = null, file?: string): Block | undefined {
    return this.blocks.find(
      (block) =>
        block.keyword === keyword &&
        block.className === className &&
        block.category === category &&
        (file ?? block.file) === block.file,
    );
  }

  /** The class and its ancestors. */
  lineage(className: string): Set<string> {
    const names = new Set([className]);
    for (const name of names) names.add(this.find("interface", name)?.superclass ?? "NSObject");
    return names;
  }

  text(file: string): string {
    return this.files.find(({ name }) => name === file)?.text ?? "";
  }

  /** New files go before main's, as in a project where main.m comes last. */
  addFile(name: string, imports: string[], body: string): void {
    const text = `${imports.map((header) => `#import ${header}\n`).join("")}\n${body}\n`;
    const main = this.files.findIndex((file) => file.name === "main.m");
    this.files = this.files.toSpliced(main < 0 ? this.files.length : main, 0, { name, text });
  }

  /** Writes whole lines above the code at `offset`, which moves to a line of its own if it shares one. */
  insertLines(file: string, offset: number, lines: string): void {
    const text = this.text(file);
    const lineStart = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
    const lead = text.slice(lineStart, offset);
    if (lead.trim() === "") this.#replace(file, lineStart, lineStart, `${lines}\n`);
    else this.#replace(file, lineStart + lead.trimEnd().length, offset, `\n${lines}\n${/^\s*/.exec(lead)?.[0]}`);
  }

  /** Adds declarations at the end of a block. */
  append(block: Block, lines: string): void {
    const lastLine = this.text(block.file).slice(0, block.end).trimEnd().length;
    const hasGap = /\n\s*\n/.test(this.text(block.file).slice(lastLine, block.end));
    const isDefinition = block.keyword === "implementation";
    const spaced = `${isDefinition && !hasGap && block.body.trim() ? "\n" : ""}${lines}${hasGap ? "\n" : ""}`;
    this.insertLines(block.file, block.end, spaced);
  }

  /** Writes a top-level declaration above a block and the comment that belongs to it. */
  before({ file, start }: Pick<Block, "file" | "start">, lines: string): void {
    const comment = /(?<![^\n])(?:[ \t]*\/\/(?! objc-lens:).*\r?\n)+[ \t]*$/.exec(this.text(file).slice(0, start));
    this.insertLines(file, comment?.index ?? start, `${lines}\n`);
  }

  after({ file, end }: Block, lines: string): void {
    const rest = /^@end[ \t]*(?:\/\/.*)?/.exec(this.text(file).slice(end))?.[0] ?? "";
    this.#replace(file, end + rest.length, end + rest.length, `\n\n${lines}`);
  }

  addIvar({ file, headerEnd, body }: Block, declaration: string): void {
    if (!body.trimStart().startsWith("{")) this.#replace(file, headerEnd, headerEnd, ` {\n    ${declaration}\n}`);
    else this.insertLines(file, headerEnd + closingBrace(body, body.indexOf("{")), `    ${declaration}`);
  }

  /** `header` has its quotes or angle brackets. It goes after the imports that lead the file. */
  import(file: string, header: string): void {
    const text = this.text(file);
    if (
      header === `"${file}"` ||
      new RegExp(`^\\s*#\\s*(import|include)\\s*${header.replace(/[^\w\s]/g, "\\$&")}`, "m").test(text)
    )
      return;
    const firstCode = codeOf(text).search(/\S|$/);
    const preamble = text
      .slice(0, firstCode)
      .split(/^\s*#\s*if/m, 1)
      .join();
    const last = Array.from(preamble.matchAll(/^\uFEFF?#\s*(?:import|include).*|^\/\/ objc-lens:.*/gm)).at(-1);
    const offset = last ? last.index + last[0].length : Number(text.startsWith("\uFEFF"));
    this.#replace(file, offset, offset, last ? `\n#import ${header}` : `#import ${header}\n\n`);
  }

  /** Main's scope, after writing a main if there is none. */
  main(): MainScope {
    const scope = mainScopeOf(this.files);
    if (scope) return scope;
    const main = "int main(void) {\n    @autoreleasepool {\n    }\n    return 0;\n}";
    if (this.files.some(({ name }) => name === "main.m"))
      this.insertLines("main.m", this.text("main.m").length, `\n${main}`);
    else this.addFile("main.m", [foundation], main);
    const written = mainScopeOf(this.files);
    if (!written) throw new FormProblem(phrase("main.m ends inside a comment, so nothing can be added to it."));
    return written;
  }

  addStatement(statement: string): void {
    const { file, end, indent } = this.main();
    this.insertLines(file, end, indent + statement);
    const text = this.text(file);
    this.shownFile = file;
    this.statementLine = text.slice(0, text.lastIndexOf(statement, this.main().end)).split("\n").length;
  }

  #replace(file: string, from: number, to: number, inserted: string): void {
    const text = this.text(file);
    const lines = text.includes("\r\n") ? inserted.replaceAll("\n", "\r\n") : inserted;
    this.files = withText(this.files, file, text.slice(0, from) + lines + text.slice(to));
  }
}
