import { createLesson, type Lesson } from "./lesson.ts";

const descriptions = import.meta.glob("./content/*/lesson.json", { eager: true, import: "default" });
const sources = import.meta.glob<string>("./content/*/*.[hm]", { eager: true, query: "?raw", import: "default" });

/** In reading order, which is that of their numbered folders. */
export const lessons: Lesson[] = Object.entries(descriptions).map(([path, description]) => {
  const folder = path.slice(0, -"/lesson.json".length);
  return createLesson(folder.replace(/^\.\/content\/\d+-/, ""), description, (name) => sources[`${folder}/${name}`]);
});
