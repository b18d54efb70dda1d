import type { List, LiveObject } from "./types.ts";

/** What many rows share is spelled out the first time, and afterwards is its number among those of its kind. */
export type Repeated<Part> = Part | number;

export function repeatReader<Part extends object>(): (repeated: Repeated<Part>) => Part {
  const parts: Part[] = [];
  return (repeated) => parts[typeof repeated === "number" ? repeated : parts.push(repeated) - 1] as Part;
}

type IsaFields = LiveObject["isaFields"];
type PackedObject = Omit<LiveObject, "isaFields"> & { isaFields: Repeated<IsaFields> };

export function unpackObjects({ total, rows }: List<PackedObject>): List<LiveObject> {
  const fieldsOf = repeatReader<IsaFields>();
  return { total, rows: rows.map((row) => ({ ...row, isaFields: fieldsOf(row.isaFields) })) };
}
