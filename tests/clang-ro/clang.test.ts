// Programs that both the engine and clang compile. PROGRAMS and FIRST_SEED choose the generated ones.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findToolchain } from "../../scripts/toolchain.js";
import { createLens } from "../../web/index.ts";
import { temporaryFolder } from "../helpers/folders.js";
import { clangCheck } from "./clang-ro.mjs";
import { generateProgram } from "./generator/program.ts";

const clang = process.env.CLANG ?? findToolchain().program("clang");
const lens = await createLens();

/** Nullability is not tracked, so its warnings are left out. */
const isCompared = ({ severity, flag }) => severity !== "note" && !flag?.startsWith("-Wnullability-");

/** Sorted and without repeats, since clang warns about a header once for each file that imports it. */
function summary(diagnostics) {
  const lines = diagnostics
    .filter(isCompared)
    .map(({ file, line, severity, flag }) => `${file}:${line} ${severity} ${flag}`);
  return [...new Set(lines)].sort();
}

/** Gives whether clang compiled it, and so whether there was metadata to compare too. */
function expectSameAsClang(program) {
  const cwd = temporaryFolder(Object.fromEntries(program.files.map(({ name, text }) => [name, text])));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const units = program.files.map(({ name }) => name).filter((name) => name.endsWith(".m"));
  const options = { arch: program.arch, arc: program.arc, cwd, clang };

  const { classes, categories, diagnostics } = lens.compile(program);
  const wanted = clangCheck(units, options);
  expect(summary(diagnostics)).toEqual(summary(wanted.diagnostics));
  if (wanted.metadata) expect({ classes, categories }).toMatchObject(wanted.metadata);
  return wanted.metadata !== null;
}

describe("generated programs", () => {
  const firstSeed = Number(process.env.FIRST_SEED ?? 0);
  const seeds = Array.from({ length: Number(process.env.PROGRAMS ?? 40) }, (_, index) => firstSeed + index);

  test.for(seeds)("seed %i has clang's metadata and warnings", (seed) => {
    expect(expectSameAsClang(generateProgram(seed))).toBe(true);
  });
});

describe.for(["arm64", "x86_64"])("mistakes and rare forms on %s", (arch) => {
  const folder = join(import.meta.dirname, "corners");

  test.for(readdirSync(folder))("%s is judged as clang judges it", (name) => {
    expectSameAsClang({ arch, arc: true, files: [{ name, text: readFileSync(join(folder, name), "utf8") }] });
  });
});
