import type { Hex, Message, Origin, SourceRange, Tracked } from "./common.ts";
import type { Ivar, Method, Property, Ro } from "./compiled.ts";

export interface LiveMethod extends Method, Tracked {
  /** The function that it now runs, such as `"-[Person name]"`. */
  imp: string;
  /** `imp` was exchanged or replaced at run time. */
  swizzled: boolean;
  /** The origin of the method that lookup finds first, when that is not this one. */
  shadowedBy: Origin | null;
}

export interface LiveIvar extends Ivar, Tracked {}

export interface LiveProperty extends Property, Tracked {
  /** The ivar behind it. A category's property has none. */
  ivar: string | null;
}

export interface LiveProtocol {
  name: string;
  origin: Origin;
}

/** One list in an array of lists. */
export interface AttachedList<Row> {
  address: Hex;
  /** It is ro's own list, which is always last. */
  base: boolean;
  rows: Row[];
}

/** In lookup order. */
export interface ListArrays {
  methods: AttachedList<LiveMethod>[];
  properties: AttachedList<LiveProperty>[];
  protocols: AttachedList<LiveProtocol>[];
}

/** `class_ro_t` in memory: after the linker's merging and, once the class is realized, after sliding. */
export interface LiveRo extends Ro<LiveMethod, LiveIvar, LiveProperty> {
  address: Hex;
}

/** `class_rw_t` */
export interface Rw extends Tracked {
  address: Hex;
  flags: number;
  firstSubclass: string | null;
  nextSiblingClass: string | null;
  /** Before objc4-781 there is no rwe, and the lists are here. */
  lists: ListArrays | null;
}

/** `class_rw_ext_t` */
export interface Rwe extends ListArrays, Tracked {
  address: Hex;
}

/** A class object or its metaclass. */
export interface ClassHalf {
  address: Hex;
  ro: LiveRo;
  /** Null until the class is realized. */
  rw: Rw | null;
  /** Null until something needs it. */
  rwe: Rwe | null;
  /** Selectors in the method cache. */
  cache: string[];
  /** What to know about this state: why there is no rw or rwe yet, where a category's property keeps its value. */
  notes: Message[];
}

export interface LiveCategory {
  name: string;
  state: "merged" | "waiting" | "attached";
  range: SourceRange | null;
}

/** A row of `classes()`. Its own `ro`, `rw` and `rwe` are the class's, and `meta` has the metaclass's. */
export interface LiveClass extends ClassHalf {
  name: string;
  superclass: string | null;
  /** From the superclass up to the root, for the isa and superclass diagram. */
  ancestors: { name: string; address: Hex; metaAddress: Hex }[];
  /** `system`: built in. `runtime`: made by `objc_allocateClassPair`. */
  source: "user" | "system" | "runtime";
  range: SourceRange | null;
  realized: boolean;
  initialized: boolean;
  categories: LiveCategory[];
  meta: ClassHalf;
}
