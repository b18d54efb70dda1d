// The scenario is the only state: everything on screen is computed from one of these.
import * as v from "valibot";

export const runtimeVersions = ["756.2", "779.1", "781", "951.1"] as const;
export const architectures = ["arm64", "x86_64"] as const;

const countFrom = (least: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

const fileSchema = v.object({ name: v.pipe(v.string(), v.nonEmpty()), text: v.string() });

// v.record would drop a macro named `constructor` or `prototype`.
const definesSchema = v.custom<Record<string, string>>(
  (input) =>
    typeof input === "object" &&
    input !== null &&
    !Array.isArray(input) &&
    Object.values(input).every((value) => typeof value === "string"),
  "Expected an object whose values are strings",
);

const eventSchema = v.variant("kind", [
  v.object({ kind: v.literal("touch") }),
  v.object({ kind: v.literal("action"), selector: v.string() }),
]);

const lineSchema = v.object({ file: v.string(), line: countFrom(1) });

const placeSchema = v.object({
  ...lineSchema.entries,
  /** Which arrival at the line, from 1. */
  hit: countFrom(1),
  /** Further steps after that arrival, for a position inside the runtime. */
  phase: v.optional(countFrom(0)),
});

const viewSchema = v.object({
  /** Names of the open panels. A name that this release does not know is ignored. */
  panels: v.optional(v.array(v.string())),
  /** The file in the editor. */
  file: v.optional(v.string()),
  /** The class in the Classes panel, and whether its metaclass is shown. */
  className: v.optional(v.string()),
  metaclass: v.optional(v.boolean()),
  /** A source place and not a step number, so that it survives changes to the engine. */
  at: v.optional(v.union([placeSchema, v.picklist(["start", "end"])])),
  breakpoints: v.optional(v.array(lineSchema)),
});

export const scenarioSchema = v.object({
  /** The .m files link in this order. */
  files: v.array(fileSchema),
  runtime: v.optional(v.picklist(runtimeVersions), "951.1"),
  /** An iPhone, or an Intel Mac. */
  arch: v.optional(v.picklist(architectures), "arm64"),
  arc: v.optional(v.boolean(), true),
  mergeCategories: v.optional(v.boolean(), true),
  defines: v.optional(definesSchema, () => ({})),
  /** Input for the UIKit shell, in order. */
  events: v.optional(v.array(eventSchema), () => []),
  /** Has no effect on results. */
  view: v.optional(viewSchema, () => ({})),
});

/** What callers write: only `files` is required. */
export type Scenario = v.InferInput<typeof scenarioSchema>;
/** A scenario with every setting spelled out. */
export type CompleteScenario = v.InferOutput<typeof scenarioSchema>;
export type ScenarioFile = v.InferOutput<typeof fileSchema>;
export type AppEvent = v.InferOutput<typeof eventSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type Place = v.InferOutput<typeof placeSchema>;
export type ViewPosition = NonNullable<View["at"]>;
export type RuntimeVersion = (typeof runtimeVersions)[number];
export type Arch = (typeof architectures)[number];

/** Names the first field that is wrong, as in `files.0.text: ...`. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return path ? `${path}: ${issue.message}` : issue.message;
}

/** Fills in the defaults. Throws a TypeError if `input` is not a scenario. */
export function parseScenario(input: unknown): CompleteScenario {
  const result = v.safeParse(scenarioSchema, input, { abortEarly: true });
  if (!result.success) throw new TypeError(`Not a scenario. ${describeIssue(result.issues[0])}`);
  return result.output;
}
