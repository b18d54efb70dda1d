/** A sentence from the engine. `message` is English; other languages translate `code` and fill in `{0}`, `{1}`… */
export interface Message {
  code: string;
  args: string[];
  message: string;
}

/** A 64-bit address or word in lower-case hex, such as `"0x600000004000"`. */
export type Hex = string;

/** Lines and columns count from 1. Columns are UTF-16 units, and the end is exclusive. */
export interface SourceRange {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A reason, or a second place to look at. */
export interface Note extends Message {
  range: SourceRange | null;
}

/** Which rows of a list to return. The default is the first 100. */
export interface ListRange {
  start?: number;
  count?: number;
}

export interface List<Row> {
  total: number;
  rows: Row[];
}

/** Where an ivar, method, property or protocol adoption came from. */
export interface Origin {
  kind: "class" | "extension" | "category" | "protocol" | "runtime";
  /** The category or protocol. */
  name: string | null;
  /** Written by the compiler: an accessor, a property's ivar, `.cxx_destruct`. */
  synthesized: boolean;
  /** Moved out of its category by the linker. */
  merged: boolean;
  /** Null for what is built in. */
  range: SourceRange | null;
}

/** One piece of an encoding, an attribute string or a flag word, with its meaning. */
export interface Term {
  /** As it appears in the whole: `"N"`, `"@\"NSString\""`, `"RO_IS_ARC"`. */
  text: string;
  meaning: Message;
}

/** A row of a view that can change during the run. */
export interface Tracked {
  /** The same at every step. Pass it to `seek({ to: "change" })`. */
  id: string;
  /** It differs from what it was at `StepEvent.since`. */
  changed: boolean;
}

/** A C or Objective-C value, ready to print. */
export interface Value {
  /** The best short text: `first`, `@"Ace"`, `nil`, `42`, `&kNickname`, `@selector(name)`, `{x = 1, y = 2}`. */
  text: string;
  /** What a pointer holds. Null for nil, and for what is not a pointer. */
  address: Hex | null;
  /** Set when it points at an object. */
  object: ObjectRef | null;
}

export interface ObjectRef {
  /** `dangling`: it has been freed. Only `instance` and `block` objects are ever deallocated. */
  kind: "instance" | "block" | "class" | "tagged" | "constant" | "dangling";
  /** Empty when it is no longer known. */
  className: string;
  /** A variable that points at it. */
  name: string | null;
  /** Null for objects that are not counted. */
  retainCount: number | null;
}
