// The one form in which links, saved work and scenario files are kept. docs/links.md is its specification.
import * as v from "valibot";
import { phrase } from "../locales/locale.ts";
import { ScenarioError } from "./error.ts";
import { type CompleteScenario, describeIssue, parseScenario, type Scenario, scenarioSchema } from "./schema.ts";

export const storedVersion = 1;

export type StoredScenario = { version: typeof storedVersion } & CompleteScenario;

const storedSchema = v.strictObject({ version: v.optional(v.literal(storedVersion)), ...scenarioSchema.entries });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(storedVersion)) });

export const newerError = (version: number) =>
  new ScenarioError("newer", phrase("This was made by a newer objc-lens (format {0}). Update to open it."), [version]);

/** Spells out every setting, so that a later change of default cannot alter what was stored. */
export function toStored(scenario: Scenario): StoredScenario {
  return { version: storedVersion, ...parseScenario(scenario) };
}

export function fromStored(stored: unknown): CompleteScenario {
  if (v.is(newerSchema, stored)) throw newerError(stored.version);
  const result = v.safeParse(storedSchema, stored, { abortEarly: true });
  if (!result.success) {
    throw new ScenarioError("damaged", phrase("This is not a scenario, or it is damaged ({0})."), [
      describeIssue(result.issues[0]),
    ]);
  }
  const { version: _, ...scenario } = result.output;
  return scenario;
}
