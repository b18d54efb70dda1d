// A scenario as a zip that builds with clang on a Mac.
import { strToU8, type Zippable, zipSync } from "fflate";
import { scenarioFileName, writeScenarioFile } from "./files.ts";
import { type CompleteScenario, parseScenario, type Scenario, type ScenarioFile } from "./schema.ts";

const folder = "objc-lens-project";
export const projectFileName = `${folder}.zip`;

/** Names come from links that anyone can make, so no part of one may climb out of the folder or name a drive. */
function containedPath(name: string): string {
  const parts = name.split(/[/\\]/).filter((part) => !/^[. ]*$/.test(part));
  return `src/${parts.join("/").replace(/[\p{Cc}:]/gu, "_") || "unnamed"}`;
}

/** Names that differ only by case are one file on a Mac's disk. */
function placeFiles(files: readonly ScenarioFile[]): ScenarioFile[] {
  const taken = new Set<string>();
  return files.map(({ name, text }) => {
    const wanted = containedPath(name);
    let path = wanted;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = wanted.replace(/(\.\w+)?$/, `-${copy}$1`);
    taken.add(path.toLowerCase());
    return { name: path, text };
  });
}

const quote = (word: string) => (/^[\w+=,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
const command = (words: string[]) => words.map(quote).join(" ");

function buildScript(scenario: CompleteScenario, files: ScenarioFile[]): string {
  const names = files.map(({ name }) => name);
  const flags = [
    ...new Set(names.map((name) => `-I${name.slice(0, name.lastIndexOf("/"))}`)),
    ...Object.entries(scenario.defines).map(([name, value]) => `-D${name}=${value}`),
  ];
  // The playground lets pasted code leave out these imports.
  const prefixHeaders = ["Foundation/Foundation.h", "objc/runtime.h", ...names.filter((name) => name.endsWith(".pch"))];

  const units = files.filter(({ name }) => /\.[mc]$/.test(name));
  const compileLines = units.map(({ name, text }, index) => {
    const arc = scenario.arc && !/^\ufeff?\/\/ objc-lens: no-arc/.test(text);
    const objectiveC = [arc ? "-fobjc-arc" : "-fno-objc-arc", ...prefixHeaders.flatMap((path) => ["-include", path])];
    const language = name.endsWith(".m") ? ["-fmodules", ...objectiveC] : [];
    return `$CC ${command(["-g", ...language, ...flags, "-c", name, "-o", `build/${index}.o`])}`;
  });
  const linkWords = [
    ...units.map((_, index) => `build/${index}.o`),
    ...(scenario.mergeCategories ? [] : ["-Wl,-no_objc_category_merging"]),
    ...["-framework", "Foundation", "-o", "build/program"],
  ];
  return `#!/bin/sh
# Builds build/program on a Mac. For a program that uses UIKit, choose the simulator:
#   CC="xcrun -sdk iphonesimulator clang" sh build.sh
set -e
cd "$(dirname "$0")"
CC=\${CC:-clang}
mkdir -p build
${compileLines.join("\n")}
$CC ${command(linkWords)}
`;
}

export function zipProject(input: Scenario): Uint8Array<ArrayBuffer> {
  const scenario = parseScenario(input);
  const files = placeFiles(scenario.files);
  const unixExecutable = { os: 3, attrs: 0o100755 << 16 };
  const entries: Zippable = {
    [`${folder}/build.sh`]: [strToU8(buildScript(scenario, files)), unixExecutable],
    [`${folder}/${scenarioFileName}`]: strToU8(writeScenarioFile(scenario)),
  };
  for (const { name, text } of files) entries[`${folder}/${name}`] = strToU8(text);
  return new Uint8Array(zipSync(entries));
}
