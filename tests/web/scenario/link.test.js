import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeLink, encodeLink, isLink, unpackedLimit } from "../../../web/scenario/link.ts";
import { architectures, parseScenario, runtimeVersions } from "../../../web/scenario/schema.ts";

const golden = JSON.parse(readFileSync(new URL("golden-links.json", import.meta.url), "utf8"));
const { link: sampleLink, scenario: sample } = golden[1];

const linkOf = (text) => `#v1=${deflateRawSync(text).toString("base64url")}`;
const problemOf = (link) =>
  decodeLink(link).then(
    () => "opened",
    (error) => error.problem,
  );

const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.constant("lone \ud800 surrogate"));
const anyScenario = fc.record(
  {
    files: fc.array(fc.record({ name: fc.string({ minLength: 1, unit: "binary" }), text: anyText })),
    runtime: fc.constantFrom(...runtimeVersions),
    arch: fc.constantFrom(...architectures),
    arc: fc.boolean(),
    mergeCategories: fc.boolean(),
    defines: fc.dictionary(fc.oneof(fc.string(), fc.constantFrom("constructor", "__proto__")), anyText),
    view: fc.record({ at: fc.record({ file: anyText, line: fc.integer({ min: 1 }), hit: fc.integer({ min: 1 }) }) }),
  },
  { requiredKeys: ["files"] },
);

test.each(golden)("the golden link with $about opens whole", async ({ link, scenario }) => {
  expect(await decodeLink(link)).toEqual(scenario);
});

test("any scenario comes back as it went in", async () => {
  const roundTrip = fc.asyncProperty(anyScenario, async (scenario) => {
    const link = await encodeLink(scenario);
    expect(link).toMatch(/^#v1=[\w-]+$/);
    expect(JSON.stringify(await decodeLink(link))).toBe(JSON.stringify(parseScenario(scenario)));
  });
  await fc.assert(roundTrip, { seed: 6, numRuns: 200 });
});

test("zlib can read a link, which spells out every setting", async () => {
  const link = await encodeLink({ files: [] });
  expect(JSON.parse(inflateRawSync(Buffer.from(link.slice(4), "base64url")))).toEqual({
    version: 1,
    files: [],
    runtime: "951.1",
    arch: "arm64",
    arc: true,
    mergeCategories: true,
    defines: {},
    events: [],
    view: {},
    check: expect.stringMatching(/^[0-9a-f]{8}$/),
  });
});

test.each([
  ["a whole URL", `https://example.com/lens/?x=1${sampleLink}`],
  ["no #", sampleLink.slice(1)],
  ["wrapped lines", sampleLink.replace(/.{30}/g, "$&\r\n  ")],
  ["quoted lines", sampleLink.replace(/.{30}/g, "$&\n> ")],
  ["escaped spaces", sampleLink.replace(/.{30}/g, "$&%20%0A")],
  ["an escaped =", sampleLink.replace("=", "%3D")],
  ["the end of a sentence", `${sampleLink}).`],
])("a link opens with %s", async (_, link) => {
  expect(isLink(link)).toBe(true);
  expect(await decodeLink(link)).toEqual(sample);
});

describe("a bad link names its cause", () => {
  test("cut off at any length", async () => {
    for (let length = "#v1".length; length < sampleLink.length; length++) {
      expect(await problemOf(sampleLink.slice(0, length)), `at ${length}`).toBe("cut-off");
    }
  });

  test("a changed character never opens as a different scenario", async () => {
    for (let index = "#v1=".length; index < sampleLink.length; index++) {
      for (const character of "Aq7_!") {
        const link = sampleLink.slice(0, index) + character + sampleLink.slice(index + 1);
        const problem = await problemOf(link);
        if (problem === "opened") expect(await decodeLink(link)).toEqual(sample);
        else expect(["damaged", "cut-off"]).toContain(problem);
      }
    }
  });

  test.each([
    ["missing", "https://example.com/#section"],
    ["newer", "#v2=anything!"],
    ["newer", linkOf('{"version":2,"shape":"unknown"}')],
    ["damaged", linkOf("not JSON")],
    ["damaged", linkOf('{"files":[{"name":"a.m"}]}')],
    ["damaged", linkOf("[".repeat(100_000))],
    ["too-large", linkOf(Buffer.alloc(200_000_000, " "))],
  ])("%s (%#)", async (problem, link) => {
    expect(await problemOf(link)).toBe(problem);
  });
});

test("the limit is exact, and no link past it is made", async () => {
  const padded = (size) => linkOf('{"files":[]}'.padEnd(size));
  expect(await problemOf(padded(unpackedLimit))).toBe("opened");
  expect(await problemOf(padded(unpackedLimit + 1))).toBe("too-large");
  await expect(encodeLink({ files: [{ name: "a.m", text: " ".repeat(unpackedLimit) }] })).rejects.toThrow("8 MB");
});
