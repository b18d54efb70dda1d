// The package as people install it: in an empty folder, from a tarball and from a git URL.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../../scripts/programs.js";
import { firstScenarioFolder, readFirstScenario, writeFiles } from "../../helpers/folders.js";
import { test } from "./fixtures.js";

// As in a shell of the user's: without what `npm test` tells its children about this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(cache|registry))/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** The working tree's files, so that what is not yet committed is tested too. */
function copyProject(folder) {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
}

const sources = {
  "a tarball"(folder) {
    const [{ filename }] = JSON.parse(
      run(root, "npm", "pack", "--ignore-scripts", "--json", "--pack-destination", folder),
    );
    return join(folder, filename);
  },
  "a git URL"(folder) {
    copyProject(folder);
    run(folder, "git", "init");
    run(folder, "git", "add", ".");
    run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test");
    return `git+file://${folder}`;
  },
};

const typedUse = `import { createLens, type Scenario } from "objc-lens";
const scenario: Scenario = { files: [], runtime: "781" };
export const size: number | undefined = (await createLens()).compile(scenario).classes[0]?.ro.instanceSize;
// @ts-expect-error: there is no such runtime.
scenario.runtime = "818";`;

for (const [name, makeSource] of Object.entries(sources)) {
  test(`installed from ${name}, it runs, has types and serves a working page`, async ({
    page,
    newFolder,
    afterwards,
  }) => {
    test.setTimeout(20 * 60_000);
    const folder = newFolder({ "package.json": '{ "type": "module" }' });
    run(folder, "npm", "install", "--prefer-offline", makeSource(newFolder()));
    const program = join(folder, "node_modules/.bin/objc-lens");
    expect(run(folder, program, "run", firstScenarioFolder)).toBe(readFirstScenario("expected.txt"));

    writeFiles(folder, { "use.ts": typedUse });
    run(folder, join(root, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.ts");

    const server = spawn(program, ["--port", "0"], { cwd: folder });
    afterwards(() => server.kill());
    await page.goto(String(await once(server.stdout, "data")));
    await expect(page.locator("lens-associations")).toContainText("kNickname");
  });
}
