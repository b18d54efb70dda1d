import { type Diagnostic as Marker, setDiagnostics } from "@codemirror/lint";
import {
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Diagnostic, Fix } from "../../engine/types.ts";
import type { Locale } from "../../locales/locale.ts";

export function offsetIn(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column - 1, 0), to);
}

/** A message under its line, with its fixes: a tooltip alone would hide them from touch and from the keyboard. */
class InlineMessage extends WidgetType {
  constructor(readonly marker: Marker) {
    super();
  }

  override toDOM(view: EditorView): HTMLElement {
    const { severity, message, actions = [], from, to } = this.marker;
    const buttons = actions.map(({ name, apply }) =>
      Object.assign(document.createElement("button"), { textContent: name, onclick: () => apply(view, from, to) }),
    );
    const element = Object.assign(document.createElement("div"), { className: `inline-message ${severity}` });
    element.append(message.split("\n", 1).join(), ...buttons);
    return element;
  }
}

const replaceMessages = StateEffect.define<DecorationSet>();

export const inlineMessages: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (messages, { effects, changes }) =>
    effects.reduce((set, effect) => (effect.is(replaceMessages) ? effect.value : set), messages.map(changes)),
  provide: (field) => EditorView.decorations.from(field),
});

export function showDiagnostics(
  state: EditorState,
  diagnostics: Diagnostic[],
  { say }: Locale,
  applyFix: (fix: Fix) => void,
): TransactionSpec[] {
  const { doc } = state;
  const markers = diagnostics.map((diagnostic): Marker => {
    const from = offsetIn(doc, diagnostic.line, diagnostic.column);
    const to = Math.max(from, offsetIn(doc, diagnostic.endLine, diagnostic.endColumn));
    return {
      from,
      to: to > from ? to : (state.wordAt(from)?.to ?? from),
      severity: diagnostic.severity === "note" ? "info" : diagnostic.severity,
      message: [diagnostic, ...diagnostic.notes].map(say).join("\n"),
      source: diagnostic.flag ?? "",
      actions: diagnostic.fixes.map((fix) => ({ name: say(fix), apply: () => applyFix(fix) })),
    };
  });
  // One message a line: its first error, or else the first of any kind.
  const byUrgency = markers.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const byLineEnd = new Map(byUrgency.reverse().map((marker) => [doc.lineAt(marker.from).to, marker]));
  const messages = [...byLineEnd].map(([end, marker]) =>
    Decoration.widget({ widget: new InlineMessage(marker), block: true, side: 1 }).range(end),
  );
  return [setDiagnostics(state, markers), { effects: replaceMessages.of(Decoration.set(messages, true)) }];
}
