// Marks on whole lines. They follow the text as it is typed, until the next result replaces them.
import {
  type Extension,
  type Range,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, lineNumbers } from "@codemirror/view";

export interface LineMarks {
  extension: Extension;
  set(doc: Text, lines: number[]): StateEffect<unknown>;
}

function lineMarks<Mark extends RangeValue>(
  mark: Mark,
  provide: (field: StateField<RangeSet<Mark>>) => Extension,
): LineMarks {
  const replace = StateEffect.define<Range<Mark>[]>();
  const extension = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.empty,
    update: (marks, { effects, changes }) =>
      effects.reduce((set, effect) => (effect.is(replace) ? RangeSet.of(effect.value, true) : set), marks.map(changes)),
    provide,
  });
  const set = (doc: Text, lines: number[]) =>
    replace.of(lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => mark.range(doc.line(line).from)));
  return { extension, set };
}

const shading = (className: string) =>
  lineMarks(Decoration.line({ class: className }), (field) => EditorView.decorations.from(field));

class BreakpointMarker extends GutterMarker {
  override elementClass = "cm-breakpoint";
}

export const currentLines = shading("cm-current");
export const pointedLines = shading("cm-pointed");
export const skippedLines = shading("cm-skipped");
export const breakpointLines = lineMarks<GutterMarker>(new BreakpointMarker(), (field) => gutterLineClass.from(field));

/** Line numbers that toggle a breakpoint when clicked, as in Xcode. */
export function breakpointGutter(toggle: (line: number) => void): Extension {
  const click = (view: EditorView, { from }: { from: number }) => {
    toggle(view.state.doc.lineAt(from).number);
    return true;
  };
  return [breakpointLines.extension, lineNumbers({ domEventHandlers: { click } })];
}
