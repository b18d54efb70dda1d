// The forms that add a class, an extension or a category.
import { phrase } from "../../locales/locale.ts";
import { type Draft, FormProblem, foundation, isHeader } from "./draft.ts";
import { askClass, type Form, named } from "./form.ts";
import type { Block } from "./outline.ts";

const systemClasses = ["NSObject", "NSString", "NSArray", "NSDictionary", "NSNumber"];

const hasFiles = (draft: Draft, stem: string) =>
  draft.files.some(({ name }) => name === `${stem}.h` || name === `${stem}.m`);

export function implementationOf(draft: Draft, className: string, category: string | null = null): Block {
  const block = draft.find("implementation", className, category);
  if (!block)
    throw new FormProblem(
      phrase("{0} has no @implementation to add to."),
      category ? `${className} (${category})` : className,
    );
  return block;
}

/** Writes a header and its .m file; or, if what they build on is declared in a .m file, writes both there. */
function addPair(draft: Draft, stem: string, baseClass: string, declaration: string, definition: string): void {
  const base = draft.find("interface", baseClass);
  if (base && !isHeader(base.file)) {
    const last = draft.blocks.findLast(({ file, className }) => file === base.file && className === baseClass) ?? base;
    draft.after(last, `${declaration}\n@end\n\n${definition}\n@end`);
    draft.shownFile = base.file;
    return;
  }
  draft.addFile(`${stem}.h`, [base ? `"${base.file}"` : foundation], `${declaration}\n@end`);
  draft.addFile(`${stem}.m`, [`"${stem}.h"`], `${definition}\n@end`);
  draft.shownFile = `${stem}.h`;
}

export function addExtension(draft: Draft, className: string): void {
  const implementation = implementationOf(draft, className);
  draft.before(implementation, `@interface ${className} ()\n@end`);
  draft.shownFile = implementation.file;
}

export const classForm: Form = {
  title: phrase("Add a class"),
  fill(ask, draft) {
    const isTaken = (name: string) => [...draft.classNames, ...systemClasses].includes(name) || hasFiles(draft, name);
    const name = ask.identifier("name", ask.t("Name"), "Dog", isTaken);
    const superclass = ask.choice("superclass", ask.t("Superclass"), named(["NSObject", ...draft.classNames]));
    addPair(draft, name, superclass, `@interface ${name} : ${superclass}`, `@implementation ${name}`);
    draft.className = name;
  },
};

export const extensionForm: Form = {
  title: phrase("Add an extension"),
  fill(ask, draft) {
    const { t } = ask;
    const className = askClass(ask, draft);
    const home = draft.find("interface", className)?.file ?? "";
    const inHeaders = [
      { label: t("In its own header, imported by the .m file"), value: "imported" },
      { label: t("In its own header, which the .m file does not import"), value: "unseen" },
    ];
    const place = ask.choice("place", t("Where"), [
      { label: t("In the class's .m file"), value: "inline" },
      ...(isHeader(home) ? inHeaders : []),
    ]);
    if (place === "inline") return addExtension(draft, className);
    const suffix = ask.identifier("name", t("Header name, after {0}+", className), "Private", (name) =>
      hasFiles(draft, `${className}+${name}`),
    );
    const header = `${className}+${suffix}.h`;
    draft.addFile(header, [`"${home}"`], `@interface ${className} ()\n@end`);
    if (place === "imported") draft.import(implementationOf(draft, className).file, `"${header}"`);
    draft.shownFile = header;
  },
};

export const categoryForm: Form = {
  title: phrase("Add a category"),
  fill(ask, draft) {
    const className = askClass(ask, draft, systemClasses);
    const isTaken = (name: string) =>
      hasFiles(draft, `${className}+${name}`) ||
      draft.blocks.some((block) => block.className === className && block.category === name);
    const name = ask.identifier("name", ask.t("Name"), "Extras", isTaken);
    addPair(
      draft,
      `${className}+${name}`,
      className,
      `@interface ${className} (${name})`,
      `@implementation ${className} (${name})`,
    );
  },
};
