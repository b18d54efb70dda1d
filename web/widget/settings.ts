// From a widget's attributes and children to the scenario that it shows.
import { phrase } from "../locales/locale.ts";
import { isPanelName, type PanelName, panels } from "../panels/registry.ts";
import { ScenarioError } from "../scenario/error.ts";
import { decodeFile, isScenarioFile, isSourceFile, readScenarioFile } from "../scenario/files.ts";
import { decodeLink } from "../scenario/link.ts";
import {
  architectures,
  type CompleteScenario,
  parseScenario,
  runtimeVersions,
  type ScenarioFile,
  type ViewPosition,
} from "../scenario/schema.ts";
import type { AttributeName, Attributes, CodeBlock } from "./attributes.ts";

const badAttribute = (name: AttributeName, value: string, choices: readonly string[]) =>
  new ScenarioError("damaged", phrase("The attribute {0} cannot be “{1}”. It takes: {2}"), [
    name,
    value,
    choices.join(", "),
  ]);

function choice<Choice extends string>(given: Attributes, name: AttributeName, choices: readonly Choice[]) {
  const value = given[name];
  const chosen = choices.find((candidate) => candidate === value);
  if (value !== undefined && chosen === undefined) throw badAttribute(name, value, choices);
  return chosen;
}

/** Present means on, as in HTML, unless it says "false". */
export const flag = (value: string | undefined): boolean | undefined =>
  value === undefined ? undefined : value !== "false";

export const wordsOf = (list = ""): string[] => list.split(/[\s,]+/).filter(Boolean);

function chosenPanels({ panels: list }: Attributes): PanelName[] | undefined {
  if (list === undefined) return undefined;
  return [...new Set(wordsOf(list))].map((name) => {
    if (!isPanelName(name)) throw badAttribute("panels", name, Object.keys(panels));
    return name;
  });
}

export function mainFile(files: readonly ScenarioFile[]): ScenarioFile | undefined {
  return files.find(({ name }) => /(^|\/)main\.m$/.test(name)) ?? files.findLast(({ name }) => name.endsWith(".m"));
}

function parsePosition(at: string, files: readonly ScenarioFile[]): ViewPosition {
  if (at === "start" || at === "end") return at;
  const [, file = mainFile(files)?.name, line, hit = "1", phase = "0"] =
    /^(?:(.+):)?([1-9]\d*)(?:#([1-9]\d*))?(?:\+(\d+))?$/.exec(at) ?? [];
  if (!line || !file || !files.some(({ name }) => name === file)) {
    throw badAttribute("at", at, ["start", "end", ...files.slice(-3).map(({ name }) => `${name}:LINE`)]);
  }
  return { file, line: Number(line), hit: Number(hit), phase: Number(phase) };
}

async function fetchScenario(src: string): Promise<CompleteScenario> {
  const url = new URL(src, document.baseURI);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new ScenarioError("missing", phrase("{0} could not be loaded ({1})."), [src, response?.status ?? "network"]);
  }
  const name = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  const file = decodeFile(name, await response.arrayBuffer());
  if (isScenarioFile(name)) return readScenarioFile(file);
  return parseScenario({ files: [isSourceFile(name) ? file : { ...file, name: "main.m" }] });
}

async function loadSource({ link, src }: Attributes, blocks: readonly CodeBlock[]): Promise<CompleteScenario> {
  if (link !== undefined) return decodeLink(link);
  if (src !== undefined) return fetchScenario(src);
  if (blocks.length === 0) {
    throw new ScenarioError("missing", phrase("This widget has no source: give it code blocks, src or link."));
  }
  const defaultName = (index: number) => (index === blocks.length - 1 ? "main.m" : `file${index + 1}.m`);
  return parseScenario({ files: blocks.map(({ name, text }, index) => ({ name: name || defaultName(index), text })) });
}

/** An attribute takes the place of what a link or a scenario file says. */
export async function loadScenario(given: Attributes, blocks: readonly CodeBlock[]): Promise<CompleteScenario> {
  const scenario = await loadSource(given, blocks);
  const { files, view } = scenario;
  const fileNames = files.map(({ name }) => name);
  return {
    ...scenario,
    runtime: choice(given, "runtime", runtimeVersions) ?? scenario.runtime,
    arch: choice(given, "arch", architectures) ?? scenario.arch,
    arc: flag(given.arc) ?? scenario.arc,
    mergeCategories: flag(given["merge-categories"]) ?? scenario.mergeCategories,
    view: {
      ...view,
      panels: chosenPanels(given) ?? view.panels,
      file: choice(given, "file", fileNames) ?? view.file,
      className: given["class-name"] ?? view.className,
      metaclass: flag(given.metaclass) ?? view.metaclass,
      at: given.at === undefined ? view.at : parsePosition(given.at, files),
    },
  };
}
