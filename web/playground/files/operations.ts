import { phrase } from "../../locales/locale.ts";
import { isSourceFile } from "../../scenario/files.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";

export function moveFile(files: ScenarioFile[], name: string, to: number): ScenarioFile[] {
  const moved = files.filter((file) => file.name === name);
  return files.filter((file) => file.name !== name).toSpliced(to, 0, ...moved);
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
