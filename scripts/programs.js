// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of the first of `names` that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

export function fail(message) {
  console.error(`objc-lens: ${message}`);
  process.exit(1);
}

/** Runs a program in the project's root. */
export function succeeds(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(error.message);
  return status === 0;
}

/** Like `succeeds`, and ends this script if the program fails. */
export function run(program, args, options) {
  if (!succeeds(program, args, options)) fail(`${[program, ...args.slice(0, 4)].join(" ")} failed.`);
}
