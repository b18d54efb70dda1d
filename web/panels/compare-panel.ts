import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import { architectures, type CompleteScenario, runtimeVersions } from "../scenario/schema.ts";
import type { ComparedSettings } from "./base/events.ts";
import { list } from "./base/list.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { type AlignedLine, type AlignedSection, alignSections, counterpartLine } from "./compare/align.ts";
import { readSide, report, type Side } from "./compare/report.ts";
import styles from "./compare-panel.css?inline";
import type { PanelQuery, Result } from "./registry.ts";

type Other = ComparedSettings | "baseline";

export interface CompareData {
  choices: Other[];
  other: Other;
  /** The other scenario, then the current one. Null while either is running. */
  sides: [Side, Side] | null;
  settings: Required<ComparedSettings>;
}

function choicesFor({ runtime, arch, arc, mergeCategories }: CompleteScenario): Other[] {
  return [
    { mergeCategories: !mergeCategories },
    ...runtimeVersions.filter((version) => version !== runtime).map((version) => ({ runtime: version })),
    ...architectures.filter((name) => name !== arch).map((name) => ({ arch: name })),
    { arc: !arc },
    "baseline",
  ];
}

/** The step of the other run that is at the same place in the source. Edits may have moved that place's line. */
async function matchingMoment({ run, scenario }: Result, query: PanelQuery) {
  if (!run?.stepCount || !query.now) return null;
  const { event, moment } = query.now;
  if (event.kind === "end") return run.at(run.stepCount - 1);
  const place = await moment.place();
  if (!place) return run.at(0);
  const [theirs = [], ours = []] = [scenario, query.scenario].map(({ files }) =>
    files.find(({ name }) => name === place.file)?.text.split("\n"),
  );
  const line = counterpartLine(theirs, ours, place.line);
  const step = line === null ? null : await run.stepAt({ ...place, line });
  return step === null ? null : run.at(step);
}

export async function read(query: PanelQuery): Promise<TemplateResult> {
  const { scenario, selection, baseline, run, now } = query;
  const choices = choicesFor(scenario);
  const wanted = JSON.stringify(selection.compareWith);
  const other = choices.find((choice) => JSON.stringify(choice) === wanted) ?? {
    mergeCategories: !scenario.mergeCategories,
  };
  const beside = run && (await query.runBeside(other === "baseline" ? baseline : { ...scenario, ...other }));
  const sides =
    beside &&
    (await Promise.all([readSide(beside, await matchingMoment(beside, query)), readSide(query, now?.moment ?? null)]));
  const data: CompareData = { choices, other, sides, settings: scenario };
  return html`<lens-compare .data=${data}></lens-compare>`;
}

/** A setting can change every class, and drawing them all takes long. */
const mostOpenSections = 10;

@customElement("lens-compare")
export class ComparePanel extends Panel<CompareData> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  aligned: AlignedSection[] = [];
  /** By title, the sections that the user has opened or closed. Only open ones are drawn. */
  readonly #toggled = new Map<string, boolean>();

  protected override willUpdate(changes: Map<PropertyKey, unknown>): void {
    if (!changes.has("data") && !changes.has("locale")) return;
    const [left = [], right = []] =
      this.data?.sides?.map((side) => report(side, this.locale, (origin) => this.originName(origin))) ?? [];
    this.aligned = alignSections(left, right);
  }

  /** The other side's, then the current one's. */
  get sideNames(): string[] {
    if (!this.data) return [];
    const { other, settings } = this.data;
    if (other === "baseline") return [this.#name(other), this.t("Now")];
    return [other, Object.fromEntries(Object.entries(settings).filter(([key]) => key in other))].map((side) =>
      this.#name(side),
    );
  }

  protected override renderData({ choices, other, sides }: CompareData): TemplateResult {
    const { t } = this;
    const choose = ({ target }: Event) =>
      this.emit("lens-select", { compareWith: choices[(target as HTMLSelectElement).selectedIndex] });
    const pin = html`<button @click=${() => this.emit("lens-set-baseline", null)}>${t("Compare later edits with this")}</button>`;
    const [, current] = this.sideNames;
    const differences = this.aligned.reduce((sum, section) => sum + section.differences, 0);
    const verdict =
      differences > 0 ? t("Lines that differ at this step: {0}", differences) : t("No differences at this step.");
    return html`<div class="panel">
      <div class="pair heading">
        <select aria-label=${t("Compare with")} @change=${choose}>
          ${choices.map((choice) => html`<option .selected=${this.#name(choice) === this.#name(other)}>${this.#name(choice)}</option>`)}
        </select>
        <p class="bar"><b>${current}</b>${other === "baseline" ? pin : html`<span class="muted">${t("current")}</span>`}</p>
      </div>
      <p class="note" role="status">${sides ? verdict : t("Running…")}</p>
      ${sides?.some(({ state }) => state?.partial) ? html`<p class="note">${t("Only the first 200 classes and buckets are compared.")}</p>` : nothing}
      ${this.aligned.map((section, index) => this.#section(section, section.differences > 0 && index < mostOpenSections))}
    </div>`;
  }

  #name(other: Other): string {
    const { t } = this;
    if (other === "baseline") return t("Before your edits");
    if (other.runtime) return `objc4-${other.runtime}`;
    if (other.arch) return other.arch;
    if (other.arc !== undefined) return other.arc ? t("With ARC") : t("Without ARC");
    return other.mergeCategories ? t("Categories merged by the linker") : t("Categories not merged");
  }

  #section({ title, lines, differences }: AlignedSection, startsOpen: boolean): TemplateResult {
    const line = ({ left, right }: AlignedLine) =>
      left === right
        ? html`<div class="pair"><span>${left}</span><span>${right}</span></div>`
        : html`<div class="pair">${left === undefined ? html`<span></span>` : html`<del>${left}</del>`}${right === undefined ? nothing : html`<ins>${right}</ins>`}</div>`;
    const onToggle = ({ target }: Event) => {
      const { open } = target as HTMLDetailsElement;
      if (open === startsOpen) this.#toggled.delete(title);
      else this.#toggled.set(title, open);
      if (open !== isOpen) this.requestUpdate();
    };
    const isOpen = this.#toggled.get(title) ?? startsOpen;
    return html`<details class="card" .open=${isOpen} @toggle=${onToggle}>
      <summary><b>${title}</b> <span class="tag ${differences > 0 ? "caution" : ""}">${differences > 0 ? this.t("different") : this.t("same")}</span></summary>
      ${isOpen ? list(lines, line) : nothing}
    </details>`;
  }
}
