// The forms that add a property, a method or an ivar.
import { phrase } from "../../locales/locale.ts";
import { addExtension, implementationOf } from "./declarations.ts";
import { type Draft, runtimeHeader } from "./draft.ts";
import { askClass, type Choice, capitalized, type Form, mentions, named, type Questions } from "./form.ts";
import { type Block, codeOf, propertiesOf } from "./outline.ts";

/** The NSNumber method that unboxes each scalar type. */
const scalars: Record<string, string> = {
  int: "intValue",
  NSInteger: "integerValue",
  BOOL: "boolValue",
  char: "charValue",
  double: "doubleValue",
};
const objectTypes = ["NSString *", "NSNumber *", "NSArray *", "NSObject *", "id"];

/** Each policy, with the property attributes that mean the same. */
export const policies = {
  RETAIN_NONATOMIC: "nonatomic, strong",
  COPY_NONATOMIC: "nonatomic, copy",
  ASSIGN: "nonatomic, assign",
  RETAIN: "atomic, strong",
  COPY: "atomic, copy",
};
export type Policy = keyof typeof policies;
export const policyNames = Object.keys(policies) as Policy[];

const declare = (type: string, name: string) => (type.endsWith("*") ? type + name : `${type} ${name}`);
const preferring = <Name extends string>(first: Name, names: Name[]) => named([...new Set([first, ...names])]);

interface Destination {
  className: string;
  category: string | null;
  /** Finds the block, or writes it if it is new. */
  block(): Block;
}

function askDestination(ask: Questions, draft: Draft, member: "ivar" | "other"): Destination {
  const { t } = ask;
  const extended = draft.blocks
    .filter(({ keyword, category }) => keyword === "interface" && category)
    .map(({ className }) => className);
  const className = askClass(ask, draft, member === "ivar" ? [] : extended);
  const labelOf = ({ keyword, category, file }: Block) => {
    if (keyword === "implementation") return t("The @implementation in {0}", file);
    if (category === null) return t("The @interface in {0}", file);
    return category === "" ? t("The extension in {0}", file) : t("The category {0}", category);
  };
  const fits = ({ keyword, category }: Block) => (member === "ivar" ? !category : keyword === "interface");
  const rank = ({ keyword, category }: Block) =>
    keyword === "implementation" ? 3 : category === null ? 0 : category === "" ? 1 : 2;
  const blocks = draft.blocks
    .filter((block) => block.className === className && fits(block))
    .sort((a, b) => rank(a) - rank(b));
  const choices = blocks.map((found): Choice<Destination> => {
    const block = () => draft.find(found.keyword, className, found.category, found.file) ?? found;
    return { label: labelOf(found), value: { className, category: found.category, block } };
  });
  const file = draft.find("implementation", className)?.file;
  if (file && !draft.find("interface", className, "", file)) {
    const block = () => {
      if (!draft.find("interface", className, "", file)) addExtension(draft, className);
      return draft.find("interface", className, "", file) ?? implementationOf(draft, className);
    };
    choices.push({ label: t("A new extension in {0}", file), value: { className, category: "", block } });
  }
  const distinct = choices.filter(({ label }, index) => choices.findIndex((other) => other.label === label) === index);
  return ask.choice("place", t("Where"), distinct);
}

function askType(ask: Questions, draft: Draft): string {
  return ask.choice(
    "type",
    ask.t("Type"),
    named([...objectTypes, ...Object.keys(scalars), ...draft.classNames.map((name) => `${name} *`)]),
  );
}

/** A forward declaration is enough for a pointer, and cannot make an import cycle. */
function declareClass(draft: Draft, type: string, block: Block): void {
  const name = type.replace(" *", "");
  const known = name === block.className || mentions(codeOf(draft.text(block.file)).slice(0, block.start), name);
  if (draft.classNames.includes(name) && !known) draft.before(block, `@class ${name};`);
}

interface Key {
  declaration?: string;
  inGetter: string;
  inSetter: string;
}

function askKey(ask: Questions, name: string, constant: string): Key {
  const { t } = ask;
  const both = (key: string) => ({ inGetter: key, inSetter: key });
  return ask.choice<Key>("key", t("Key"), [
    {
      label: t("The address of a static variable"),
      value: { declaration: `static char ${constant};`, ...both(`&${constant}`) },
    },
    { label: t("The getter's selector"), value: both(`@selector(${name})`) },
    { label: t("_cmd in the getter"), value: { inGetter: "_cmd", inSetter: `@selector(${name})` } },
    {
      label: t("A static pointer to itself"),
      value: { declaration: `static void *${constant} = &${constant};`, ...both(constant) },
    },
    { label: t("A string literal"), value: both(`@"${name}"`) },
  ]);
}

function accessors(name: string, type: string, policy: Policy, key: Key): string {
  const unbox = scalars[type];
  const stored = `objc_getAssociatedObject(self, ${key.inGetter})`;
  return [
    `- (${type})${name} {`,
    `    return ${unbox ? `[${stored} ${unbox}]` : stored};`,
    "}",
    "",
    `- (void)set${capitalized(name)}:(${type})${name} {`,
    `    objc_setAssociatedObject(self, ${key.inSetter}, ${unbox ? `@(${name})` : name},`,
    `                             OBJC_ASSOCIATION_${policy});`,
    "}",
  ].join("\n");
}

/** Writes the accessors, and returns the property's attributes. */
function associatedProperty(
  ask: Questions,
  draft: Draft,
  { className, category }: Destination,
  name: string,
  type: string,
): string {
  const { t } = ask;
  const policy = ask.choice(
    "policy",
    t("Policy"),
    preferring<Policy>(type === "NSString *" ? "COPY_NONATOMIC" : "RETAIN_NONATOMIC", policyNames),
  );
  const attributes = type in scalars ? policies[policy].replace(/\w+$/, "assign") : policies[policy];
  if (!ask.check("accessors", t("Write accessors with associated objects"), true)) return attributes;
  const implementation = () => implementationOf(draft, className, category);
  const { file } = implementation();
  let constant = `k${capitalized(name)}Key`;
  while (mentions(draft.text(file), constant)) constant += "_";
  const key = askKey(ask, name, constant);
  draft.append(implementation(), accessors(name, type, policy, key));
  if (key.declaration) draft.before(implementation(), key.declaration);
  draft.import(file, runtimeHeader);
  draft.shownFile = file;
  return attributes;
}

function storedProperty(ask: Questions, type: string): string {
  const { t } = ask;
  const ownerships =
    type in scalars
      ? named(["assign"])
      : preferring(type === "NSString *" ? "copy" : "strong", ["strong", "copy", "weak", "assign"]);
  const ownership = ask.choice("ownership", t("Ownership"), ownerships);
  const atomicity = ask.check("nonatomic", "nonatomic", true) ? "nonatomic" : "atomic";
  return [atomicity, ownership, ...(ask.check("readonly", "readonly", false) ? ["readonly"] : [])].join(", ");
}

/** Whether a class, or one above or below it, has a property or an ivar of this name, with or without an underscore. */
function hasMember(draft: Draft, className: string, name: string): boolean {
  const bare = name.replace(/^_/, "");
  const lineage = draft.lineage(className);
  return draft.blocks
    .filter((block) => lineage.has(block.className) || draft.lineage(block.className).has(className))
    .some((block) => {
      const ivars = /^\s*\{[^}]*/.exec(block.body)?.[0] ?? "";
      return (
        mentions(ivars, bare) ||
        mentions(ivars, `_${bare}`) ||
        propertiesOf(block).some((property) => property.name === bare)
      );
    });
}

export const propertyForm: Form = {
  title: phrase("Add a property"),
  fill(ask, draft) {
    const destination = askDestination(ask, draft, "other");
    const name = ask.identifier("name", ask.t("Name"), "title", (name) =>
      hasMember(draft, destination.className, name),
    );
    if (/^_*(?:alloc|new|copy|mutableCopy|init)(?![a-z])/.test(name)) {
      ask.refuse(phrase("A getter named {0} would return an object that its caller owns. Choose another name."), name);
    }
    const type = askType(ask, draft);
    const attributes = destination.category
      ? associatedProperty(ask, draft, destination, name, type)
      : storedProperty(ask, type);
    draft.append(destination.block(), `@property (${attributes}) ${declare(type, name)};`);
    declareClass(draft, type, destination.block());
    draft.shownFile ??= destination.block().file;
  },
};

export const methodForm: Form = {
  title: phrase("Add a method"),
  fill(ask, draft) {
    const { t } = ask;
    const { className, category, block } = askDestination(ask, draft, "other");
    const implementation = () => implementationOf(draft, className, category || null);
    const sign = ask.choice("kind", t("Kind"), [
      { label: t("Instance method (-)"), value: "-" },
      { label: t("Class method (+)"), value: "+" },
    ]);
    const defined = Array.from(
      implementation().body.matchAll(/([-+])\s*\([^)]*\)\s*(\w+)\s*;?\s*\{/g),
      (match) => `${match[1]}${match[2]}`,
    );
    const name = ask.identifier("name", t("Name"), "greet", (name) => defined.includes(sign + name));
    const signature = `${sign} (void)${name}`;
    draft.append(block(), `${signature};`);
    draft.append(implementation(), `${signature} {\n    NSLog(@"%s", __func__);\n}`);
    draft.shownFile = implementation().file;
  },
};

export const ivarForm: Form = {
  title: phrase("Add an ivar"),
  fill(ask, draft) {
    const { className, block } = askDestination(ask, draft, "ivar");
    const name = ask.identifier("name", ask.t("Name"), "_note", (name) => hasMember(draft, className, name));
    const type = askType(ask, draft);
    draft.addIvar(block(), `${declare(type, name)};`);
    declareClass(draft, type, block());
    draft.shownFile = block().file;
  },
};
