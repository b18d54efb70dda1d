import { version } from "../../package.json";
import { createLens } from "../engine/lens.ts";
import type { Diagnostic } from "../engine/types.ts";
import { loadLocale } from "../locales/locale.ts";
import { writeScenarioFile } from "../scenario/files.ts";
import { encodeLink } from "../scenario/link.ts";
import { classTables } from "./class-tables.ts";
import { type Input, readInput } from "./inputs.ts";
import { help, type Options } from "./options.ts";
import { Report } from "./report.ts";
import { painterFor } from "./terminal.ts";

const { stdout, stderr } = process;

const hasErrors = (diagnostics: Diagnostic[]) => diagnostics.some(({ severity }) => severity === "error");
const printJson = (value: unknown) => stdout.write(`${JSON.stringify(value, null, 2)}\n`);

async function inputOf(options: Options): Promise<Input> {
  const input = await readInput(options.inputs);
  return { ...input, scenario: options.applySettings(input.scenario) };
}

async function printReport(input: Input, options: Options, fill: (report: Report) => void): Promise<void> {
  const report = new Report(input, await loadLocale(options.language), painterFor(stderr));
  fill(report);
  stderr.write(report.text);
}

/** Each resolves to whether it succeeded. */
export const commands: Record<Options["command"], (options: Options) => Promise<boolean>> = {
  async run(options) {
    const [input, lens] = await Promise.all([inputOf(options), createLens()]);
    if (input.scenario.files.every(({ text }) => text.trim() === "")) throw new Error("the input is empty");
    const { output, outcome, diagnostics, findings, merges, stepCount, availableEvents } = lens.run(input.scenario);
    const summary = { output, outcome, diagnostics, findings, merges, stepCount, availableEvents };
    if (options.json) printJson(summary);
    else {
      stdout.write(output);
      await printReport(input, options, (report) => report.addRun(summary));
    }
    return outcome.kind === "exited" && outcome.exitCode === 0 && !hasErrors(diagnostics);
  },

  async ro(options) {
    const [input, lens] = await Promise.all([inputOf(options), createLens()]);
    const compilation = lens.compile(input.scenario);
    if (options.json) printJson(compilation);
    else {
      const tables = classTables(compilation, lens, painterFor(stdout));
      if (tables) stdout.write(tables);
      else stderr.write("The input implements no class and no category.\n");
      await printReport(input, options, (report) => report.addDiagnostics(compilation.diagnostics));
    }
    return !hasErrors(compilation.diagnostics);
  },

  async link(options) {
    const { scenario } = await inputOf(options);
    if (options.json) stdout.write(writeScenarioFile(scenario));
    else stdout.write(`${options.base.replace(/#.*/s, "")}${await encodeLink(scenario)}\n`);
    return true;
  },

  async serve(options) {
    const link = options.inputs.length > 0 ? await encodeLink((await inputOf(options)).scenario) : "";
    const { serveSite } = await import("./serve.ts");
    stdout.write(`${await serveSite(options.port)}${link}\n`);
    stderr.write("The playground is at that address. Press Ctrl+C to stop.\n");
    return true;
  },

  async help() {
    stdout.write(help);
    return true;
  },

  async version() {
    stdout.write(`${version}\n`);
    return true;
  },
};
