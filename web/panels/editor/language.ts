import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { objectiveC } from "@codemirror/legacy-modes/mode/clike";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Completion } from "../../engine/types.ts";

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: tags.meta, color: "var(--code-meta)" },
  { tag: [tags.keyword, tags.atom, tags.standard(tags.variableName)], color: "var(--code-keyword)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: tags.typeName, color: "var(--code-type)" },
]);

/** CodeMirror's mode, with capitalized names shown as types and the @ of a literal as part of its string. */
const language = StreamLanguage.define({
  ...objectiveC,
  token(stream, state) {
    const style = objectiveC.token(stream, state);
    if (style === "comment" || style === "string") return style;
    if (stream.current() === "@" && stream.peek() === '"') return "string";
    return (style === "variable" || style === "def") && /^[A-Z]/.test(stream.current()) ? "type" : style;
  },
});

export function objectiveCSupport(readNames: () => Promise<Completion[]> | undefined): Extension {
  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const word = context.matchBefore(/(?<![@#\w])[A-Za-z_]\w*/);
    const inProse = /comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
    if (!context.explicit && (inProse || !word || word.text.length < 2)) return null;
    const from = word?.from ?? context.pos;
    const afterDot = context.state.sliceDoc(from - 1, from) === ".";
    // A property's name is also a method's, and often a variable's.
    const names = ((await readNames()) ?? []).toSorted(
      (a, b) => Number(a.kind === "property") - Number(b.kind === "property"),
    );
    const options = [...new Map(names.map((name) => [name.label, name])).values()].map(({ label, kind, system }) => ({
      label,
      type: kind === "protocol" ? "interface" : kind,
      boost: (system ? 0 : 20) + (afterDot && kind === "property" ? 40 : 0),
    }));
    return { from, options, validFor: /^\w*$/ };
  };
  return [language, syntaxHighlighting(colors), indentUnit.of("    "), autocompletion({ override: [complete] })];
}
