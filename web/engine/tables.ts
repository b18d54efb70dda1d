// A page of hosts is hundreds of buckets, which cross as arrays: their names and repeats would triple the time to parse.
import { type Repeated, repeatReader } from "./repeats.ts";
import type { Association, Associations, Bucket, HashTable, Hex, Host, Policy, Value } from "./types.ts";

type Key = [key: Value, origin: Association["keyOrigin"]];
type PackedRow = [id: string, changed: boolean];
type PackedEntry = [...PackedRow, slot: number, hash: Hex | null, probes: number[]];
type PackedAssociation = [
  ...PackedEntry,
  Repeated<Key>,
  Repeated<Policy>,
  value: Repeated<Value>,
  previous: Value | null,
];
type PackedHost = [...PackedEntry, object: Value, disguised: Hex, hasAssoc: boolean | null, Packed<PackedAssociation>];
type PackedBucket<Entry> = [...PackedRow, index: number, state: Bucket<Entry>["state"], entries: Entry[]];
type Packed<Entry> = Omit<HashTable<Entry>, "rows"> & { rows: PackedBucket<Entry>[] };

function tableOf<Entry, Row>(table: Packed<Entry>, rowOf: (entry: Entry) => Row): HashTable<Row> {
  const rows = table.rows.map(([id, changed, index, state, entries]) => {
    return { id, changed, index, state, entries: entries.map(rowOf) };
  });
  return { ...table, rows };
}

function associationReader(): (entry: PackedAssociation) => Association {
  const [keyOf, policyOf, objectOf] = [repeatReader<Key>(), repeatReader<Policy>(), repeatReader<Value>()];
  return ([id, changed, slot, hash, probes, sharedKey, policy, value, previous]) => {
    const [key, keyOrigin] = keyOf(sharedKey);
    return {
      slot,
      hash,
      probes,
      id,
      changed,
      key,
      keyOrigin,
      policy: policyOf(policy),
      value: objectOf(value),
      previous,
    };
  };
}

function hostReader(): (entry: PackedHost) => Host {
  const associationOf = associationReader();
  return ([id, changed, slot, hash, probes, object, disguised, hasAssoc, map]) => {
    return { slot, hash, probes, id, changed, object, disguised, hasAssoc, map: tableOf(map, associationOf) };
  };
}

export function unpackAssociations(view: Omit<Associations, "rows"> & { rows: PackedHost[] }): Associations {
  return { ...view, rows: view.rows.map(hostReader()) };
}

export const unpackOuterBuckets = (table: Packed<PackedHost>): HashTable<Host> => tableOf(table, hostReader());

export function unpackInnerBuckets(table: Packed<PackedAssociation> | null): HashTable<Association> | null {
  return table && tableOf(table, associationReader());
}
