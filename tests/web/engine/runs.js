import { onTestFinished } from "vitest";
import { createLens } from "../../../web/index.ts";
import { readFirstScenario } from "../../helpers/folders.js";

export const lens = await createLens();

const firstNames = ["Person.h", "Person+Private.h", "Person.m", "Person+Nickname.h", "Person+Nickname.m", "main.m"];

export const firstScenario = (settings = {}) => ({
  files: firstNames.map((name) => ({ name, text: readFirstScenario(name) })),
  mergeCategories: false,
  ...settings,
});

/** `source` is the text of main.m, or `{ name: text }`. */
export const scenarioOf = (source, settings = {}) => ({
  files: Object.entries(typeof source === "string" ? { "main.m": source } : source).map(([name, text]) => ({
    name,
    text,
  })),
  ...settings,
});

/** A run that ends with the test, and can be searched by the text of its lines. */
export function runScenario(scenario) {
  const run = lens.run(scenario);
  onTestFinished(run.dispose);
  const lineWith = (text) => {
    const file = scenario.files.find((each) => each.text.includes(text));
    return { file: file.name, line: file.text.split("\n").findIndex((line) => line.includes(text)) + 1 };
  };
  const lineAt = ({ file, line }) => scenario.files.find(({ name }) => name === file).text.split("\n")[line - 1];
  const stepOf = (text, hit = 1) => run.stepAt({ ...lineWith(text), hit });
  return {
    ...run,
    lineWith,
    stepOf,
    before: (text, hit) => run.at(stepOf(text, hit)),
    end: () => run.at(run.stepCount - 1),
    /** The trimmed line at which a range starts. */
    textAt: (range) => range && lineAt(range).trim(),
    events: () => Array.from({ length: run.stepCount }, (_, step) => run.at(step).event()),
  };
}

export const runSource = (source, settings) => runScenario(scenarioOf(source, settings));

export const names = (rows) => rows.map((row) => row.name);
