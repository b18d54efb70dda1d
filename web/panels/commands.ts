import type { Line, Motion } from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";

export interface Command {
  title: string;
  /** Work wherever the focus is, and outside text fields, respectively. Shift is held for a backward command. */
  functionKey?: string;
  letter: string;
  backward?: boolean;
  to: "edge" | "breakpoint" | "statement" | "over" | "out" | "runtime";
}

/** The letters are lldb's, and F6 to F8 are Xcode's. */
export const commands = {
  step: { title: phrase("Step to the next statement, into calls"), to: "statement", functionKey: "F7", letter: "S" },
  back: { title: phrase("Step back"), to: "statement", functionKey: "F7", letter: "S", backward: true },
  over: { title: phrase("Step over"), to: "over", functionKey: "F6", letter: "N" },
  backOver: { title: phrase("Step back over"), to: "over", functionKey: "F6", letter: "N", backward: true },
  out: { title: phrase("Step out"), to: "out", functionKey: "F8", letter: "F" },
  backOut: { title: phrase("Step back out"), to: "out", functionKey: "F8", letter: "F", backward: true },
  phase: {
    title: phrase("Step into the runtime, one phase at a time"),
    to: "runtime",
    functionKey: "F10",
    letter: "I",
  },
  backPhase: { title: phrase("Back one phase"), to: "runtime", functionKey: "F10", letter: "I", backward: true },
  resume: { title: phrase("Continue to the next breakpoint"), to: "breakpoint", functionKey: "F4", letter: "C" },
  rewind: {
    title: phrase("Back to the last breakpoint"),
    to: "breakpoint",
    functionKey: "F4",
    letter: "C",
    backward: true,
  },
  end: { title: phrase("Go to the end"), to: "edge", letter: "G" },
  start: { title: phrase("Go to the start"), to: "edge", letter: "G", backward: true },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

export const commandNames = Object.keys(commands) as CommandName[];

export function shortcutsOf({ functionKey, letter, backward }: Command): string[] {
  return [letter, ...(functionKey ? [functionKey] : [])].map((key) => (backward ? `Shift+${key}` : key));
}

/** Null for the commands that go to an end of the run, which need no search. */
export function motionOf({ to, backward = false }: Command, breakpoints: Line[]): Motion | null {
  if (to === "edge") return null;
  return to === "breakpoint" ? { to, backward, lines: breakpoints } : { to, backward };
}

export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const fields = "select, textarea, input:not([type=range], [type=checkbox])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

export function commandFor(event: KeyboardEvent): CommandName | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.key.length === 1 && isTyping(event)) return undefined;
  const pressed = `${event.shiftKey ? "Shift+" : ""}${event.key.toUpperCase()}`;
  return commandNames.find((name) => shortcutsOf(commands[name]).includes(pressed));
}
