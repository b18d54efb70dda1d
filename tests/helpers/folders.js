import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "../../scripts/programs.js";

export const firstScenarioFolder = join(root, "tests/cases/first-scenario");
export const readFirstScenario = (name) => readFileSync(join(firstScenarioFolder, name), "utf8");

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A new folder that holds `files`, given as `{ path: content }`. The caller removes it. */
export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "objc-lens-")));
  writeFiles(folder, files);
  return folder;
}
