// From the INPUT words of a command to a scenario.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { decodeFile, isScenarioFile, isSourceFile, readScenarioFile } from "../scenario/files.ts";
import { decodeLink, isLink } from "../scenario/link.ts";
import { type CompleteScenario, parseScenario } from "../scenario/schema.ts";
import { UsageError } from "./options.ts";

export interface Input {
  scenario: CompleteScenario;
  /** What to call one of its files in a message, so that a terminal can open it. */
  pathOf(name: string): string;
}

// The engine enforces its limits too. These stop us from reading a whole disk first.
const mostFiles = 500;
const mostSourceMegabytes = 4;

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
const byteOrder = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const fromHere = (path: string) => relative(".", path);

function* sourcesIn(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* sourcesIn(path);
    else if (isSourceFile(path) && isFile(path)) yield path;
  }
}

function expand(word: string): string[] {
  if (!existsSync(word)) throw new Error(`${word}: there is no such file or folder`);
  if (!statSync(word).isDirectory()) {
    if (isSourceFile(word)) return [resolve(word)];
    throw new Error(`${word} is not a source file (.m, .h, .c or .pch) or a scenario file (.json)`);
  }
  const paths: string[] = [];
  for (const path of sourcesIn(resolve(word))) if (paths.push(path) > mostFiles) break;
  if (paths.length === 0) throw new Error(`${word} has no source files (.m, .h, .c or .pch)`);
  return paths.sort(byteOrder);
}

/** Comments and strings are matched too, so that an import inside one is passed over. */
const importPattern =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|#\s*(?:import|include)\s*(?:"([^"\r\n]+)"|<([^>\r\n]+)>)|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])'/g;

function importsOf(text: string): string[] {
  return [...text.matchAll(importPattern)].flatMap(([, quoted, angled]) => quoted ?? angled ?? []);
}

/** The texts by absolute path: first `paths`, then what they import. */
function readWithImports(paths: string[]): Map<string, string> {
  const folders = new Set(paths.map(dirname));
  const pending = new Set(paths);
  const texts = new Map<string, string>();
  let bytes = 0;
  for (const path of pending) {
    bytes += statSync(path).size;
    if (pending.size > mostFiles) throw new Error(`there are more source files than the limit of ${mostFiles}`);
    if (bytes > mostSourceMegabytes * 2 ** 20) {
      throw new Error(`with ${fromHere(path)}, the source is larger than the limit of ${mostSourceMegabytes} MB`);
    }
    const { text } = decodeFile(fromHere(path), readFileSync(path));
    texts.set(path, text);
    for (const name of importsOf(text)) {
      const header = [dirname(path), ...folders].map((folder) => resolve(folder, name)).find(isFile);
      if (header) pending.add(header);
    }
  }
  return texts;
}

function commonFolder(paths: string[]): string {
  const isOutside = (folder: string, path: string) => relative(folder, path).startsWith(`..${sep}`);
  let folder = dirname(paths[0] ?? ".");
  while (paths.some((path) => isOutside(folder, path))) folder = dirname(folder);
  return folder;
}

function readSources(words: string[]): Input {
  const texts = readWithImports(words.flatMap(expand));
  const folder = commonFolder([...texts.keys()]);
  const files = [...texts].map(([path, text]) => ({ name: relative(folder, path).replaceAll(sep, "/"), text }));
  return { scenario: parseScenario({ files }), pathOf: (name) => fromHere(join(folder, name)) };
}

const looksLikeLink = (word: string) => !existsSync(word) && (isLink(word) || /^(https?:\/\/|#)/.test(word));
const isWholeScenario = (word: string) => word === "-" || looksLikeLink(word) || isScenarioFile(word);

async function readWholeScenario(word: string): Promise<CompleteScenario> {
  if (looksLikeLink(word)) return decodeLink(word);
  if (word !== "-") return readScenarioFile(decodeFile(word, readFileSync(word)));
  // Standard input also takes a link, since a long one does not fit on a command line.
  const { text } = decodeFile("standard input", await buffer(process.stdin));
  return /^\s*(https?:\/\/\S*)?#v\d+=/.test(text)
    ? decodeLink(text)
    : parseScenario({ files: [{ name: "main.m", text }] });
}

export async function readInput(words: string[]): Promise<Input> {
  const whole = words.find(isWholeScenario);
  if (whole === undefined) return readSources(words);
  if (words.length > 1) throw new UsageError("a scenario file, a link or - must be the only input");
  return { scenario: await readWholeScenario(whole), pathOf: (name) => name };
}
