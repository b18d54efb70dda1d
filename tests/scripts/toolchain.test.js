import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/programs.js";
import { temporaryFolder } from "../helpers/folders.js";

/** Asks for a tool on a computer that has an empty cache, and only `programs` on PATH. */
function findTool(name, programs) {
  const folder = temporaryFolder(programs);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const program of Object.keys(programs)) chmodSync(join(folder, program), 0o755);
  const script = `import { findToolchain } from "./scripts/toolchain.js"; console.log(findToolchain().program("${name}"));`;
  const options = { cwd: root, env: { PATH: folder, XDG_CACHE_HOME: folder }, encoding: "utf8" };
  const result = spawnSync(process.execPath, ["--input-type=module", "--eval", script], options);
  return { ...result, stdout: result.stdout.replaceAll(folder, "~") };
}

test("with no toolchain and no conda client, one message says what to install", () => {
  const { status, stderr } = findTool("emcc", {});
  expect(status).toBe(1);
  expect(stderr).toMatch(/^objc-lens: no C\+\+ toolchain was found\.\n.*micromamba.*\n.*Emscripten SDK.*\n$/);
});

test("an Emscripten SDK on PATH is used, and a tool that it lacks is an error", () => {
  expect(findTool("emcc", { emcc: "" }).stdout).toBe("~/emcc\n");
  expect(findTool("clang-tidy", { emcc: "" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("clang-tidy was not found"),
  });
});

test("a conda client installs the pinned versions into the cache folder", () => {
  const { stdout } = findTool("emcc", { mamba: '#!/bin/sh\necho "$@"' });
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringMatching(/^create .*--prefix ~\/objc-lens\/emscripten-4\.0\.9 .* emscripten=4\.0\.9 /),
    expect.stringMatching(/^create .*--prefix ~\/objc-lens\/binaryen-121 .* binaryen=121$/),
    "~/objc-lens/emscripten-4.0.9/bin/emcc",
  ]);
});
