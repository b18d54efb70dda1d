import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chooseLanguage, english, loadLocale } from "../../../web/locales/locale.ts";

const root = new URL("../../../", import.meta.url);

const read = (folder, suffix) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => name.endsWith(suffix))
    .map((name) => readFileSync(new URL(folder + name, root), "utf8"));

const literal = String.raw`"(?:[^"\\\n]|\\.)*"`;
const matches = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(new RegExp(pattern, "g"))]);
const placeholders = (pattern) => [...new Set(pattern.match(/\{\d+\}/g))].sort().join("");

/** From each key to its English pattern. */
const sides = {
  interface: new Map(
    matches(read("web/", ".ts"), String.raw`\b(?:t|phrase)\(\s*(${literal}|'[^'\n]*')`).map(([, quoted]) => {
      const text = quoted.startsWith("'") ? quoted.slice(1, -1) : JSON.parse(quoted);
      return [text, text];
    }),
  ),
  engine: new Map(
    matches(read("wasm/", "_messages.hpp"), String.raw`\{\s*"([a-z][a-z0-9-]*)",((?:\s*${literal})+)`).map(
      ([, code, pattern]) => [code, pattern],
    ),
  ),
};

describe.each(Object.entries(sides))("the %s in Chinese", (side, patterns) => {
  const entries = read(`web/locales/zh-CN/${side}/`, ".json").flatMap((text) => Object.entries(JSON.parse(text)));
  const chinese = new Map(entries);

  test("has every message", () => {
    expect(patterns.size).toBeGreaterThan(50);
    expect([...patterns.keys()].filter((key) => !chinese.get(key))).toEqual([]);
  });

  test("has no message that is not used", () => {
    expect([...chinese.keys()].filter((key) => !patterns.has(key))).toEqual([]);
  });

  test("translates each message in one way", () => {
    expect(entries.filter(([key, text]) => chinese.get(key) !== text)).toEqual([]);
  });

  test("uses the same arguments as the English", () => {
    const differ = ([key, text]) => patterns.has(key) && placeholders(text) !== placeholders(patterns.get(key));
    expect(entries.filter(differ)).toEqual([]);
  });
});

test("no two engine messages share a code", () => {
  const codes = matches(read("wasm/", "_messages.hpp"), String.raw`\{\s*"([a-z][a-z0-9-]*)",\s*"`).map(
    ([, code]) => code,
  );
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test("the first language that we have is chosen", () => {
  expect(chooseLanguage(["zh-Hans-CN", "en"])).toBe("zh-CN");
  expect(chooseLanguage(["fr", "zh", "en"])).toBe("zh-CN");
  expect(chooseLanguage(["en-GB", "zh-CN"])).toBe("en");
  expect(chooseLanguage(["zha"])).toBe("en");
});

test("an argument is never taken for a pattern", () => {
  expect(english.t("{0} and {1}", "{1}", "$&")).toBe("{1} and $&");
});

test("an engine message that has no translation stays in English", async () => {
  const { say } = await loadLocale("zh-CN");
  expect(say({ code: "constructor", args: [], message: "From a newer engine" })).toBe("From a newer engine");
  expect(say({ code: "undeclared-name", args: ["dog"], message: "" })).toMatch(
    /dog.*[\u4e00-\u9fff]|[\u4e00-\u9fff].*dog/,
  );
});
