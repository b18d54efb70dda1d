import type { Hex, List, Message, Origin, SourceRange, Tracked, Value } from "./common.ts";

export type Ownership = "strong" | "weak" | "unretained";

/** A variable, an ivar, or what a block captured. */
export interface Variable extends Tracked {
  name: string;
  /** As C: `"NSString *"`. */
  type: string;
  value: Value;
  /** Null for what is not an object. */
  ownership: Ownership | null;
  range: SourceRange | null;
}

export interface IvarValue extends Variable {
  offset: number;
  /** The class that declares it. */
  owner: string;
  origin: Origin;
}

export interface IsaField {
  /** objc4's name: `"has_assoc"`, `"extra_rc"`. */
  name: string;
  firstBit: number;
  bitCount: number;
  value: string;
  meaning: Message;
}

/** A row of `objects()`: a live object on the heap, oldest first. */
export interface LiveObject extends Tracked {
  object: Value;
  /** Bytes allocated. */
  size: number;
  isa: Hex;
  /** Empty for a raw isa. */
  isaFields: IsaField[];
  deallocating: boolean;
  ivars: IvarValue[];
  associationCount: number;
  /** The weak variables that point at it. */
  weakReferrers: Value[];
}

/** A row of `pools()`: a stack, oldest first. */
export interface PoolEntry {
  /** Counts from 1 for the outermost pool. */
  depth: number;
  /** Null for the boundary at which a pool starts. */
  object: Value | null;
  /** Releases owed. */
  count: number;
}

export interface OwnershipNode {
  /** An object's address, or a root's id. */
  id: string;
  kind: "object" | "variable" | "global" | "pool";
  label: string;
  /** Null for a root. */
  object: Value | null;
  inCycle: boolean;
  /** No root keeps it alive. */
  leaked: boolean;
}

export interface OwnershipEdge {
  from: string;
  to: string;
  kind: "variable" | "ivar" | "element" | "capture" | "association" | "pool";
  ownership: Ownership;
  /** The ivar, variable or key. */
  label: string;
  inCycle: boolean;
  range: SourceRange | null;
}

/** A page of the objects, with the roots that point at them and the edges among all these. `total` counts objects. */
export interface OwnershipGraph extends List<OwnershipNode> {
  edges: OwnershipEdge[];
}

export interface WhyAlive {
  summary: Message;
  /** The shortest strong path from a root, or else round the cycle that holds the object. */
  nodes: OwnershipNode[];
  edges: OwnershipEdge[];
}
