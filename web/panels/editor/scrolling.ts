// Following a step scrolls only the editor. CodeMirror's own scrolling would also move the page that holds it.
import type { Extension, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** How near an edge a line may be. It also tells these requests from the cursor's, which have a smaller margin. */
const yMargin = 40;

export const scrollEditorTo = (offset: number): StateEffect<unknown> => EditorView.scrollIntoView(offset, { yMargin });

export const editorScrolling: Extension = EditorView.scrollHandler.of((view, { head }, options) => {
  if (options.yMargin !== yMargin) return false;
  const { scrollDOM } = view;
  const top = view.lineBlockAt(head).top - scrollDOM.scrollTop;
  if (top < yMargin || top > scrollDOM.clientHeight - yMargin) scrollDOM.scrollTop += top - scrollDOM.clientHeight / 2;
  return true;
});
