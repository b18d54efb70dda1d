// Markdown in which any text stays text.

export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

/** Entities, since hosts disagree about backslashes before HTML and inside tables. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\r\n]+/g, " ")
    .replace(
      /[&<>|`*~[\]\\$]|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])|\{(?=[{%#])/g,
      (character) => `&#${character.charCodeAt(0)};`,
    );
}

/** A code span where that is safe in a table, which keeps `_name` and `@"NSString"` readable as Markdown too. */
function cell(value: string | number): string {
  const text = String(value);
  const needsEscapes = escapeMarkdown(text) !== text || /[@:]|^\w+_\w+$/.test(text);
  return needsEscapes && !/[`|\\<\r\n]|\{[{%#]/.test(text) ? `\`${text}\`` : escapeMarkdown(text);
}

export function markdownTable({ title, columns, rows }: Table): string {
  const line = (cells: (string | number)[]) => `| ${cells.map(cell).join(" | ")} |\n`;
  return `**${escapeMarkdown(title.trim())}**\n\n${line(columns)}${line(columns.map(() => "---"))}${rows.map(line).join("")}`;
}

export function markdownLink(label: string, address: string): string {
  return `[${escapeMarkdown(label)}](<${address.replace(/[<>\s\\]/g, encodeURIComponent)}>)`;
}

/** `code` ends with a line break. */
export function fenced(code: string, info = ""): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${info}\n${code}${fence}\n`;
}
