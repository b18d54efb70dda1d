// Text for a terminal: colour, display width and tables.
import { env } from "node:process";
import type { WriteStream } from "node:tty";
import { styleText } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

export type Style = "bold" | "dim" | "red" | "yellow" | "green" | "blue" | "magenta" | "cyan";

/** Makes text safe to print, and colours it if the stream takes colour. */
export type Paint = (text: string, ...styles: Style[]) => string;

/** A scenario can come from anyone's link, and must not be able to send the terminal commands. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, (control) => (control === "\t" ? "    " : "\ufffd"));

export function painterFor(stream: WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR } = env;
  const hasColor = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && stream.hasColors());
  return (text, ...styles) =>
    hasColor && text ? styleText(styles, printable(text), { validateStream: false }) : printable(text);
}

export function widthOf(text: string): number {
  const visible = [...printable(text).replace(/\p{Mn}/gu, "")];
  return visible.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

export type Cell = readonly [text: string, ...styles: Style[]];

/** Lines whose cells start in the same columns. */
export function table(rows: readonly (readonly Cell[])[], paint: Paint): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, [text]] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(text));
  }
  const pad = ([text, ...styles]: Cell, column: number) =>
    paint(text, ...styles) + " ".repeat((widths[column] ?? 0) - widthOf(text));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
