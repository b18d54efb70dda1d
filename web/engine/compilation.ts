import type { Reply } from "#wasm";
import { readReply } from "./reply.ts";
import type { Compilation, Origin } from "./types.ts";

/** Origins are most of a compilation, so they cross as arrays. `bits` is 4 × kind + 2 × synthesized + merged. */
type PackedOrigin =
  | [bits: number, name: string | null]
  | [bits: number, name: string | null, file: number, line: number, column: number, endLine: number, endColumn: number];

const kinds = ["class", "extension", "category", "protocol", "runtime"] as const;

export function readCompilation(reply: Reply, files: readonly { name: string }[]): Compilation {
  function unpack(origin: Origin): Origin {
    const packed = origin as unknown as PackedOrigin;
    const bits = packed[0];
    return {
      kind: kinds[bits >> 2] ?? "class",
      name: packed[1],
      synthesized: (bits & 2) !== 0,
      merged: (bits & 1) !== 0,
      range:
        packed.length === 2
          ? null
          : {
              file: files[packed[2]]?.name ?? "",
              line: packed[3],
              column: packed[4],
              endLine: packed[5],
              endColumn: packed[6],
            },
    };
  }

  function unpackRows(...lists: { origin: Origin | null }[][]): void {
    for (const rows of lists) for (const row of rows) row.origin &&= unpack(row.origin);
  }

  const compilation: Compilation = readReply(reply);
  for (const { ro, metaRo } of [...compilation.classes, ...compilation.previews]) {
    for (const half of [ro, metaRo]) {
      unpackRows(half.methods, half.ivars, half.properties, half.layout);
      half.protocolOrigins = half.protocolOrigins.map(unpack);
    }
  }
  for (const { instanceMethods, classMethods, properties, classProperties } of compilation.categories)
    unpackRows(instanceMethods, classMethods, properties, classProperties);
  return compilation;
}
