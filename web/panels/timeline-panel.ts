import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Operation, RunSummary, StepEvent } from "../engine/types.ts";
import type { AppEvent } from "../scenario/schema.ts";
import { icon } from "./base/icons.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { type Command, type CommandName, commands, shortcutsOf } from "./commands.ts";
import styles from "./timeline-panel.css?inline";

export interface TimelineData {
  run: RunSummary | null;
  event: StepEvent | null;
  /** Steps so far, while the run is under way. */
  progress: number | null;
  appEvents: AppEvent[];
}

const mostPhases = 24;

@customElement("lens-timeline")
export class TimelinePanel extends Panel<TimelineData> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  /** While the thumb is held it leads, and the step that is shown catches up. */
  #dragged: number | null = null;

  protected override renderData(data: TimelineData): TemplateResult {
    return html`
      <div class="controls">${this.#buttons()}${this.#scrubber(data)}</div>
      <div class="story">
        <p class="sentence" role="status">${this.#sentence(data)}</p>
        ${data.event?.operation ? this.#phases(data.event.operation, data.event.step) : nothing}
        ${data.event?.kind === "statement" ? html`<p class="hint">${this.t("Step to run this line, or go “Into runtime” to watch each phase of what it does.")}</p>` : nothing}
        ${this.#appEvents(data)}
      </div>`;
  }

  #buttons(): TemplateResult {
    const { t } = this;
    return html`
      <div class="group">
        ${this.#button("start", icon("start"))}
        ${this.#button("back", icon("left"), t("Back"))}
        ${this.#button("step", icon("right"), t("Step"))}
        ${this.#button("end", icon("end"))}
      </div>
      <div class="group">
        ${this.#button("backPhase", icon("left"))}${this.#button("phase", icon("lens"), t("Into runtime"))}
      </div>
      <div class="group">
        ${this.#button("over", icon("over"))}${this.#button("out", icon("out"))}
        ${this.#button("rewind", icon("rewind"))}${this.#button("resume", icon("play"))}
      </div>`;
  }

  #button(name: CommandName, picture: TemplateResult, label?: string): TemplateResult {
    const command: Command = commands[name];
    const { event, run } = this.data ?? {};
    // aria-disabled, because a button that is disabled at the end of the run would drop the keyboard focus.
    const atLimit = !event || event.step === (command.backward ? 0 : (run?.stepCount ?? 0) - 1);
    const title = this.t(command.title);
    return html`<button class=${name} title="${title} (${shortcutsOf(command).join(", ")})" aria-label=${label ?? title}
      aria-disabled=${atLimit} @click=${() => this.emit("lens-command", name)}>${picture}${label}</button>`;
  }

  #scrubber({ run, event, progress }: TimelineData): TemplateResult {
    const format = (count: number) => count.toLocaleString(this.locale.language);
    if (progress !== null) {
      return html`<div class="scrubber">
        <progress aria-label=${this.t("Running…")}></progress>
        <span class="count">${this.t("{0} steps so far", format(progress))}</span>
        <button class="primary" @click=${() => this.emit("lens-stop", null)}>${this.t("Stop")}</button>
      </div>`;
    }
    const total = run?.stepCount ?? 0;
    const position = this.t("Step {0} of {1}", format(event ? event.step + 1 : 0), format(total));
    return html`<div class="scrubber">
      <input type="range" min="0" max=${Math.max(total - 1, 0)} .value=${live(String(this.#dragged ?? event?.step ?? 0))}
        ?disabled=${!event} aria-label=${this.t("Timeline")} aria-valuetext=${position}
        @input=${this.#scrub} @change=${this.#scrub} />
      <span class="count">${position}</span>
    </div>`;
  }

  #scrub({ type, target }: Event): void {
    const step = (target as HTMLInputElement).valueAsNumber;
    this.#dragged = type === "input" ? step : null;
    if (type === "input") this.emit("lens-go", step);
  }

  #sentence({ run, event, progress }: TimelineData): unknown {
    if (progress !== null) return this.t("Running…");
    if (!run) return this.t("Starting the engine…");
    const ended = !event || event.kind === "end";
    const message = ended ? run.outcome : event;
    const failed = ended && run.outcome.kind !== "exited" && run.outcome.kind !== "stopped";
    return html`${this.sourceLink(message.range)} <span class=${failed ? "error" : ""}>${this.locale.say(message)}</span>`;
  }

  #phases({ name, phases }: Operation, step: number): TemplateResult {
    const current = phases.findLastIndex((phase) => phase.step <= step);
    const first = Math.max(0, Math.min(current - mostPhases / 2, phases.length - mostPhases));
    const shown = phases.slice(first, first + mostPhases);
    const gap = html`<span class="muted">…</span>`;
    return html`<nav class="phases" aria-label=${this.t("Phases of {0}", name)}>
      <code>${name}</code>${first > 0 ? gap : nothing}
      ${shown.map(
        (
          phase,
        ) => html`<button class="phase-chip ${phase.step < step ? "done" : ""}" aria-current=${phase === phases[current] ? "step" : nothing}
          @click=${() => this.emit("lens-go", phase.step)}>${this.locale.say(phase.label)}</button>`,
      )}
      ${first + shown.length < phases.length ? gap : nothing}
    </nav>`;
  }

  #appEvents({ run, appEvents }: TimelineData): TemplateResult | typeof nothing {
    const available = run?.availableEvents ?? [];
    if (available.length + appEvents.length === 0) return nothing;
    const send = (name: string) => {
      const event: AppEvent = name === "touch" ? { kind: "touch" } : { kind: "action", selector: name };
      this.emit("lens-app-events", (sent) => [...sent, event]);
    };
    const clear = html`<button class="link" @click=${() => this.emit("lens-app-events", () => [])}>
      ${this.t("Clear events ({0})", appEvents.length)}</button>`;
    return html`<div class="bar">
      <span class="muted">${this.t("Send to the app:")}</span>
      ${available.map(
        (name) =>
          html`<button @click=${() => send(name)}>${name === "touch" ? this.t("Touch the screen") : name}</button>`,
      )}
      ${appEvents.length > 0 ? clear : nothing}
    </div>`;
  }
}
