// A lesson is a folder in content/: its source files, and a lesson.json with its words in each language.
import * as v from "valibot";
import { type CompleteScenario, parseScenario, runtimeVersions, type View } from "../scenario/schema.ts";

/** Words between backticks are code. */
const wordsSchema = v.strictObject({ en: v.string(), "zh-CN": v.string() });

const settingsSchema = v.strictObject({
  runtime: v.exactOptional(v.picklist(runtimeVersions)),
  mergeCategories: v.exactOptional(v.boolean()),
});

/** A line is named by a piece of its text, so that editing the source cannot move a stop. */
const anchorSchema = v.strictObject({
  file: v.string(),
  before: v.string(),
  hit: v.optional(v.number(), 1),
  phase: v.exactOptional(v.number()),
});

const stopSchema = v.strictObject({
  at: v.union([v.picklist(["start", "end"]), anchorSchema]),
  panels: v.array(v.string()),
  file: v.exactOptional(v.string()),
  className: v.exactOptional(v.string()),
  metaclass: v.optional(v.boolean(), false),
  settings: v.optional(settingsSchema, {}),
  text: wordsSchema,
});

export const topics = ["classes", "associations", "tables", "loading", "lifetime"] as const;

const lessonSchema = v.strictObject({
  topic: v.picklist(topics),
  title: wordsSchema,
  question: wordsSchema,
  /** In link order. */
  files: v.array(v.string()),
  settings: settingsSchema,
  stops: v.array(stopSchema),
  tryThis: wordsSchema,
});

export type Words = v.InferOutput<typeof wordsSchema>;
export type LessonSettings = v.InferOutput<typeof settingsSchema>;

export interface Stop {
  text: Words;
  settings: LessonSettings;
  /** Where the stop is in `scenario`, which the reader may have edited. */
  viewIn(scenario: Pick<CompleteScenario, "files">): View;
}

export interface Lesson extends Pick<v.InferOutput<typeof lessonSchema>, "topic" | "title" | "question" | "tryThis"> {
  id: string;
  /** Opens at the first stop. */
  scenario: CompleteScenario;
  stops: Stop[];
}

function toStop({ at, text, settings, ...view }: v.InferOutput<typeof stopSchema>): Stop {
  const viewIn: Stop["viewIn"] = ({ files }) => {
    if (typeof at === "string") return { ...view, at };
    const { before, ...place } = at;
    const lines = files.find(({ name }) => name === at.file)?.text.split("\n") ?? [];
    const line = lines.findIndex((candidate) => candidate.includes(before)) + 1;
    return { file: at.file, ...view, at: line > 0 ? { ...place, line } : "end" };
  };
  return { text, settings, viewIn };
}

export function createLesson(id: string, description: unknown, textOf: (name: string) => string | undefined): Lesson {
  const { files: names, settings, stops: stopDescriptions, ...words } = v.parse(lessonSchema, description);
  const stops = stopDescriptions.map(toStop);
  const scenario = parseScenario({ files: names.map((name) => ({ name, text: textOf(name) })), ...settings });
  return { id, ...words, stops, scenario: { ...scenario, view: stops[0]?.viewIn(scenario) ?? {} } };
}
