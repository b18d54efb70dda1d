import { phrase } from "../../locales/locale.ts";
import { isSourceFile } from "../../scenario/files.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";

export function moveFile(files: ScenarioFile[], name: string, to: number): ScenarioFile[] {
  const moved = files.filter((file) => file.name === name);
  return files.filter((file) => file.name !== name).toSpliced(to, 0, ...moved);
}

/** A link may hold two files of one name. The editor shows the first, so only that one changes. */
export function withText(files: ScenarioFile[], name: string, text: string): ScenarioFile[] {
  const edited = files.find((file) => file.name === name);
  return files.map((file) => (file === edited ? { name, text } : file));
}

/** A file replaces the one of its name, in its place in the link order. The others go last. */
export function mergeFiles(files: ScenarioFile[], incoming: ScenarioFile[]): ScenarioFile[] {
  return [...new Map([...files, ...incoming].map((file) => [file.name, file])).values()];
}

/** Why a file cannot have this name, as a phrase to translate; or null. */
export function nameProblem(files: ScenarioFile[], name: string): string | null {
  if (!isSourceFile(name) || /(^|\/)\.[^.]*$/.test(name))
    return phrase("A file's name must end in .m, .h, .c or .pch.");
  if (files.some((file) => file.name === name)) return phrase("There is already a file with this name.");
  return null;
}
