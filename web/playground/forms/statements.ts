// The forms that add a statement to main: a new instance, or setting, getting or removing a value.
import { phrase } from "../../locales/locale.ts";
import { type Draft, FormProblem, isHeader, runtimeHeader } from "./draft.ts";
import { askClass, type Choice, capitalized, type Form, mentions, named, type Questions } from "./form.ts";
import { policyNames } from "./members.ts";
import { type Block, type DeclaredProperty, type MainScope, propertiesOf } from "./outline.ts";

/** Imports a declaration into main's file. False if it is private to another .m file. */
function makeVisible(draft: Draft, { file }: Block): boolean {
  const main = draft.main().file;
  if (isHeader(file)) draft.import(main, `"${file}"`);
  return isHeader(file) || file === main;
}

export const instanceForm: Form = {
  title: phrase("Add an instance"),
  fill(ask, draft) {
    const className = askClass(ask, draft, ["NSObject"]);
    const { code } = draft.main();
    const suggestion = className
      .replace(/^[A-Z]*(?=[A-Z][a-z])/, "")
      .replace(/^[A-Z]+/, (start) => start.toLowerCase());
    const name = ask.identifier(
      "name",
      ask.t("Name"),
      suggestion,
      (name) => mentions(code, name) || draft.classNames.includes(name),
    );
    const declaration = draft.find("interface", className);
    if (declaration && !makeVisible(draft, declaration)) {
      throw new FormProblem(phrase("{0} is declared in a .m file, where main cannot see it."), className);
    }
    draft.addStatement(`${className} *${name} = [[${className} alloc] init];`);
  },
};

function propertiesInHierarchy(draft: Draft, className: string): DeclaredProperty[] {
  const lineage = draft.lineage(className);
  const properties = draft.blocks.filter((block) => lineage.has(block.className)).flatMap(propertiesOf);
  // Categories come first, since theirs are the associated values.
  return properties.sort((a, b) => Number(!!b.block.category) - Number(!!a.block.category));
}

const stringLiteral = (text: string) => `@"${text.replace(/["\\]/g, "\\$&")}"`;

/** An expression for the value. `boxed` asks for an object even if it is a number. */
function askValue(ask: Questions, scope: MainScope, type: string, boxed: boolean): string {
  const { t } = ask;
  const askNumber = () => {
    const number = ask.text("number", t("Number"), "1").trim();
    if (!/^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(number)) ask.refuse(phrase("Write a number, such as 42 or 1.5."));
    return boxed ? `@${number}` : number;
  };
  if (!isObjectType(type)) return askNumber();
  const accepts = (className: string) => /\b(?:id|NSObject)\b/.test(type) || mentions(type, className);
  const values: (Choice<() => string> & { className: string })[] = [
    { className: "NSString", label: t("A string"), value: () => stringLiteral(ask.text("text", t("Text"), "Hello")) },
    { className: "NSNumber", label: t("A number"), value: () => `@${askNumber().replace("@", "")}` },
    { className: "NSArray", label: t("An array"), value: () => "@[@1, @2]" },
    ...scope.instances.map(({ name, className }) => ({ className, label: name, value: () => name })),
  ];
  const fresh = /(\w+)\s*(?:<.*>)?\s*\*/.exec(type)?.[1] ?? "NSObject";
  const choices = [
    ...values.filter(({ className }) => accepts(className)),
    { label: t("A new {0}", fresh), value: () => `[${fresh} new]` },
  ];
  return ask.choice("value", t("Value"), choices)();
}

const isObjectType = (type: string) => /\*|\bid\b/.test(type);

type Action = "set" | "get" | "remove";

function throughProperty(
  ask: Questions,
  draft: Draft,
  action: Action,
  instance: string,
  property: DeclaredProperty,
): string {
  const { name, type, block } = property;
  const scope = draft.main();
  // Key-value coding reaches a property that main cannot see.
  const visible = makeVisible(draft, block);
  const typeDeclaration = draft.find("interface", type.replace("*", "").trim());
  if (typeDeclaration) makeVisible(draft, typeDeclaration);
  if (action === "get") {
    const value = isObjectType(type) ? `${instance}.${name}` : `@(${instance}.${name})`;
    return `NSLog(@"%@", ${visible ? value : `[${instance} valueForKey:@"${name}"]`});`;
  }
  const value = action === "remove" ? "nil" : askValue(ask, scope, type, !visible);
  return visible ? `${instance}.${name} = ${value};` : `[${instance} setValue:${value} forKey:@"${name}"];`;
}

function throughKey(ask: Questions, draft: Draft, action: Action, instance: string): string {
  const { t } = ask;
  const key = `k${capitalized(ask.identifier("key", t("Key name"), "tag", () => false))}Key`;
  if (!mentions(draft.text(draft.main().file), key)) draft.before(draft.main(), `static char ${key};`);
  draft.import(draft.main().file, runtimeHeader);
  if (action === "get") return `NSLog(@"%@", objc_getAssociatedObject(${instance}, &${key}));`;
  const value = action === "remove" ? "nil" : askValue(ask, draft.main(), "id", true);
  const policy = action === "remove" ? "ASSIGN" : ask.choice("policy", t("Policy"), named(policyNames));
  return `objc_setAssociatedObject(${instance}, &${key}, ${value}, OBJC_ASSOCIATION_${policy});`;
}

export const valueForm: Form = {
  title: phrase("Set, get or remove a value"),
  fill(ask, draft) {
    const { t } = ask;
    const instances = draft.main().instances.map((instance) => ({ label: instance.name, value: instance }));
    const { name, className } = ask.choice(
      "instance",
      t("Instance"),
      instances.reverse(),
      phrase("Add an instance first."),
    );
    draft.className = className;
    const action = ask.choice<Action | "remove-all">("action", t("Action"), [
      { label: t("Set"), value: "set" },
      { label: t("Get and print"), value: "get" },
      { label: t("Remove (set to nil)"), value: "remove" },
      { label: t("Remove all associated values"), value: "remove-all" },
    ]);
    if (action === "remove-all") {
      draft.import(draft.main().file, runtimeHeader);
      return draft.addStatement(`objc_removeAssociatedObjects(${name});`);
    }
    const usable = propertiesInHierarchy(draft, className).filter(
      ({ readonly, type }) => action === "get" || (!readonly && (action === "set" || isObjectType(type))),
    );
    const property = ask.choice<DeclaredProperty | null>("property", t("Property"), [
      ...new Map(usable.map((found) => [found.name, { label: found.name, value: found }])).values(),
      { label: t("None: call the runtime with a key"), value: null },
    ]);
    draft.addStatement(
      property ? throughProperty(ask, draft, action, name, property) : throughKey(ask, draft, action, name),
    );
  },
};
