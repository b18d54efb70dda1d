// Source files and scenario files, as they come from a disk.
import { phrase } from "../locales/locale.ts";
import { ScenarioError } from "./error.ts";
import type { CompleteScenario, Scenario, ScenarioFile } from "./schema.ts";
import { fromStored, toStored } from "./stored.ts";

export const scenarioFileName = "scenario.json";

export const isScenarioFile = (name: string): boolean => /\.json$/i.test(name);

/** Objective-C++ counts, so that the engine can refuse it by name. */
export const isSourceFile = (name: string): boolean => /\.(?:m|mm|c|h|pch)$/i.test(name);

export function decodeFile(name: string, bytes: AllowSharedBufferSource): ScenarioFile {
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new ScenarioError(
      "not-text",
      phrase("{0} is not UTF-8 text: it is binary, or in another encoding such as GBK or UTF-16. Save it as UTF-8."),
      [name],
    );
  }
}

export function writeScenarioFile(scenario: Scenario): string {
  return `${JSON.stringify(toStored(scenario), null, 2)}\n`;
}

export function readScenarioFile({ name, text }: ScenarioFile): CompleteScenario {
  try {
    return fromStored(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new ScenarioError("damaged", phrase("{0} is not a scenario file: it is not valid JSON."), [name]);
  }
}
