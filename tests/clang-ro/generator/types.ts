// Random C and Objective-C types, and the declarations that name them.
import type { Random } from "./random.ts";

export interface Type {
  kind: "plain" | "object" | "class" | "block" | "array";
  /** The declaration of `name`; with "", the type itself. */
  declare(name: string): string;
  /** A struct that ARC has to manage. */
  ownsObjects?: boolean | undefined;
}

const named = (text: string, kind: Type["kind"] = "plain", ownsObjects = false): Type => ({
  kind,
  ownsObjects,
  declare: (name) => `${text} ${name}`.trim(),
});

const integerBits = {
  char: 8,
  "signed char": 8,
  "unsigned char": 8,
  uint8_t: 8,
  short: 16,
  unichar: 16,
  int: 32,
  unsigned: 32,
  int32_t: 32,
  long: 64,
  "unsigned long long": 64,
  int64_t: 64,
  size_t: 64,
  NSInteger: 64,
  NSUInteger: 64,
  BOOL: 1,
  bool: 1,
};
const integers = Object.keys(integerBits);
const others = ["float", "double", "long double", "CGFloat", "NSTimeInterval", "SEL", "IMP", "__int128"];
const systemTypes = [
  "CGPoint",
  "CGRect",
  "CGSize",
  "NSRange",
  "NSComparisonResult",
  "NSZone *",
  "_Atomic(int)",
  "char *const",
  "volatile int",
];
const systemClasses = ["NSObject", "NSString", "NSNumber", "NSError", "NSData", "NSMutableString", "UIView"];

export const voidType = named("void");

export function pointerTo(type: Type, star = "*"): Type {
  const needsParentheses = type.kind === "array";
  return { kind: "plain", declare: (name) => type.declare(needsParentheses ? `(${star}${name})` : `${star}${name}`) };
}

export class Types {
  /** Names that may be used from now on. */
  readonly classes = [...systemClasses];
  readonly protocols = ["NSObject", "NSCopying", "NSCoding"];
  /** In scope inside one @interface. */
  parameters: string[] = [];
  readonly #declared: Type[] = [];
  readonly #opaque: string[] = [];

  constructor(
    private readonly random: Random,
    /** Whether every file uses ARC. */
    private readonly allArc: boolean,
  ) {}

  /** What a method can take or return, or a property hold. */
  value(depth = 0): Type {
    const { random } = this;
    const roll = random.between(0, depth > 1 ? 69 : 99);
    if (roll < 20) return named(random.pick(integers));
    if (roll < 30) return named(random.pick([...others, ...systemTypes]));
    if (roll < 52) return this.object();
    if (roll < 55) return named(random.pick(["Class", `Class<${random.pick(this.protocols)}>`]), "class");
    if (roll < 70) return random.pick([named("int"), ...this.#declared.filter(({ kind }) => kind !== "array")]);
    if (roll < 84) return this.#pointer(depth);
    if (roll < 96) return this.#callable(depth, random.chance(0.7));
    return named(`__typeof__(${random.pick(["1 + 2L", "'a'", "1.5f", "sizeof(int)", "CGRect", "char *"])})`);
  }

  /** What an ivar or a field can hold. */
  stored(depth = 0): Type {
    const { random } = this;
    if (!random.chance(0.15))
      return random.chance(0.1) ? random.pick([named("id", "object"), ...this.#declared]) : this.value(depth);
    const element = this.stored(depth + 1);
    const count = random.pick(["1", "2", "3", "17", "2 * 8", "sizeof(short) + 1", "COUNT", "0"]);
    const ownsObjects = element.ownsObjects || isRetainable(element);
    return { kind: "array", ownsObjects, declare: (name) => element.declare(`${name}[${count}]`) };
  }

  object(): Type {
    const { random } = this;
    const protocols = random.some(this.protocols, 0.08).join(", ");
    const qualifiers = protocols && `<${protocols}>`;
    if (this.parameters.length > 0 && random.chance(0.4)) return named(random.pick(this.parameters), "object");
    if (random.chance(0.3)) return named(`id${qualifiers}`, "object");
    if (random.chance(0.05)) return named("dispatch_queue_t", "object");
    const argument = () => this.object().declare("");
    const generic = () => (random.chance(0.7) ? `NSArray<${argument()}>` : `NSDictionary<NSString *, ${argument()}>`);
    const base = random.chance(0.15) ? generic() : random.pick(this.classes);
    return named(`${random.maybe(0.08, "__kindof ")}${base}${qualifiers} *`, "object");
  }

  parameter(): Type {
    const { random } = this;
    if (random.chance(0.06))
      return named(
        random.pick([
          "NSError **",
          "id *",
          "va_list",
          "id _Nullable",
          "NSError *_Nullable *_Nonnull",
          "NSString *__strong *",
          "const id *",
        ]),
      );
    if (!random.chance(0.06)) return this.value();
    const element = random.pick(["int", "const char", "CGPoint", "char *", "const float"]);
    const bounds = random.pick(["[]", "[4]", "[2][3]", "[][2]"]);
    return { kind: "array", declare: (name) => `${element} ${name}${bounds}` };
  }

  #pointer(depth: number): Type {
    const { random } = this;
    const simple = ["void", "char", "BOOL", "__unsafe_unretained id _Nullable", ...this.#opaque];
    const pointee = random.chance(0.4) ? named(random.pick(simple)) : this.stored(depth + 1);
    if (isRetainable(pointee) || (pointee.kind === "array" && pointee.ownsObjects)) return named("void *");
    const constant = random.maybe(0.3, "const ");
    const declare = (name: string) => pointee.declare(name).replace(/^(?!const )/, constant);
    return pointerTo({ ...pointee, declare });
  }

  #callable(depth: number, isBlock: boolean): Type {
    const chosen = this.random.chance(0.5) ? voidType : this.value(depth + 1);
    // Between NS_ASSUME_NONNULL marks, clang rejects a pointer to an object pointer here.
    const result = chosen.declare("").includes("__unsafe_unretained") ? voidType : chosen;
    const parameters = this.random.upTo(2, () => this.value(depth + 1).declare("")).join(", ") || "void";
    return {
      kind: isBlock ? "block" : "plain",
      declare: (name) => result.declare(`(${isBlock ? "^" : "*"}${name})(${parameters})`),
    };
  }

  /** An ivar or a struct member, with its semicolon. */
  field(
    name: string,
    options: { weak: boolean; objects: boolean; depth?: number },
  ): { text: string; ownsObjects: boolean } {
    const { random } = this;
    const { weak, objects, depth = 0 } = options;
    if (random.chance(0.2)) {
      const [type, bits] = random.pick([...Object.entries(integerBits), ["NSComparisonResult", 64] as const]);
      const unnamed = random.chance(0.2);
      const width =
        unnamed && random.chance(0.5) ? 0 : random.between(1, random.chance(0.6) ? Math.min(bits, 4) : bits);
      return { text: `${type} ${unnamed ? "" : name} : ${width};`, ownsObjects: false };
    }
    if (random.chance(0.04))
      return { text: `${random.pick(integers)} ${name}, *${name}b, ${name}c[3];`, ownsObjects: false };
    if (objects && weak && random.chance(0.04)) {
      const text = random.pick([
        `__weak id ${name}[18];`,
        `__weak void (^${name})(void);`,
        `NSString *__weak ${name};`,
      ]);
      return { text, ownsObjects: true };
    }
    if (depth < 2 && random.chance(0.06)) {
      const { text, ownsObjects } = this.#recordBody(random.pick(["struct", "union"]), "", objects, depth + 1);
      return { text: `${text} ${depth > 0 && random.chance(0.5) ? "" : name};`, ownsObjects };
    }
    const type = this.stored(depth);
    const isManaged = isRetainable(type) || Boolean(type.ownsObjects);
    if (isManaged && !objects) return { text: `int ${name};`, ownsObjects: false };
    const ownerships = ["", "", "", "__strong ", "__unsafe_unretained ", weak ? "__weak " : ""];
    const ownership = type.kind === "object" || type.kind === "class" ? random.pick(ownerships) : "";
    const attribute = random.maybe(
      0.04,
      ` __attribute__((${random.pick(["aligned(16)", "aligned(4)", isManaged ? "unused" : "packed"])}))`,
    );
    return { text: `${ownership}${type.declare(name)}${attribute};`, ownsObjects: isManaged };
  }

  #recordBody(keyword: string, tag: string, objects: boolean, depth: number): { text: string; ownsObjects: boolean } {
    const { random } = this;
    const options = { weak: this.allArc, objects: objects && keyword === "struct", depth };
    const fields = random.upTo(4, () => this.field(random.name("field"), options));
    const texts = [`${random.pick(integers)} ${random.name("field")};`, ...fields.map(({ text }) => text)];
    if (tag && random.chance(0.3)) texts.push(`${keyword} ${tag} *next;`);
    const ownsObjects = fields.some((field) => field.ownsObjects);
    const attribute = random.maybe(
      0.12,
      ` __attribute__((${ownsObjects ? "aligned(16)" : random.pick(["packed", "aligned(32)"])}))`,
    );
    return { text: `${keyword} ${tag} { ${random.shuffled(texts).join(" ")} }${attribute}`, ownsObjects };
  }

  #record(): string {
    const { random } = this;
    const keyword = random.pick(["struct", "struct", "struct", "union"]);
    const tag = random.maybe(0.7, random.name("Tag"));
    const packing = random.maybe(0.1, random.pick(["1", "2", "4"]));
    const { text, ownsObjects } = this.#recordBody(keyword, tag, !packing && random.chance(0.5), 1);
    const alias = !tag || random.chance(0.5) ? random.name("Record") : "";
    this.#declared.push(named(alias || `${keyword} ${tag}`, "plain", ownsObjects));
    const declaration = alias ? `typedef ${text} ${alias};` : `${text};`;
    return packing ? `#pragma pack(push, ${packing})\n${declaration}\n#pragma pack(pop)` : declaration;
  }

  #enumeration(): string {
    const { random } = this;
    const name = random.name("Enum");
    const constants = (last: string) => `{ ${name}A, ${name}B = ${last} }`;
    const wide = () => constants(random.pick(["1 << 3", "-1", "300", "0x80000000", "1L << 40"]));
    const fixed = random.pick(["NSInteger", "NSUInteger", "uint8_t", "short", "char", "unsigned"]);
    this.#declared.push(named(name));
    return random.pick([
      () => `typedef ${random.pick(["NS_ENUM", "NS_OPTIONS"])}(${fixed}, ${name}) ${constants("1 << 2")};`,
      () => `typedef enum : ${fixed} ${constants("7")} ${name};`,
      () => `typedef enum ${random.maybe(0.5, name)} ${wide()} ${name};`,
      () => `typedef enum __attribute__((packed)) ${wide()} ${name};`,
    ])();
  }

  #attributed(): string {
    const name = this.random.name("Special");
    const [kind, text] = this.random.pick([
      ["plain", `float ${name} __attribute__((ext_vector_type(${this.random.between(2, 4)})))`],
      ["plain", `short ${name} __attribute__((vector_size(8)))`],
      ["plain", `long ${name} __attribute__((aligned(4)))`],
      ["plain", `const char *const ${name}`],
      ["object", `__attribute__((NSObject)) struct ${name}Body *${name}`],
    ] as const);
    this.#declared.push(named(name, kind));
    return `typedef ${text};`;
  }

  /** Now and then, the body of a struct that has only been named. */
  completions(): string[] {
    return this.random.some(this.#opaque, 0.5).map((name) => `${name} { int count; char *text; };`);
  }

  #alias(): string {
    const name = this.random.name("Alias");
    const type = this.stored();
    this.#declared.push(named(name, type.kind, type.ownsObjects));
    return `typedef ${type.declare(name)};`;
  }

  /** A declaration at file scope, whose type is used from then on. */
  declaration(): string {
    const roll = this.random.between(0, 10);
    if (roll === 10) return this.#attributed();
    if (roll < 4) return this.#record();
    if (roll < 6) return this.#enumeration();
    if (roll < 9) return this.#alias();
    this.#opaque.push(`struct ${this.random.name("Opaque")}`);
    return `${this.#opaque.at(-1)};`;
  }
}

export function isRetainable(type: Type): boolean {
  return type.kind === "object" || type.kind === "class" || type.kind === "block";
}
