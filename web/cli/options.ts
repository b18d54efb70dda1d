import { env } from "node:process";
import { parseArgs } from "node:util";
import { chooseLanguage, type Language } from "../locales/locale.ts";
import { architectures, type CompleteScenario, runtimeVersions } from "../scenario/schema.ts";

export const defaultPort = 6251;

export const help = `objc-lens: see what Objective-C becomes in Apple's runtime

Usage
  objc-lens                  serve the playground on this computer
  objc-lens serve INPUT...   the same, and print the address that opens INPUT
  objc-lens run INPUT...     run a program, and explain what went wrong
  objc-lens ro INPUT...      print each class_ro_t and category_t as clang emits it
  objc-lens link INPUT...    print the link that shares INPUT

INPUT
  Source files, in link order; the headers that they import are found on disk.
  Or a folder, a scenario file (.json), a link, or - for standard input.

Options
  --runtime VERSION          ${runtimeVersions.join(", ")} (default 951.1)
  --arch ARCH                arm64, an iPhone (default), or x86_64, an Intel Mac
  --no-arc                   manual retain and release in every file
  --no-merge-categories      link with -no_objc_category_merging
  -D NAME[=VALUE]            define a macro
  --json                     print the result as JSON; for link, the scenario file
  --lang LANGUAGE            en or zh-CN, for the engine's messages (default: from LANG)
  --base URL                 for link: the playground's address
  --port PORT                for serving (default ${defaultPort}, or the next free port)
  -h, --help, --version

Exit code: 0 for no errors and a program that exits with 0, 2 for wrong usage, otherwise 1.
`;

export class UsageError extends Error {}

const commands = ["serve", "run", "ro", "link"] as const;

export interface Options {
  command: (typeof commands)[number] | "help" | "version";
  inputs: string[];
  json: boolean;
  language: Language;
  base: string;
  port: number | undefined;
  /** Puts the settings that were given in place of a scenario's own. */
  applySettings(scenario: CompleteScenario): CompleteScenario;
}

function oneOf<Choice extends string>(what: string, choices: readonly Choice[], value: string): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new UsageError(`unknown ${what} "${value}"; choose from ${choices.join(", ")}`);
  return choice;
}

function parseDefine(define: string): [string, string] {
  const [, name, value = "1"] = /^([\p{ID_Start}_$][\p{ID_Continue}$]*(?:\([^)]*\))?)(?:=(.*))?$/su.exec(define) ?? [];
  if (!name) throw new UsageError(`-D takes NAME or NAME=VALUE, not "${define}"`);
  return [name, value];
}

function parsePort(port: string): number {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${port}"`);
  return Number(port);
}

function parseWords(args: string[]) {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const options = {
    runtime: text,
    arch: text,
    "no-arc": flag,
    "no-merge-categories": flag,
    define: { ...text, short: "D", multiple: true },
    json: flag,
    lang: text,
    base: text,
    port: text,
    help: { ...flag, short: "h" },
    version: flag,
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // What follows Node's first sentence is advice about "--" that rarely applies.
    throw new UsageError((error as Error).message.replace(/\.\s.*/s, ""));
  }
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseWords(args);
  const [word = "serve", ...inputs] = positionals;
  const command = values.help ? "help" : values.version ? "version" : oneOf("command", [...commands, "help"], word);
  if (["run", "ro", "link"].includes(command) && inputs.length === 0) {
    throw new UsageError(`${command} needs files, a folder, a scenario file or a link`);
  }

  const settings = {
    ...(values.runtime !== undefined && { runtime: oneOf("runtime", runtimeVersions, values.runtime) }),
    ...(values.arch !== undefined && { arch: oneOf("architecture", architectures, values.arch) }),
    ...(values["no-arc"] && { arc: false }),
    ...(values["no-merge-categories"] && { mergeCategories: false }),
  };
  const defines = Object.fromEntries((values.define ?? []).map(parseDefine));
  const { LC_ALL, LC_MESSAGES, LANG = "" } = env;
  const systemLanguage = chooseLanguage([(LC_ALL || LC_MESSAGES || LANG).replace("_", "-")]);
  return {
    command,
    inputs,
    json: values.json ?? false,
    language: oneOf("language", ["en", "zh-CN"], values.lang ?? systemLanguage),
    base: values.base ?? "",
    port: values.port === undefined ? undefined : parsePort(values.port),
    applySettings: (scenario) => ({ ...scenario, ...settings, defines: { ...scenario.defines, ...defines } }),
  };
}
