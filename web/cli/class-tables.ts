// `objc-lens ro` for a reader.
import type {
  Compilation,
  CompiledCategory,
  CompiledClass,
  Ivar,
  Lens,
  Method,
  Origin,
  Property,
  Ro,
} from "../engine/types.ts";
import { type Cell, type Paint, type Style, table } from "./terminal.ts";

type Section = [title: string, rows: Cell[][]];

const originStyles: Record<Origin["kind"], Style> = {
  class: "blue",
  extension: "green",
  category: "yellow",
  protocol: "magenta",
  runtime: "red",
};

function originCells({ kind, name, synthesized, range }: Origin): Cell[] {
  const words = [kind, name].filter(Boolean).join(" ") + (synthesized ? ", synthesized" : "");
  return [
    [words, originStyles[kind]],
    [range ? `${range.file}:${range.line}` : "", "dim"],
  ];
}

const ivarRow = ({ offset, name, type, size, guess, origin }: Ivar): Cell[] => [
  [`+${offset}`],
  [name, "bold"],
  [type],
  [`size ${size}${guess ? " (a guess)" : ""}`],
  ...originCells(origin),
];

const methodRows = (sign: string, methods: Method[]): Cell[][] =>
  methods.map(({ name, types, origin }) => [[sign + name, "bold"], [types], ...originCells(origin)]);

const propertyRows = (properties: Property[]): Cell[][] =>
  properties.map(({ name, attributes, origin }) => [[name, "bold"], [attributes], ...originCells(origin)]);

const nameRows = (names: string[]): Cell[][] => names.map((name) => [[name]]);

function fieldRows(ro: Ro, lens: Lens): Cell[][] {
  const flagNames = lens.explain("ro-flags", String(ro.flags)).map(({ text }) => text);
  const fields = {
    flags: `0x${ro.flags.toString(16)} ${flagNames.join(" | ")}`,
    instanceStart: ro.instanceStart,
    instanceSize: ro.instanceSize,
    ivarLayout: ro.ivarLayout,
    weakIvarLayout: ro.weakIvarLayout,
  };
  return Object.entries(fields).flatMap(([name, value]): Cell[][] => (value === null ? [] : [[[name], [`${value}`]]]));
}

function classSections({ ro, metaRo, assumed }: CompiledClass, lens: Lens): Section[] {
  return [
    ["class_ro_t", fieldRows(ro, lens)],
    ["ivars", ro.ivars.map(ivarRow)],
    ["properties", propertyRows(ro.properties)],
    ["methods", methodRows("-", ro.methods)],
    ["protocols", nameRows(ro.protocols)],
    ["metaclass class_ro_t", fieldRows(metaRo, lens)],
    ["class properties", propertyRows(metaRo.properties)],
    ["class methods", methodRows("+", metaRo.methods)],
    ["not known, so assumed", nameRows(assumed)],
  ];
}

function categorySections(category: CompiledCategory): Section[] {
  return [
    ["properties", propertyRows(category.properties)],
    ["methods", methodRows("-", category.instanceMethods)],
    ["protocols", nameRows(category.protocols)],
    ["class properties", propertyRows(category.classProperties)],
    ["class methods", methodRows("+", category.classMethods)],
    ["not known, so assumed", nameRows(category.assumed)],
  ];
}

export function classTables({ classes, categories, previews }: Compilation, lens: Lens, paint: Paint): string {
  const block = (title: string, remark: string, sections: Section[]) => {
    const body = sections
      .filter(([, rows]) => rows.length > 0)
      .flatMap(([name, rows]) => [`  ${paint(name, "cyan")}`, ...table(rows, paint).map((line) => `    ${line}`)]);
    return `${[`${paint(title, "bold")}  ${paint(remark, "dim")}`, ...body].join("\n")}\n`;
  };
  const titleOf = ({ name, superclass }: CompiledClass) => (superclass ? `${name} : ${superclass}` : name);
  const remarkOf = ({ file, nonLazy }: CompiledClass | CompiledCategory) => (nonLazy ? `${file}, non-lazy` : file);
  return [
    ...classes.map((item) => block(titleOf(item), remarkOf(item), classSections(item, lens))),
    ...categories.map((item) => block(`${item.class} (${item.name})`, remarkOf(item), categorySections(item))),
    ...previews.map((item) => block(titleOf(item), "preview: it has no @implementation", classSections(item, lens))),
  ].join("\n");
}
