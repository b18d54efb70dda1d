// Each panel as Markdown, made from the same data that it draws.
import type { ClassHalf, CompiledCategory, List, ListArrays, Origin, Ro, SourceRange } from "../engine/types.ts";
import type { AssociationsData } from "../panels/associations-panel.ts";
import { type Panel, placeName } from "../panels/base/panel.ts";
import type { ClassesData } from "../panels/classes-panel.ts";
import type { CompareData, ComparePanel } from "../panels/compare-panel.ts";
import type { CompiledData } from "../panels/compiled-panel.ts";
import type { ConsoleData } from "../panels/console-panel.ts";
import type { ObjectsData } from "../panels/objects-panel.ts";
import type { OutputData } from "../panels/output-panel.ts";
import type { OwnershipData } from "../panels/ownership-panel.ts";
import type { ProblemsData } from "../panels/problems-panel.ts";
import type { PanelName } from "../panels/registry.ts";
import type { VariablesData } from "../panels/variables-panel.ts";
import { escapeMarkdown, fenced, markdownTable, type Table } from "./markdown.ts";

/** Blocks of Markdown. Empty ones are dropped. */
type Blocks = string[];
type AnyPanel = Panel<unknown>;

const table = (title: string, columns: string[], rows: Table["rows"]) =>
  rows.length > 0 ? markdownTable({ title, columns, rows }) : "";
const paragraph = (text: string) => `${escapeMarkdown(text)}\n`;
const placeOf = (range: SourceRange | null) => (range?.file ? placeName(range) : "");

function pageNote({ t }: AnyPanel, { start, rows, total }: List<unknown> & { start: number }): string {
  return rows.length < total ? paragraph(t("Rows {0} to {1} of {2}.", start + 1, start + rows.length, total)) : "";
}

function originText(panel: AnyPanel, origin: Origin | undefined): string {
  if (!origin) return "";
  const marks = [origin.synthesized && panel.t("synthesized"), origin.merged && panel.t("merged")];
  return [panel.originName(origin), ...marks].filter(Boolean).join(", ");
}

type Members = Pick<Ro, "properties" | "methods" | "protocols"> & Partial<Pick<Ro, "ivars" | "protocolOrigins">>;

function membersTable(panel: AnyPanel, title: string, members: Members): string {
  const { t } = panel;
  const { ivars = [], properties, methods, protocols, protocolOrigins = [] } = members;
  const from = (origin: Origin | undefined) => originText(panel, origin);
  const rows = [
    ...ivars.map(({ offset, name, type, guess, origin }) => [
      `${t("Ivars")} +${offset}${guess ? ` (${t("guess")})` : ""}`,
      name,
      type,
      from(origin),
    ]),
    ...properties.map(({ name, attributes, origin }) => [t("Properties"), name, attributes, from(origin)]),
    ...methods.map(({ name, types, origin }) => [t("Methods"), name, types, from(origin)]),
    ...protocols.map((name, index) => [t("Protocols"), name, "", from(protocolOrigins[index])]),
  ];
  return table(title, [t("List"), t("Name"), t("Encoding"), t("Origin")], rows) || paragraph(title);
}

function roTable(panel: AnyPanel, name: string, ro: Ro): string {
  const fields = `instanceStart ${ro.instanceStart}, instanceSize ${ro.instanceSize}, flags 0x${ro.flags.toString(16)}`;
  return membersTable(panel, `${name} · class_ro_t · ${fields}`, ro);
}

function categoryTable(panel: AnyPanel, name: string, category: CompiledCategory, metaclass: boolean): string {
  const members = metaclass
    ? { ...category, methods: category.classMethods, properties: category.classProperties }
    : { ...category, methods: category.instanceMethods };
  return membersTable(panel, `${name} · category_t`, members);
}

function attachedTable(panel: AnyPanel, name: string, { rw, rwe }: ClassHalf): string {
  const { t } = panel;
  const arrays: ListArrays | null | undefined = rwe ?? rw?.lists;
  const rows = (["methods", "properties", "protocols"] as const).flatMap((field) =>
    (arrays?.[field] ?? []).flatMap(({ base, rows }, index) =>
      base
        ? [[`${field}[${index}]`, t("the list in class_ro_t ({0})", rows.length), ""]]
        : rows.map((row) => [`${field}[${index}]`, row.name, originText(panel, row.origin)]),
    ),
  );
  return table(`${name} · ${rwe ? "class_rw_ext_t" : "class_rw_t"}`, [t("List"), t("Name"), t("Origin")], rows);
}

function classes({ shown, metaclass }: ClassesData, panel: AnyPanel): Blocks {
  if (!shown) return [];
  const name = metaclass ? panel.t("meta {0}", shown.name) : shown.name;
  if (shown.kind === "category") return [categoryTable(panel, name, shown.category, metaclass)];
  if (shown.kind === "live") {
    const half = metaclass ? shown.live.meta : shown.live;
    return [roTable(panel, name, half.ro), attachedTable(panel, name, half)];
  }
  const title = shown.kind === "preview" ? `${name} (${panel.t("preview")})` : name;
  return [roTable(panel, title, metaclass ? shown.compiled.metaRo : shown.compiled.ro)];
}

function associations({ outer, longMaps }: AssociationsData, panel: AnyPanel): Blocks {
  const { t } = panel;
  const stateName = (state: string) => (state === "empty" ? t("empty") : t("tombstone"));
  const outerRows = outer.rows.flatMap(({ index, state, entries }) =>
    state === "full"
      ? entries.map(({ object, disguised, hash }) => [index, object.text, disguised, hash ?? ""])
      : [[index, stateName(state), "", ""]],
  );
  const innerTables = outer.rows
    .flatMap(({ entries }) => entries)
    .flatMap(({ object, map }) => {
      const page = longMaps.get(object.address) ?? { ...map, start: 0 };
      const rows = page.rows.map(({ index, state, entries: [entry] }) => {
        if (!entry) return [index, stateName(state), "", ""];
        const dangling = entry.value.object?.kind === "dangling" ? ` (${t("dangling")})` : "";
        return [index, entry.key.text, entry.policy.name, entry.value.text + dangling];
      });
      const columns = [t("Bucket"), t("Key"), t("Policy"), t("Value")];
      return [table(`ObjectAssociationMap · ${object.text}`, columns, rows), pageNote(panel, page)];
    });
  const columns = [t("Bucket"), t("Object"), t("Stored as"), t("Hash")];
  return [table("AssociationsHashMap", columns, outerRows), pageNote(panel, outer), ...innerTables];
}

function objects({ objects, pools }: ObjectsData, panel: AnyPanel): Blocks {
  const { t } = panel;
  const objectRows = objects.rows.map(({ object, isa, ivars }) => [
    object.text,
    object.object?.className ?? "",
    object.object?.retainCount ?? "",
    isa,
    ivars.map(({ name, value }) => `${name} = ${value.text}`).join(", "),
  ]);
  const poolRows = pools.rows.flatMap(({ depth, object, count }) => (object ? [[depth, object.text, count]] : []));
  return [
    table(t("Objects"), [t("Object"), t("Class"), t("Retain count"), "isa", t("Ivars")], objectRows),
    pageNote(panel, objects),
    table(t("Autorelease pools, oldest first"), [t("Pool"), t("Object"), t("Releases owed")], poolRows),
    pageNote(panel, pools),
  ];
}

function ownership({ graph }: OwnershipData, { t }: AnyPanel): Blocks {
  const labels = new Map(graph.rows.map(({ id, label }) => [id, label]));
  const rows = graph.edges.map(({ from, to, kind, label, ownership, inCycle }) => [
    labels.get(from) ?? from,
    kind === "variable" ? t("a variable") : label,
    labels.get(to) ?? to,
    inCycle ? `${ownership}, ${t("in a cycle")}` : ownership,
  ]);
  return [table(t("Ownership"), [t("Holder"), t("Reference"), t("Object"), t("Ownership")], rows)];
}

function variables({ stack, globals }: VariablesData, panel: AnyPanel): Blocks {
  const { t } = panel;
  const scopes = [...stack.rows, { name: t("Global variables"), variables: globals.rows }];
  const tables = scopes.map(({ name, variables }) => {
    const rows = variables.map((variable) => [variable.name, variable.type, variable.value.text]);
    return table(name, [t("Name"), t("Type"), t("Value")], rows);
  });
  return [...tables, pageNote(panel, stack), pageNote(panel, globals)];
}

function problems({ diagnostics, findings }: ProblemsData, { t, locale }: AnyPanel): Blocks {
  const rows = [
    ...diagnostics.map((diagnostic) => [placeOf(diagnostic), locale.say(diagnostic)]),
    ...findings
      .flatMap((finding) => [finding, ...finding.notes])
      .map((part) => [placeOf(part.range), locale.say(part)]),
  ];
  return [table(t("Problems"), [t("Line"), t("Message")], rows)];
}

function compiled({ files, linked, merges }: CompiledData, { t, locale }: AnyPanel): Blocks {
  const listings = [...files, { file: t("After linking"), lines: linked }].filter(({ lines }) => lines.length > 0);
  const rows = merges.map((merge) => [`${merge.class} (${merge.category})`, locale.say(merge.reason)]);
  return [
    ...listings.flatMap(({ file, lines }) => [
      paragraph(file),
      fenced(lines.map(({ text }) => `${text}\n`).join(""), "c"),
    ]),
    table("ld64-956.6", [t("Name"), t("Message")], rows),
  ];
}

function compare(_: CompareData, panel: AnyPanel): Blocks {
  const { sideNames, aligned } = panel as ComparePanel;
  return aligned.map(({ title, lines }) => {
    const rows = lines.map(({ left, right }) => [left === right ? "" : "≠", left?.trim() ?? "", right?.trim() ?? ""]);
    return table(title, ["", ...sideNames], rows);
  });
}

function output({ output, outcome }: OutputData, { locale }: AnyPanel): Blocks {
  return [output && fenced(output.endsWith("\n") ? output : `${output}\n`), paragraph(locale.say(outcome))];
}

function transcript({ history }: ConsoleData, { locale }: AnyPanel): Blocks {
  const lines = history.flatMap(({ command, result }) => [
    `> ${command}`,
    result.text,
    ...result.messages.map(locale.say),
  ]);
  return lines.length > 0 ? [fenced(`${lines.filter(Boolean).join("\n")}\n`)] : [];
}

const writers: Record<PanelName, (data: never, panel: AnyPanel) => Blocks> = {
  classes,
  compiled,
  compare,
  associations,
  objects,
  ownership,
  output,
  variables,
  console: transcript,
  problems,
};

export function panelMarkdown(name: PanelName, panel: AnyPanel): string {
  const blocks = panel.data ? writers[name](panel.data as never, panel).filter(Boolean) : [];
  return blocks.join("\n") || paragraph(panel.t("This panel is empty at this step."));
}
