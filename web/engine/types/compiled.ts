import type { Message, Note, Origin, SourceRange, Term } from "./common.ts";

export interface TextEdit {
  range: SourceRange;
  text: string;
}

/** Edits that are applied together. The message is the button's title. */
export interface Fix extends Message {
  edits: TextEdit[];
}

/** One about the whole scenario has `file` "" and `line` 0. */
export interface Diagnostic extends Message, SourceRange {
  severity: "error" | "warning" | "note";
  /** clang's name for the warning, such as `"-Wincomplete-implementation"`. */
  flag: string | null;
  /** An error inside a body costs only that body. Any other error keeps the program from running. */
  inBody: boolean;
  notes: Note[];
  fixes: Fix[];
}

export interface Method {
  name: string;
  types: string;
  origin: Origin;
}

export interface Ivar {
  name: string;
  type: string;
  offset: number;
  size: number;
  /** log2 */
  alignment: number;
  /** Its size or offset depends on a type that is not known. */
  guess: boolean;
  origin: Origin;
}

export interface Property {
  name: string;
  attributes: string;
  origin: Origin;
}

/** A stretch of an instance's bytes. The stretches of a layout are in order and leave no gaps. */
export interface LayoutSpan {
  kind: "isa" | "inherited" | "ivar" | "padding";
  /** The ivar, or for `inherited` the superclass. */
  name: string;
  offset: number;
  size: number;
  origin: Origin | null;
}

/** `class_ro_t` */
export interface Ro<M = Method, I = Ivar, P = Property> {
  flags: number;
  instanceStart: number;
  instanceSize: number;
  /** Hex, without the final 00. */
  ivarLayout: string | null;
  weakIvarLayout: string | null;
  methods: M[];
  ivars: I[];
  properties: P[];
  protocols: string[];
  /** One for each of `protocols`. */
  protocolOrigins: Origin[];
  /** Empty for a metaclass. */
  layout: LayoutSpan[];
}

/** A class as the compiler emits it: before the linker merges categories, and before the runtime slides ivars. */
export interface CompiledClass {
  name: string;
  superclass: string | null;
  nonLazy: boolean;
  ro: Ro;
  metaRo: Ro;
  /** The translation unit. */
  file: string;
  range: SourceRange | null;
  /** Classes and types that are not known, and had to be assumed. */
  assumed: string[];
}

/** `category_t` */
export interface CompiledCategory {
  name: string;
  class: string;
  nonLazy: boolean;
  instanceMethods: Method[];
  classMethods: Method[];
  properties: Property[];
  classProperties: Property[];
  protocols: string[];
  file: string;
  range: SourceRange | null;
  assumed: string[];
}

export interface Compilation {
  diagnostics: Diagnostic[];
  /** What the scenario's files implement, in link order. */
  classes: CompiledClass[];
  categories: CompiledCategory[];
  /** The layouts that classes with an `@interface` and no `@implementation` would get. */
  previews: CompiledClass[];
  /** What a false `#if` left out. */
  skipped: SourceRange[];
}

/** What the linker, modelled on ld64-956.6, did with one category. */
export interface MergeDecision {
  class: string;
  category: string;
  result: "kept" | "merged-into-class" | "merged-into-category";
  reason: Message;
  range: SourceRange | null;
}

/** A line of C. Join a listing's lines with newlines for its text. */
export interface ListingLine {
  text: string;
  /** Of the member that the line describes. */
  origin: Origin | null;
}

/** Metadata as C structures, in the manner of `clang -rewrite-objc`. */
export interface Listings {
  /** One for each translation unit. */
  files: { file: string; lines: ListingLine[] }[];
  /** The classes and categories that merging changed, as they are after it. */
  linked: ListingLine[];
}

/** What `explain` spells out. Flags are given in decimal. */
export type Explainable = "type" | "method-types" | "attributes" | "ro-flags" | "rw-flags" | "ivar-layout" | "policy";

export type Explanation = Term[];

export interface Completion {
  label: string;
  kind: "class" | "protocol" | "method" | "property" | "variable" | "function" | "constant" | "type";
  /** Declared by the built-in SDK, not by the scenario. */
  system: boolean;
}
