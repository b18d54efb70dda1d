import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { phrase } from "../locales/locale.ts";
import { type Command, commands, shortcutsOf } from "../panels/commands.ts";
import { LensDialog } from "../share/dialog.ts";

const introduction = [
  phrase(
    "Type or paste Objective-C, or add declarations with the forms. It is compiled and run in your browser as you type.",
  ),
  phrase(
    "The panels show the runtime at the current step. Yellow marks what that step changed, and each row's tag says where it came from.",
  ),
  phrase(
    "Point at a row to see its source. Click it to spell out its encodings and flags, or to jump to where it changes.",
  ),
  phrase(
    "“Into runtime” opens an operation such as objc_setAssociatedObject into its phases. Every step can also be taken backwards.",
  ),
];

const otherKeys: [title: string, keys: string[]][] = [
  [phrase("Previous or next change of the focused row"), ["[", "]"]],
  [phrase("Toggle a breakpoint (or click a line number)"), ["F9", "⌘/Ctrl+\\"]],
  [phrase("Undo, in any file"), ["⌘/Ctrl+Z"]],
  [phrase("Complete a name"), ["Ctrl+Space"]],
  [phrase("Leave the editor"), ["Esc, Tab"]],
];

@customElement("lens-help-dialog")
export class HelpDialog extends LensDialog {
  static override styles = [
    LensDialog.styles,
    css`
      :host { --dialog-width: 640px; }
      ol { display: grid; gap: 6px; padding-left: 20px; list-style: decimal; }
      dl { display: grid; grid-template-columns: 1fr auto; gap: 4px 12px; }
      dd { text-align: end; }
      kbd { margin-left: 4px; padding: 0 5px; border: 1px solid var(--line-strong); border-radius: 4px; font-size: 11px; }
    `,
  ];

  show(): Promise<void> {
    return this.open();
  }

  protected override heading(): string {
    return this.t("Help and keys");
  }

  protected override renderBody(): TemplateResult {
    const { t } = this;
    const forward = Object.values<Command>(commands).filter(({ backward }) => !backward);
    const keys = [...forward.map((command) => [command.title, shortcutsOf(command)] as const), ...otherKeys];
    return html`
      <ol>${introduction.map((sentence) => html`<li>${t(sentence)}</li>`)}</ol>
      <h3>${t("Keys")}</h3>
      <p class="muted">${t("Hold Shift to go backwards. The F keys also work while you are typing.")}</p>
      <dl>${keys.map(([title, shortcuts]) => html`<dt>${t(title)}</dt><dd>${shortcuts.map((key) => html`<kbd>${key}</kbd>`)}</dd>`)}</dl>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lens-help-dialog": HelpDialog;
  }
}
