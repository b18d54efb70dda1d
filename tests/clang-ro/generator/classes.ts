// Random protocols, classes, extensions and categories.
import {
  accessors,
  declareMembers,
  defineMethod,
  type Members,
  type Method,
  type Property,
  randomMembers,
  randomMethod,
  randomOwnership,
} from "./members.ts";
import type { Random } from "./random.ts";
import { isRetainable, type Types } from "./types.ts";

export interface Protocol extends Members {
  name: string;
  inherited: Protocol[];
}

/** An @interface of any kind. */
export interface Interface extends Members {
  adopted: Protocol[];
  text: string;
}

export interface Class {
  name: string;
  /** Absent for a class of the SDK. */
  primary?: Interface;
  superclass?: Class | undefined;
  /** The names of its type parameters, each with the type that stands for it in an @implementation. */
  parameters: Map<string, string>;
  isArc: boolean;
  /** Has no subclasses. */
  isFinal?: boolean;
  /** Properties whose ivar is declared by hand. */
  backed: Set<string>;
  /** Names of both an instance property and a class property. */
  twins: Set<string>;
}

const systemProtocols: Protocol[] = ["NSObject", "NSCopying", "NSSecureCoding"].map((name) => ({
  name,
  inherited: [],
  methods: [],
  properties: [],
}));

const lines = (...parts: (string | string[])[]) => parts.flat().filter(Boolean).join("\n");
const angles = (names: string[]) => (names.length > 0 ? `<${names.join(", ")}>` : "");
const lineage = (protocols: Protocol[]): Protocol[] => protocols.flatMap((each) => [each, ...lineage(each.inherited)]);
const lastOfEach = <T>(items: T[], key: (item: T) => string) => [
  ...new Map(items.map((each) => [key(each), each])).values(),
];
/** Without NSObject's declarations, a direct +load would clash with any other. */
const isOfSystemRoot = ({ primary, superclass }: Class): boolean =>
  superclass ? isOfSystemRoot(superclass) : !primary;
const propertyKey = ({ isClass, name }: Property) => `${isClass ? "+" : "-"}${name}`;

export class Declarations {
  readonly #protocols = [...systemProtocols];

  constructor(
    private readonly random: Random,
    private readonly types: Types,
  ) {}

  protocol(): string {
    const { random } = this;
    const name = random.name("Protocol");
    const inherited = random.some(this.#protocols, 0.2);
    const [required, optional] = [3, 2].map((most) =>
      randomMembers(random, this.types, { weak: false, direct: false }, most),
    ) as [Members, Members];
    const properties = [...required.properties, ...optional.properties];
    this.#protocols.push({ name, inherited, methods: [...required.methods, ...optional.methods], properties });
    this.types.protocols.push(name);
    return lines(
      random.maybe(0.05, `__attribute__((objc_runtime_name("X${name}")))`),
      random.maybe(0.05, "__attribute__((objc_non_runtime_protocol))"),
      `@protocol ${name} ${angles(inherited.map((each) => each.name))}`,
      random.shuffled([
        lines("@required", declareMembers(random, required)),
        lines("@optional", declareMembers(random, optional)),
      ]),
      "@end",
    );
  }

  #ivars(owner: Class, extra: string[] = []): string[] {
    const { random } = this;
    const field = () => this.types.field(`_${random.name("ivar")}`, { weak: owner.isArc, objects: true }).text;
    const access = () => random.maybe(0.1, random.pick(["@public ", "@private ", "@protected ", "@package "]));
    const all = [...extra, ...(random.chance(0.6) ? random.upTo(6, field) : [])];
    return all.length > 0 ? ["{", ...all.map((each) => `  ${access()}${each}`), "}"] : [];
  }

  /** Ivars under the names that the compiler would give them. */
  #backingIvars(owner: Class, properties: Property[]): string[] {
    const qualifiers: Record<string, string> = {
      weak: "__weak ",
      assign: "__unsafe_unretained ",
      unsafe_unretained: "__unsafe_unretained ",
    };
    const candidates = properties.filter(
      ({ isClass, type }) => !isClass && type.kind !== "class" && type.kind !== "block",
    );
    return this.random.some(candidates, 0.12).map(({ name, type, ownership }) => {
      owner.backed.add(name);
      return `${(isRetainable(type) && qualifiers[ownership]) || ""}${type.declare(`_${name}`)};`;
    });
  }

  /** Some of `properties` again, now and then with other attributes. */
  #redeclared(owner: Class, properties: Property[]): Property[] {
    const { random } = this;
    const usable = properties.filter(({ isDirect, type }) => !isDirect && !/Param/.test(type.declare("")));
    return random.some(lastOfEach(usable, propertyKey), 0.15).map((each) => ({
      ...each,
      isReadOnly: each.isReadOnly !== random.chance(0.25),
      atomicity: random.chance(0.8) ? each.atomicity : "nonatomic",
      ownership:
        random.chance(0.8) && each.ownership !== "weak"
          ? each.ownership
          : randomOwnership(random, each.type, owner.isArc),
    }));
  }

  primary(owner: Class): Interface {
    const { random } = this;
    // In a root class, a list of plain names would be read as protocols.
    const bounds = random.chance(0.2)
      ? random.some(["id", "id<NSCopying>", "NSString *", "id<NSObject, NSCoding>"], 0.5)
      : [];
    owner.parameters = new Map(bounds.map((bound) => [random.name("Param"), bound]));
    const parameters = [...owner.parameters].map(
      ([name, bound]) =>
        `${random.maybe(owner.superclass ? 0.3 : 1, "__covariant ")}${name}${bound === "id" ? "" : ` : ${bound}`}`,
    );
    const adopted = random.some(this.#protocols, 0.2);
    this.types.parameters = [...owner.parameters.keys()];
    const members = randomMembers(random, this.types, { weak: owner.isArc, direct: true }, 6);
    const ivars = this.#ivars(owner, [
      ...(owner.superclass ? [] : ["Class isa;"]),
      ...this.#backingIvars(owner, members.properties),
    ]);
    this.types.parameters = [];
    const inherited = [...lineage(adopted), ...(owner.superclass?.primary ? [owner.superclass.primary] : [])];
    members.properties.push(
      ...this.#redeclared(
        owner,
        inherited.flatMap((each) => each.properties),
      ),
    );
    const twin = members.properties.find(
      (each) =>
        each.isClass &&
        !each.isDirect &&
        !inherited.some(({ properties }) => properties.some(({ name }) => name === each.name)),
    );
    if (twin && random.chance(0.3)) {
      members.properties.push({ ...twin, isClass: false });
      owner.twins.add(twin.name);
    }
    const attributes = [
      'visibility("hidden")',
      "objc_exception",
      "objc_nonlazy_class",
      `objc_runtime_name("X${owner.name}")`,
    ];
    const passed = random.chance(0.5) ? [...(owner.superclass?.parameters.values() ?? [])].map(() => "NSString *") : [];
    const superclass = owner.superclass ? `: ${owner.superclass.name}${angles(passed)} ` : "";
    const text = lines(
      random.some(attributes, 0.04).map((each) => `__attribute__((${each}))`),
      owner.superclass ? "" : random.maybe(0.8, "NS_ROOT_CLASS"),
      `@interface ${owner.name}${angles(parameters)} ${superclass}${angles(adopted.map(({ name }) => name))}`,
      ivars,
      declareMembers(random, members),
      "@end",
    );
    return { ...members, adopted, text };
  }

  /** `writable` are readonly properties of the class, which no other extension makes writable. */
  extension(owner: Class, writable: Property[]): Interface {
    const { random } = this;
    const adopted = random.some(this.#protocols, 0.12);
    const isDirect = writable.length === 0 && random.chance(0.08);
    const members = randomMembers(random, this.types, { weak: owner.isArc, direct: true }, 4);
    const ivars = this.#ivars(owner, this.#backingIvars(owner, members.properties));
    if (isDirect) for (const each of [...members.properties, ...members.methods]) each.isDirect = true;
    for (const each of writable) {
      const keepsOwnership = owner.backed.has(each.name) || random.chance(0.5);
      members.properties.push({
        ...each,
        isReadOnly: false,
        atomicity: random.pick([each.atomicity, each.atomicity, "", "nonatomic"]),
        ownership: keepsOwnership ? each.ownership : randomOwnership(random, each.type, owner.isArc),
      });
    }
    const text = lines(
      isDirect ? "__attribute__((objc_direct_members))" : "",
      `@interface ${owner.name} () ${angles(adopted.map(({ name }) => name))}`,
      ivars,
      declareMembers(random, members),
      "@end",
    );
    return { ...members, adopted, text };
  }

  category(owner: Class, name: string): Interface {
    const { random } = this;
    const adopted = random.some(this.#protocols, 0.15);
    const members = randomMembers(random, this.types, { weak: true, direct: true }, 3);
    members.properties.push(...this.#redeclared(owner, owner.primary?.properties ?? []));
    const header = `@interface ${owner.name} (${name}) ${angles(adopted.map((each) => each.name))}`;
    return { ...members, adopted, text: lines(header, declareMembers(random, members), "@end") };
  }

  /** Most of what `seen` declares, some of its accessors, and a few methods of its own. */
  #definitions(owner: Class, seen: Members[], extra: Method[], accessorChance: number): string[] {
    const { random } = this;
    const special = ["+ (void)load", "+ (void)initialize", "- (NSString *)description"].map((signature) => ({
      key: signature,
      signature,
    }));
    const methods = [
      ...random.some(
        seen.flatMap((each) => each.methods),
        0.9,
      ),
      ...random.some(seen.flatMap((each) => each.properties).flatMap(accessors), accessorChance),
      ...random.some(special, 0.12),
      ...random.upTo(2, () => randomMethod(random, this.types, false)),
      ...extra,
    ];
    const erase = (text: string) => text.replace(/\b\w+Param\d+/g, (name) => owner.parameters.get(name) ?? name);
    return lastOfEach(methods, ({ key }) => key).map((each) => erase(defineMethod(each)));
  }

  #directive(owner: Class, property: Property, inCategory: boolean): string {
    const { random } = this;
    const { name, isClass, isDirect } = property;
    if (!isDirect && (isClass || !owner.twins.has(name)) && random.chance(0.12))
      return `@dynamic ${isClass ? "(class) " : ""}${name};`;
    if (inCategory || isClass || owner.twins.has(name) || !random.chance(0.25)) return "";
    // A subclass would clash with an ivar that is named after the property alone.
    const ivars = [` = ${random.name("store")}`, ` = _${name}In${owner.name}`, ...(owner.isFinal ? ["", ""] : [])];
    return `@synthesize ${name}${owner.backed.has(name) ? ` = _${name}` : random.pick(ivars)};`;
  }

  /** Of a class, or with a name, of a category. */
  implementation(owner: Class, seen: Interface[], category?: string): string {
    const { random } = this;
    const all = [...lineage(seen.flatMap((each) => each.adopted)), ...seen];
    const properties = lastOfEach(
      all.flatMap((each) => each.properties),
      propertyKey,
    );
    const replaceable = (category ? owner : owner.superclass)?.primary?.methods ?? [];
    const overrides = random.some(
      replaceable.filter(({ isDirect, signature }) => !isDirect && !/Param/.test(signature)),
      0.2,
    );
    const members = [
      ...this.#definitions(owner, all, overrides, category ? 0.75 : 0.25),
      ...properties.map((each) => this.#directive(owner, each, Boolean(category))),
      random.maybe(0.1, `static int ${random.name("counter")};`),
    ];
    return lines(
      random.maybe(
        0.05,
        `__attribute__((${random.pick([isOfSystemRoot(owner) ? "objc_direct_members" : "objc_nonlazy_class", "objc_nonlazy_class"])}))`,
      ),
      `@implementation ${owner.name}${category ? ` (${category})` : ""}`,
      category ? [] : this.#ivars(owner),
      random.shuffled(members),
      "@end",
    );
  }
}
