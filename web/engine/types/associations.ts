import type { Hex, List, Message, Tracked, Value } from "./common.ts";

/** Where hashing put an entry. */
export interface Placement {
  /** Its bucket. In objc4-756.2's ordered inner map, its rank. */
  slot: number;
  /** Null in an ordered map. */
  hash: Hex | null;
  /** The buckets that a lookup visits, ending with `slot`. In a chained table, just `slot`. */
  probes: number[];
}

export interface Policy {
  value: number;
  /** Without the `OBJC_ASSOCIATION_` prefix: `"COPY_NONATOMIC"`. */
  name: string;
}

/** An entry of an `ObjectAssociationMap`. */
export interface Association extends Placement, Tracked {
  key: Value;
  keyOrigin: "variable" | "selector" | "string" | "object" | "function" | "null" | "other";
  policy: Policy;
  value: Value;
  /** The value that the current step replaced. */
  previous: Value | null;
}

/** An entry of the `AssociationsHashMap`. */
export interface Host extends Placement, Tracked {
  object: Value;
  /** The key as it is stored. */
  disguised: Hex;
  /** Null for an object whose isa has no such bit. */
  hasAssoc: boolean | null;
  /** The first page of its inner map; `innerBuckets` has the others. */
  map: HashTable<Association>;
}

export interface Bucket<Entry> extends Tracked {
  index: number;
  state: "empty" | "tombstone" | "full";
  /** At most one, except in a chained table, where the head of the chain is first. */
  entries: Entry[];
}

/** A page of a table: `total` counts buckets. */
export interface HashTable<Entry> extends List<Bucket<Entry>> {
  /** objc4-756.2 has a `chained` outer table, and `ordered` inner maps whose buckets are their nodes by key. */
  kind: "dense" | "chained" | "ordered";
  entryCount: number;
  tombstoneCount: number;
}

/** What the current step is doing to the tables. */
export interface AssociationFocus {
  host: Value;
  key: Value | null;
  /** The host's bucket, if it has one. */
  hostSlot: number | null;
  /** The table being searched, and the buckets visited so far. */
  level: "outer" | "inner" | null;
  probes: number[];
}

/** The hosts, in bucket order. */
export interface Associations extends List<Host> {
  locked: boolean;
  focus: AssociationFocus | null;
  /** Where this view differs from a device. */
  notes: Message[];
}
