// The public API. Everything that a call returns is plain data: it can be cloned, posted and stored.
export type * from "./types/associations.ts";
export type * from "./types/classes.ts";
export type * from "./types/common.ts";
export type * from "./types/compiled.ts";
export type * from "./types/lens.ts";
export type * from "./types/objects.ts";
export type * from "./types/steps.ts";
