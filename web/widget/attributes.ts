/** What <objc-lens>, the iframe page's query and a marked code fence all take. docs/widget.md explains each. */
export const attributeNames = [
  "src",
  "link",
  "panels",
  "hide",
  "file",
  "class-name",
  "metaclass",
  "runtime",
  "arch",
  "arc",
  "merge-categories",
  "at",
  "readonly",
  "theme",
  "lang",
  "playground",
] as const;

export type AttributeName = (typeof attributeNames)[number];

export type Attributes = { [Name in AttributeName]?: string | undefined };

/** A <pre> child of the widget. */
export interface CodeBlock {
  name: string | undefined;
  text: string;
}
