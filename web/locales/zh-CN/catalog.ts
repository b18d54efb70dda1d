import type { Catalog } from "../locale.ts";

type Translations = Record<string, string>;

const merge = (files: Record<string, Translations>): Catalog => new Map(Object.values(files).flatMap(Object.entries));

export const phrases = merge(import.meta.glob<Translations>("./interface/*.json", { eager: true, import: "default" }));
export const engineMessages = merge(
  import.meta.glob<Translations>("./engine/*.json", { eager: true, import: "default" }),
);
