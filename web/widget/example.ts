// A widget's state: its scenario as the reader has changed it, and the session that runs it. It draws nothing.
import type { LensClient, TextEdit } from "../engine/types.ts";
import type { LensRoot } from "../panels/base/element.ts";
import { Session, typingDelayMs } from "../panels/session.ts";
import { applyEdits } from "../panels/text-edits.ts";
import type { CompleteScenario, ScenarioFile, View } from "../scenario/schema.ts";
import { mainFile } from "./settings.ts";

export class Example {
  readonly session: Session;
  scenario: CompleteScenario;

  readonly #host: LensRoot;
  #original: CompleteScenario;
  #runTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LensRoot, client: LensClient, scenario: CompleteScenario) {
    this.#host = host;
    this.#original = this.scenario = scenario;
    this.session = new Session(host, client, {
      onMove: (at) => this.setView({ at, file: this.session.event?.range?.file ?? this.file?.name }),
    });
    void this.session.open(scenario);
  }

  get isEdited(): boolean {
    return this.scenario.files !== this.#original.files;
  }

  get file(): ScenarioFile | undefined {
    const { files, view } = this.scenario;
    const wanted = view.file ?? this.session.event?.range?.file;
    return files.find(({ name }) => name === wanted) ?? mainFile(files) ?? files[0];
  }

  /** Takes new attributes, and keeps the reader's edits if the source is still the same. */
  reopen(scenario: CompleteScenario): void {
    const isSameSource = JSON.stringify(scenario.files) === JSON.stringify(this.#original.files);
    const files = isSameSource && this.isEdited ? this.scenario.files : scenario.files;
    this.#original = scenario;
    this.#open({ ...scenario, files });
  }

  undoEdits(): void {
    this.#open(this.#original);
  }

  setView(view: View): void {
    this.scenario = { ...this.scenario, view: { ...this.scenario.view, ...view } };
    this.#host.requestUpdate();
  }

  change(change: Partial<CompleteScenario>, delayMs = 0): void {
    this.scenario = { ...this.scenario, ...change };
    this.setView({ file: this.file?.name });
    clearTimeout(this.#runTimer);
    this.#runTimer = setTimeout(() => this.session.update(this.scenario, this.scenario.view.at), delayMs);
  }

  type(typed: ScenarioFile): void {
    this.change({ files: this.scenario.files.map((file) => (file.name === typed.name ? typed : file)) }, typingDelayMs);
  }

  /** Edits come from a result, so they fit only while its text is still the current one. */
  edit(edits: readonly TextEdit[]): void {
    const { files } = this.scenario;
    if (this.session.result?.scenario.files === files) this.change({ files: applyEdits(files, edits) });
  }

  #open(scenario: CompleteScenario): void {
    clearTimeout(this.#runTimer);
    this.scenario = scenario;
    void this.session.open(scenario);
    this.#host.requestUpdate();
  }
}
