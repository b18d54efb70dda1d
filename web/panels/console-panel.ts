import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { ConsoleResult } from "../engine/types.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import styles from "./console-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

export interface ConsoleEntry {
  command: string;
  step: number;
  result: ConsoleResult;
  /** The run that answered. An entry's edit fits only that run's source. */
  run: object;
}

export interface ConsoleData {
  step: number;
  run: object;
  history: ConsoleEntry[];
  evaluate(command: string): Promise<ConsoleResult>;
}

export async function read({ now, run, consoleHistory }: PanelQuery): Promise<TemplateResult> {
  const data: ConsoleData | null = now &&
    run && { step: now.event.step, run, history: consoleHistory, evaluate: (command) => now.moment.evaluate(command) };
  return html`<lens-console .data=${data}></lens-console>`;
}

const examples = ["p class_getInstanceSize([NSObject class])", "p *[NSObject class]->data()->ro()", "help"];
const longestHistory = 200;

@customElement("lens-console")
export class ConsolePanel extends Panel<ConsoleData | null> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  @query("input") private input?: HTMLInputElement;
  @state() private busy = false;

  /** How far back the arrow keys have gone. */
  #recalled = 0;

  protected override renderData(data: ConsoleData | null): TemplateResult {
    if (!data) return this.notRunning();
    const { t } = this;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#evaluate(this.input?.value.trim() ?? "", data);
    };
    const example = (command: string) =>
      html`<li><button class="link mono" @click=${() => this.#evaluate(command, data)}>${command}</button></li>`;
    const welcome = html`<p class="muted">${t("Evaluate Objective-C at the current step with p, po or x/4gx. The recorded run does not change. Try:")}</p>
      <ul>${examples.map(example)}</ul>`;
    return html`<div class="panel">
      ${data.history.length === 0 ? welcome : nothing}
      <div role="log">${data.history.map((entry) => this.#entry(entry, data))}</div>
      <form @submit=${submit} aria-busy=${this.busy}>
        <input class="mono" aria-label=${t("Console command")} placeholder="po self" @keydown=${this.#recall}
          autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" />
      </form>
    </div>`;
  }

  #entry({ command, step, result, run }: ConsoleEntry, data: ConsoleData): TemplateResult {
    const { ok, text, messages, edit } = result;
    const add =
      edit && run === data.run
        ? html`<button class="link" @click=${() => this.emit("lens-edit", [edit])}>${this.t("Add to source")}</button>`
        : nothing;
    return html`<div class="entry">
      <p class="bar"><b class="command mono">${command}</b><span class="end">${add}</span><span class="muted">${this.t("step {0}", step + 1)}</span></p>
      <pre>${text.trimEnd()}</pre>
      ${messages.map((message) => html`<p class=${ok ? "muted" : "error"}>${this.locale.say(message)}</p>`)}
    </div>`;
  }

  async #evaluate(command: string, { evaluate, history, step, run }: ConsoleData): Promise<void> {
    if (command === "" || this.busy) return;
    this.busy = true;
    const result = await evaluate(command).catch(
      (error: unknown): ConsoleResult => ({ ok: false, text: String(error), messages: [], edit: null }),
    );
    if (history.push({ command, step, result, run }) > longestHistory) history.shift();
    if (this.input?.value.trim() === command) this.input.value = "";
    this.#recalled = 0;
    this.busy = false;
    await this.updateComplete;
    this.input?.focus();
    this.input?.scrollIntoView({ block: "nearest" });
  }

  #recall(event: KeyboardEvent): void {
    const change = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    if (change === 0 || event.isComposing || !this.input || !this.data) return;
    event.preventDefault();
    const { history } = this.data;
    this.#recalled = Math.min(Math.max(this.#recalled + change, 0), history.length);
    this.input.value = history[history.length - this.#recalled]?.command ?? "";
  }
}
