export { createLens } from "./lens.ts";
export type * from "./types.ts";
