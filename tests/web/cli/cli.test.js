// The built command line, run as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { decodeLink } from "objc-lens";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../../scripts/programs.js";
import { firstScenarioFolder, readFirstScenario, temporaryFolder } from "../../helpers/folders.js";

const program = join(root, "bin/objc-lens.js");
const firstSources = ["Person.m", "Person+Nickname.m", "main.m"];
const firstOutput = readFirstScenario("expected.txt");

function objcLens(args, { files, input, env } = {}) {
  const cwd = files ? temporaryFolder(files) : firstScenarioFolder;
  if (files) onTestFinished(() => rmSync(cwd, { recursive: true }));
  return spawnSync(process.execPath, [program, ...args], { cwd, input, env: { ...env }, encoding: "utf8" });
}

const runMain = (text, args = [], env = {}) => objcLens(["run", "main.m", ...args], { files: { "main.m": text }, env });
const namesIn = async ({ stdout }) => (await decodeLink(stdout)).files.map(({ name }) => name);

describe("run", () => {
  test.each([[firstSources], [["."]]])("prints the first scenario's output from %j", (inputs) => {
    expect(objcLens(["run", ...inputs])).toMatchObject({ status: 0, stdout: firstOutput, stderr: "" });
  });

  test("takes a link, a link on standard input and a scenario file", () => {
    const link = objcLens(["link", ".", "--base", "https://example.com/lens/"]).stdout.trim();
    expect(link).toMatch(/^https:\/\/example\.com\/lens\/#v1=/);
    expect(objcLens(["run", link]).stdout).toBe(firstOutput);
    expect(objcLens(["run", "-"], { input: link }).stdout).toBe(firstOutput);
    const files = { "saved.json": objcLens(["link", ".", "--json"]).stdout };
    expect(objcLens(["run", "saved.json"], { files }).stdout).toBe(firstOutput);
  });

  test("takes source on standard input, with defines", () => {
    const input = 'NSLog(@"%d %d", ANSWER, FLAG);';
    expect(objcLens(["run", "-", "-DANSWER=6*7", "-D", "FLAG"], { input }).stdout).toBe("42 1\n");
  });

  test("--json prints the whole result", () => {
    const result = JSON.parse(objcLens(["run", ".", "--json"]).stdout);
    expect(result).toMatchObject({ output: firstOutput, outcome: { kind: "exited", exitCode: 0 }, diagnostics: [] });
  });

  test.each([
    ["another exit code", "int main(void) { return 3; }", /^note: .*3/],
    ["an empty file", "\n", /the input is empty/],
    ["a crash", "int main(void) { abort(); }", /error: .*\[crashed\]/],
    [
      "an error in a body that never runs",
      "void f(void) { unknown + 1; }\nint main(void) { return 0; }",
      /^main\.m:1:16: error: /,
    ],
  ])("exits with 1 for %s", (_, text, message) => {
    expect(runMain(text)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("puts the caret under the error by display width", () => {
    const { stderr } = runMain('int main(void) {\n  NSLog(@"你好", unknown);\n}\n');
    expect(stderr).toMatch(/^main\.m:2:16: error: /);
    expect(stderr).toContain('    2 |   NSLog(@"你好", unknown);\n      |                  ^~~~~~~\n');
  });

  test("explains a finding on stderr, and keeps the output so far", () => {
    const { status, stdout, stderr } = objcLens(["run", join(root, "web/lessons/content/15-assign-is-not-weak")]);
    expect([status, stdout]).toEqual([1, "weak: (null)\n"]);
    expect(stderr).toMatch(/main\.m:\d+:\d+: note: /);
  });

  test("speaks Chinese by LANG or --lang", () => {
    expect(runMain("int x = ;", [], { LANG: "zh_CN.UTF-8" }).stderr).toMatch(/\p{Script=Han}/u);
    expect(runMain("int x = ;", ["--lang", "en"], { LANG: "zh_CN.UTF-8" }).stderr).not.toMatch(/\p{Script=Han}/u);
  });

  test("colours only when asked, and never passes on a source's escape codes", () => {
    const text = "int x = ; // \x1b[2J";
    expect(runMain(text).stderr).not.toContain("\x1b");
    const { stderr } = runMain(text, [], { FORCE_COLOR: "1" });
    expect(stderr).toContain("\x1b[31m");
    expect(stderr).not.toContain("\x1b[2J");
  });
});

describe("ro", () => {
  test("--json has clang's metadata", () => {
    const { status, stdout } = objcLens(["ro", ...firstSources, "--json"]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(readFirstScenario("ro.arm64.json")));
  });

  test("prints tables with each row's origin", () => {
    const { stdout } = objcLens(["ro", "."]);
    expect(stdout).toMatch(/instanceSize +32\n/);
    expect(stdout).toMatch(/\+24 +_secret +@"NSString" +size 8 +extension, synthesized +Person\+Private\.h:5\n/);
    expect(stdout).toMatch(/Person \(Nickname\)[\s\S]*-setNickname: +v24@0:8@16 +category Nickname/);
  });

  test("--arch changes the encodings", () => {
    const files = { "A.m": "@interface A : NSObject { BOOL _on; }\n@end\n@implementation A\n@end\n" };
    const typeOn = (arch) =>
      JSON.parse(objcLens(["ro", "A.m", "--json", "--arch", arch], { files }).stdout).classes[0].ro.ivars[0].type;
    expect(["arm64", "x86_64"].map(typeOn)).toEqual(["B", "c"]);
  });
});

describe("inputs", () => {
  test("imports are followed on disk, through cycles, but not from comments", async () => {
    const files = {
      "app/main.m": '#import "../共享 代码/A.h"\n// #import "private.h"\n#import <Kit/C.h>\n#import "missing.h"',
      "app/private.h": "",
      "app/Kit/C.h": "",
      "共享 代码/A.h": '#include "B.h"',
      "共享 代码/B.h": '#import "A.h"',
    };
    expect(await namesIn(objcLens(["link", "app/main.m"], { files }))).toEqual([
      "app/main.m",
      "共享 代码/A.h",
      "app/Kit/C.h",
      "共享 代码/B.h",
    ]);
  });

  test("a folder gives its sources in byte order", async () => {
    const files = { "b.m": "", "B/a.m": "", "a+x.m": "", "a.m": "", "notes.txt": "", ".git/c.m": "" };
    expect(await namesIn(objcLens(["link", "."], { files }))).toEqual(["B/a.m", "a+x.m", "a.m", "b.m"]);
  });

  test("options take the place of a link's settings, and leave the others", async () => {
    const link = objcLens(["link", ".", "--runtime", "781", "--no-arc", "-DA=1"]).stdout;
    expect(await decodeLink(objcLens(["link", link, "--no-merge-categories", "-DB"]).stdout)).toMatchObject({
      runtime: "781",
      arc: false,
      mergeCategories: false,
      defines: { A: "1", B: "1" },
    });
  });

  test.each([
    ["gbk.m", "gbk.m is not UTF-8"],
    ["absent.m", "absent.m: there is no such file"],
    ["notes.txt", "notes.txt is not a source file"],
    ["empty", "empty has no source files"],
    ["huge.m", "limit of 4 MB"],
    ["#v1=q1Yq", "cut off"],
  ])("%s is refused with its cause", (input, cause) => {
    const files = { "gbk.m": Buffer.of(0xc4, 0xe3), "notes.txt": "", "empty/x": "", "huge.m": " ".repeat(2 ** 22 + 1) };
    const expected = { status: 1, stdout: "", stderr: expect.stringContaining(cause) };
    expect(objcLens(["run", input], { files })).toMatchObject(expected);
  });
});

test.each(["run", "fly .", "run . --fast", "run . --runtime 818", "run . -D =1", "run . -", "--port x"])(
  "objc-lens %s is wrong usage",
  (line) => {
    const expected = { status: 2, stdout: "", stderr: expect.stringContaining("--help") };
    expect(objcLens(line.split(" "))).toMatchObject(expected);
  },
);

test("--help describes the commands", () => {
  expect(objcLens(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("objc-lens ro INPUT") });
});

test("with no command it serves the site on loopback, and refuses a port that is taken", async () => {
  const server = spawn(process.execPath, [program, "--port", "0"]);
  onTestFinished(() => server.kill());
  const address = new URL(String(await once(server.stdout, "data")));
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(address)).text()).toContain("objc-lens");
  expect(objcLens(["--port", address.port])).toMatchObject({ status: 1, stderr: expect.stringContaining("in use") });
});
