import { EditorView } from "@codemirror/view";

const floating = { border: "1px solid var(--line-strong)", backgroundColor: "var(--surface)", color: "var(--text)" };
const button = { ...floating, backgroundImage: "none", borderRadius: "6px", padding: "2px 8px", fontSize: "12px" };

export const editorTheme = EditorView.theme({
  "&": { height: "100%", fontSize: "12.5px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "20px" },
  ".cm-content": { padding: "6px 0", caretColor: "var(--text)" },
  // A wrapped line continues further in than most statements start.
  ".cm-line": { paddingLeft: "calc(6px + 12ch)", textIndent: "-12ch" },
  ".cm-content:focus-visible": { outline: "none" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "42px",
    padding: "0 6px",
    borderRadius: "0 10px 10px 0",
    cursor: "pointer",
  },
  ".cm-lineNumbers .cm-gutterElement:hover": { backgroundColor: "var(--accent-soft)" },
  ".cm-lineNumbers .cm-gutterElement.cm-breakpoint": { backgroundColor: "var(--accent)", color: "var(--on-accent)" },
  ".cm-skipped, .cm-skipped *": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-pointed": { backgroundColor: "var(--accent-soft)" },
  ".cm-current": { backgroundColor: "var(--changed)", boxShadow: "inset 3px 0 var(--changed-line)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--hover)", outline: "1px solid var(--line-strong)" },
  ".cm-tooltip": { ...floating, borderRadius: "8px", boxShadow: "var(--shadow)", overflow: "hidden" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 6px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { backgroundColor: "var(--accent)", color: "var(--on-accent)" },
  ".cm-diagnostic": { maxWidth: "min(480px, 85vw)", padding: "6px 10px", font: "13px / 1.45 var(--sans)" },
  ".cm-diagnosticText": { display: "block" },
  ".cm-diagnosticAction": { ...button, margin: "6px 6px 0 0", whiteSpace: "normal" },
  ".cm-panels": { backgroundColor: "var(--raised)", color: "var(--text)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--line)" },
  ".cm-button, .cm-textfield": button,
});
