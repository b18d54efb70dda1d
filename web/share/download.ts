import { scenarioFileName, writeScenarioFile } from "../scenario/files.ts";
import type { Scenario } from "../scenario/schema.ts";

const downloadStartMilliseconds = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadStartMilliseconds);
}

export function downloadScenario(scenario: Scenario): void {
  download(scenarioFileName, new Blob([writeScenarioFile(scenario)], { type: "application/json" }));
}

export async function downloadProject(scenario: Scenario): Promise<void> {
  const { projectFileName, zipProject } = await import("../scenario/project.ts");
  download(projectFileName, new Blob([zipProject(scenario)], { type: "application/zip" }));
}
