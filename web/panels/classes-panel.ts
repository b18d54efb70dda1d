import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement } from "lit/decorators.js";
import type {
  ClassHalf,
  CompiledCategory,
  CompiledClass,
  LiveCategory,
  LiveClass,
  RemoteCompilation,
} from "../engine/types.ts";
import { phrase } from "../locales/locale.ts";
import { Panel, panelStyles } from "./base/panel.ts";
import { categoryCard, roCard, rwCard } from "./classes/cards.ts";
import { isaDiagram } from "./classes/isa-diagram.ts";
import styles from "./classes-panel.css?inline";
import type { PanelQuery } from "./registry.ts";

/** A class in the running program; or, for what did not run, the compiler's record. */
export type ShownClass =
  | { kind: "live"; name: string; live: LiveClass }
  | { kind: "compiled" | "preview"; name: string; compiled: CompiledClass }
  | { kind: "category"; name: string; category: CompiledCategory };

export interface ClassesData {
  names: string[];
  shown: ShownClass | null;
  metaclass: boolean;
}

/** By name, a reader for each of the compiler's records that no running class stands for. */
function compiledRecords(compilation: RemoteCompilation, live: Set<string>) {
  const { classes, previews, categories, records } = compilation;
  const readers = new Map<string, () => Promise<ShownClass | undefined>>();
  const addClasses = (kind: "compiled" | "preview", list: "classes" | "previews", names: string[]) => {
    for (const [start, name] of names.entries()) {
      if (live.has(name) || readers.has(name)) continue;
      readers.set(name, async () => {
        const [compiled] = await records(list, { start, count: 1 });
        return compiled && { kind, name, compiled };
      });
    }
  };
  addClasses("compiled", "classes", classes);
  addClasses("preview", "previews", previews);
  for (const [start, listed] of categories.entries()) {
    const name = `${listed.class} (${listed.name})`;
    if (live.has(listed.class) || readers.has(name)) continue;
    readers.set(name, async () => {
      const [category] = await records("categories", { start, count: 1 });
      return category && { kind: "category", name, category };
    });
  }
  return readers;
}

export async function read({ now, compilation, selection }: PanelQuery): Promise<TemplateResult> {
  const readLive = async (name: string | undefined): Promise<ShownClass | null> => {
    if (name === undefined) return null;
    const live = await now?.moment.classNamed(name);
    return live ? { kind: "live", name, live } : null;
  };
  // The class that will probably be shown is asked for along with the names, which saves a trip to the worker.
  const likely = selection.className ?? compilation.classes[0];
  const [liveNames = [], likelyClass] = await Promise.all([now?.moment.classNames(), readLive(likely)]);
  const records = compiledRecords(compilation, new Set(liveNames));
  const names = [...liveNames, ...records.keys()];
  const find = async (name: string | undefined) =>
    (await records.get(name ?? "")?.()) ?? (name === likely ? likelyClass : readLive(name));
  const shown = (await find(selection.className)) ?? (await find(names[0]));
  if (shown && !names.includes(shown.name)) names.push(shown.name);
  const data: ClassesData = { names, shown, metaclass: selection.metaclass ?? false };
  return html`<lens-classes .data=${data}></lens-classes>`;
}

const categoryStates: Record<LiveCategory["state"], string> = {
  merged: phrase("{0}: merged by the linker"),
  waiting: phrase("{0}: not attached yet"),
  attached: phrase("{0}: attached at run time"),
};

@customElement("lens-classes")
export class ClassesPanel extends Panel<ClassesData> {
  static override styles = [panelStyles, unsafeCSS(styles)];

  protected override updated(): void {
    // Lets a page give the room to another panel.
    this.toggleAttribute("empty", !this.data?.shown);
  }

  protected override renderData({ names, shown, metaclass }: ClassesData): TemplateResult {
    if (!shown)
      return html`<p class="empty">${this.t("No classes yet. Write or paste an @interface, or add one with a form.")}</p>`;
    const choose = ({ target }: Event) => this.emit("lens-select", { className: (target as HTMLSelectElement).value });
    const half = (label: string, meta: boolean) => html`<button aria-pressed=${meta === metaclass}
      @click=${() => this.emit("lens-select", { metaclass: meta })}>${label}</button>`;
    return html`<div class="panel">
      <div class="bar">
        <select aria-label=${this.t("Class")} @change=${choose}>
          ${names.map((name) => html`<option value=${name} .selected=${name === shown.name}>${name}</option>`)}
        </select>
        ${this.#summary(shown)}
        <div class="segmented end">${half(this.t("Class"), false)}${half(this.t("Metaclass"), true)}</div>
      </div>
      ${shown.kind === "live" ? this.#live(shown.live, metaclass) : this.#compiled(shown, metaclass)}
    </div>`;
  }

  #summary(shown: ShownClass): unknown {
    if (shown.kind === "category") return nothing;
    const { superclass } = shown.kind === "live" ? shown.live : shown.compiled;
    const parent = superclass ? html`<span class="mono muted">: ${superclass}</span>` : nothing;
    if (shown.kind === "preview") return html`${parent}<span class="tag caution">${this.t("preview")}</span>`;
    if (shown.kind !== "live") return parent;
    const { realized, initialized, categories } = shown.live;
    const state = initialized ? this.t("initialized") : realized ? this.t("realized") : this.t("not realized yet");
    return html`${parent}<span class="tag">${state}</span>
      ${categories.map(({ name, state, range }) => {
        const point = this.pointer(range);
        return html`<span class="tag category" @mouseenter=${point} @mouseleave=${point}>${this.t(categoryStates[state], name)}</span>`;
      })}`;
  }

  #live(live: LiveClass, metaclass: boolean): TemplateResult {
    const half: ClassHalf = metaclass ? live.meta : live;
    return html`<div class="columns">
      ${roCard(this, half.ro, metaclass)}
      <div class="stack">${rwCard(this, half, metaclass)}${isaDiagram(this, live, metaclass)}</div>
    </div>`;
  }

  #compiled(shown: Exclude<ShownClass, { kind: "live" }>, metaclass: boolean): TemplateResult {
    const { assumed } = shown.kind === "category" ? shown.category : shown.compiled;
    const reason =
      shown.kind === "preview"
        ? this.t("This class has no @implementation. This is the layout that it would get.")
        : this.t("This is what the compiler emits. Run-time data appears once the program links and runs.");
    return html`<p class="note">${reason}</p>
      ${assumed.length > 0 ? html`<p class="note">${this.t("Unknown, so assumed: {0}", assumed.join(", "))}</p>` : nothing}
      ${
        shown.kind === "category"
          ? categoryCard(this, shown.category, metaclass)
          : roCard(this, metaclass ? shown.compiled.metaRo : shown.compiled.ro, metaclass)
      }`;
  }
}
