// Random methods and properties, and their text.
import type { Random } from "./random.ts";
import { isRetainable, type Type, type Types, voidType } from "./types.ts";

export interface Method {
  /** Such as "-name:with:". */
  key: string;
  /** From the sign to the last parameter. */
  signature: string;
  isDirect?: boolean;
}

export interface Property {
  name: string;
  type: Type;
  isClass: boolean;
  isReadOnly: boolean;
  isDirect: boolean;
  atomicity: string;
  ownership: string;
  getter: string;
  setter: string;
}

export interface Members {
  methods: Method[];
  properties: Property[];
}

export interface Abilities {
  weak: boolean;
  direct: boolean;
}

export function randomMethod(random: Random, types: Types, mayBeDirect: boolean): Method {
  const sign = random.chance(0.25) ? "+" : "-";
  const family = random.maybe(0.1, random.pick(["initWith", "new", "copy"]));
  const qualifier = () => random.maybe(0.05, random.pick(["in ", "out ", "inout ", "bycopy ", "byref "]));
  const typed = (type: Type) => random.maybe(0.97, `(${qualifier()}${type.declare("")})`);
  const parameters = random.upTo(3, () => ({
    label: random.maybe(0.95, random.name("with")),
    type: typed(types.parameter()),
  }));
  const name = `${family}${random.name(family ? "Made" : "method")}`;
  const results = [
    () => "(void)",
    () => random.pick(["(oneway void)", sign === "-" ? "(IBAction)" : "(void)", "(void)"]),
    () => typed(types.value()),
  ];
  const result = family ? "(instancetype)" : random.pick([...results, ...results.slice(2)])();
  const labels = parameters.map(({ label }, index) => (index === 0 ? name : label));
  const pieces = parameters.map(({ type }, index) => `${labels[index]}:${type}a${index}`);
  const ellipsis = parameters.length > 0 ? random.maybe(0.05, ", ...") : "";
  return {
    key: sign + (labels.map((label) => `${label}:`).join("") || name),
    signature: `${sign} ${result}${pieces.join(" ") || name}${ellipsis}`,
    isDirect: mayBeDirect && random.chance(0.06),
  };
}

export function randomOwnership(random: Random, type: Type, weak: boolean): string {
  if (!isRetainable(type)) return random.maybe(0.3, "assign");
  return random.pick(["", "", "strong", "strong", "copy", "retain", "assign", "unsafe_unretained", weak ? "weak" : ""]);
}

export function randomProperty(random: Random, types: Types, can: Abilities): Property {
  const type = types.value();
  const name = random.maybe(0.03, "_") + random.name(random.chance(0.05) ? "URL" : "value");
  const isReadOnly = random.chance(0.35);
  return {
    name,
    type,
    isClass: random.chance(0.1),
    isReadOnly,
    isDirect: can.direct && random.chance(0.06),
    atomicity: random.pick(["nonatomic", "nonatomic", "nonatomic", "", "atomic"]),
    ownership: randomOwnership(random, type, can.weak),
    getter: random.maybe(0.12, random.name("get")),
    setter: random.maybe(isReadOnly ? 0.01 : 0.08, `${random.name("put")}:`),
  };
}

export function declareProperty(random: Random, property: Property): string {
  const { type, getter, setter } = property;
  const attributes = [
    property.isClass ? "class" : "",
    property.isDirect ? "direct" : "",
    property.isReadOnly ? "readonly" : random.maybe(0.25, "readwrite"),
    property.atomicity,
    property.ownership,
    getter && `getter=${getter}`,
    setter && `setter=${setter}`,
    type.kind === "object" ? random.maybe(0.2, random.pick(["nullable", "null_unspecified"])) : "",
  ].filter(Boolean);
  const list = attributes.length > 0 ? `(${random.shuffled(attributes).join(", ")}) ` : "";
  const outlet =
    type.kind === "object" && !property.isReadOnly && !property.isClass ? random.maybe(0.05, "IBOutlet ") : "";
  const text = `@property ${list}${/Special/.test(type.declare("")) ? "" : outlet}${type.declare(property.name)};`;
  return random.chance(0.05) ? `EXPAND(${text})` : text;
}

export function declareMethod(method: Method): string {
  return `${method.signature}${method.isDirect ? " __attribute__((objc_direct))" : ""};`;
}

/** The body never returns, which suits every result type. */
export function defineMethod(method: Method): string {
  return `${method.signature} { for (;;) {} }`;
}

export function accessors(property: Property): Method[] {
  const { name, type } = property;
  const sign = property.isClass ? "+" : "-";
  const getter = property.getter || name;
  const setter = property.setter || `set${name.charAt(0).toUpperCase()}${name.slice(1)}:`;
  const read = { key: sign + getter, signature: `${sign} (${type.declare("")})${getter}` };
  const write = {
    key: sign + setter,
    signature: `${sign} (${voidType.declare("")})${setter}(${type.declare("")})value`,
  };
  return property.isReadOnly ? [read] : [read, write];
}

export function randomMembers(random: Random, types: Types, can: Abilities, most: number): Members {
  return {
    methods: random.upTo(most - 1, () => randomMethod(random, types, can.direct)),
    properties: random.upTo(most, () => randomProperty(random, types, can)),
  };
}

/** One line each. Now and then a property's accessor is declared too. */
export function declareMembers(random: Random, { methods, properties }: Members): string[] {
  const explicit = random.some(properties.filter(({ isDirect }) => !isDirect).flatMap(accessors), 0.04);
  return random.shuffled([
    ...[...methods, ...explicit].map(declareMethod),
    ...properties.map((each) => declareProperty(random, each)),
  ]);
}
