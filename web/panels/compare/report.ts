// One side of a comparison as lines of text. Addresses are left out: they would mark every line as different.
import type {
  Association,
  Bucket,
  ClassHalf,
  CompiledClass,
  Host,
  ListArrays,
  LiveClass,
  Origin,
  Ro,
  RunSummary,
} from "../../engine/types.ts";
import type { Locale } from "../../locales/locale.ts";
import type { PanelQuery, Result } from "../registry.ts";

export interface Side {
  summary: Pick<RunSummary, "output" | "outcome" | "diagnostics" | "findings"> | null;
  /** Stands in for a missing state. */
  compiled: CompiledClass[];
  /** Null when this side has no such step. */
  state: { classes: LiveClass[]; buckets: Bucket<Host>[]; partial: boolean } | null;
}

export interface Section {
  title: string;
  lines: string[];
}

const mostRows = 200;

export async function readSide(
  { run, compilation }: Result,
  moment: NonNullable<PanelQuery["now"]>["moment"] | null,
): Promise<Side> {
  const lists =
    moment && (await Promise.all([moment.classes({ count: mostRows }), moment.outerBuckets({ count: mostRows })]));
  const state = lists && {
    classes: lists[0].rows,
    buckets: lists[1].rows,
    partial: lists.some(({ total }) => total > mostRows),
  };
  return { summary: run, compiled: state ? [] : await compilation.records("classes", {}), state };
}

type NameOrigin = (origin: Origin) => string;

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

function roLines(ro: Ro, from: NameOrigin): string[] {
  return [
    `class_ro_t flags 0x${ro.flags.toString(16)}`,
    ...indent([
      `instanceStart ${ro.instanceStart}, instanceSize ${ro.instanceSize}`,
      ...ro.ivars.map(({ offset, name, type, origin }) => `+${offset} ${name} ${type} · ${from(origin)}`),
      ...ro.properties.map(({ name, attributes, origin }) => `@property ${name} ${attributes} · ${from(origin)}`),
      ...ro.methods.map(({ name, types, origin }) => `${name} ${types} · ${from(origin)}`),
      ...ro.protocols.map((name) => `<${name}>`),
    ]),
  ];
}

function listLines({ methods, properties, protocols }: ListArrays, from: NameOrigin): string[] {
  return Object.entries({ methods, properties, protocols }).flatMap(([field, lists]) =>
    lists.flatMap(({ base, rows }, index) =>
      base
        ? [`${field}[${index}] → class_ro_t`]
        : rows.map(({ name, origin }) => `${field}[${index}] ${name} · ${from(origin)}`),
    ),
  );
}

function halfLines({ ro, rw, rwe }: ClassHalf, from: NameOrigin): string[] {
  return [
    ...roLines(ro, from),
    ...(rw
      ? [`class_rw_t flags 0x${rw.flags.toString(16)}`, ...indent(rw.lists ? listLines(rw.lists, from) : [])]
      : []),
    ...(rwe ? ["class_rw_ext_t", ...indent(listLines(rwe, from))] : []),
  ];
}

function bucketLines({ index, state, entries }: Bucket<Host>, { t }: Locale): string[] {
  const association = ({ slot, key, policy, value }: Association) =>
    `[${slot}] ${key.text} ${policy.name} ${value.text}`;
  if (state !== "full") return [`[${index}] ${state === "empty" ? t("empty") : t("tombstone")}`];
  return entries.flatMap(({ object, disguised, map }) => [
    `[${index}] ${object.text} · ${disguised}`,
    ...indent(map.rows.flatMap((bucket) => bucket.entries.map(association))),
  ]);
}

export function report({ summary, compiled, state }: Side, locale: Locale, from: NameOrigin): Section[] {
  const { t, say } = locale;
  const halves = state
    ? state.classes.map((live) => [live.name, halfLines(live, from), halfLines(live.meta, from)] as const)
    : compiled.map(({ name, ro, metaRo }) => [name, roLines(ro, from), roLines(metaRo, from)] as const);
  const absent = [t("This run does not reach the current step.")];
  return [
    {
      title: t("Output"),
      lines: summary
        ? [...(summary.output.match(/.*\n|.+/g) ?? []).map((line) => line.replace("\n", "")), say(summary.outcome)]
        : [],
    },
    ...halves.flatMap(([name, lines, metaLines]) => [
      { title: t("Class {0}", name), lines },
      { title: t("Metaclass {0}", name), lines: metaLines },
    ]),
    { title: t("Problems"), lines: summary ? [...summary.diagnostics, ...summary.findings].map(say) : [] },
    { title: t("Associations"), lines: state?.buckets.flatMap((bucket) => bucketLines(bucket, locale)) ?? absent },
  ];
}
