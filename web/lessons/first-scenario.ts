// What the playground opens on. It is one of the lessons, loaded here without the others.
import { parseScenario } from "../scenario/schema.ts";
import { files, settings } from "./content/04-associated-accessors/lesson.json";

const sources = import.meta.glob<string>("./*.[hm]", {
  base: "./content/04-associated-accessors",
  eager: true,
  query: "?raw",
  import: "default",
});

export const firstScenario = parseScenario({
  files: files.map((name) => ({ name, text: sources[`./${name}`] })),
  ...settings,
});
