import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { decodeFile, readScenarioFile, writeScenarioFile } from "../../../web/scenario/files.ts";
import { zipProject } from "../../../web/scenario/project.ts";
import { parseScenario } from "../../../web/scenario/schema.ts";

/** The argument lists that a project's build.sh passes to the compiler, and the files that it leaves. */
function runBuildScript(scenario) {
  const folder = mkdtempSync(join(tmpdir(), "objc-lens-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "build.sh"), unzipSync(zipProject(scenario))["objc-lens-project/build.sh"]);
  const env = { ...process.env, CC: "printf %s\\n" };
  const words = execFileSync("sh", [join(folder, "build.sh")], { env, encoding: "utf8" }).split("\n");
  return { words, left: readdirSync(folder) };
}

test("a scenario file comes back as it was written", () => {
  const scenario = { files: [{ name: "人.m", text: "// 你好\r\n" }], runtime: "781", view: { at: "end" } };
  expect(readScenarioFile({ name: "a.json", text: writeScenarioFile(scenario) })).toEqual(parseScenario(scenario));
});

test.each([
  ["{", "a.json is not a scenario file"],
  ['{"name":"some-package"}', "not a scenario"],
  ['{"files":[],"runtime":"818"}', "runtime"],
  ['{"files":[],"mergeCategory":false}', "mergeCategory"],
  ['{"version":3}', "newer objc-lens (format 3)"],
])("the scenario file %s is refused", (text, message) => {
  expect(() => readScenarioFile({ name: "a.json", text })).toThrow(message);
});

test("text that is not UTF-8 is refused by name", () => {
  expect(() => decodeFile("gbk.m", Uint8Array.of(0xc4, 0xe3, 0xba, 0xc3))).toThrow("gbk.m is not UTF-8");
});

test("a project keeps every file, inside its own folder", () => {
  const names = [
    "../../a.m",
    "/a.m",
    "A.m",
    "..\\..\\b.m",
    "C:\\c.m",
    "..",
    "x/../../../d.h",
    "../build.sh",
    "分类/e.m",
  ];
  const entries = unzipSync(zipProject({ files: names.map((name) => ({ name, text: name })) }));
  for (const path of Object.keys(entries)) {
    expect(posix.normalize(path)).toBe(path);
    expect(path).toMatch(/^objc-lens-project\/[^\\:]+$/);
  }
  const sources = Object.entries(entries).filter(([path]) => path.includes("/src/"));
  expect(sources.map(([, bytes]) => strFromU8(bytes))).toEqual(names);
  expect(new Set(sources.map(([path]) => path.toLowerCase())).size).toBe(names.length);
});

test("build.sh follows link order and the settings", () => {
  const files = [
    { name: "B.m", text: "// objc-lens: no-arc\n" },
    { name: "A.h", text: "" },
    { name: "A.m", text: "" },
  ];
  const { words } = runBuildScript({ files, mergeCategories: false });
  expect(words.filter((word) => /\.m$|objc-arc|merging/.test(word))).toEqual([
    "-fno-objc-arc",
    "src/B.m",
    "-fobjc-arc",
    "src/A.m",
    "-Wl,-no_objc_category_merging",
  ]);
});

test("shell syntax in names and defines stays text in build.sh", () => {
  const name = "it's $(touch made) `touch made`;.m";
  const { words, left } = runBuildScript({ files: [{ name, text: "" }], defines: { X: "'; touch made; '" } });
  expect(words).toEqual(expect.arrayContaining([`src/${name}`, "-DX='; touch made; '"]));
  expect(left).toEqual(["build", "build.sh"]);
});
