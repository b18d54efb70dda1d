// Files from a disk. Loose files join the scenario; a folder is a whole project, and takes the place of its files.
import { phrase } from "../../locales/locale.ts";
import { decodeFile, isScenarioFile, isSourceFile, readScenarioFile } from "../../scenario/files.ts";
import type { Workbench } from "../workbench.ts";
import { mergeFiles } from "./operations.ts";

export type Picking = "files" | "folder";

interface DiskFile {
  name: string;
  file: File;
}

/** The engine's limits on source, checked here too so that a huge folder is refused before it is read. */
const mostFiles = 500;
const mostBytes = 4 * 1024 * 1024;

const read = async ({ name, file }: DiskFile) => decodeFile(name, await file.arrayBuffer());
const isHidden = (path: string) => /(^|\/)\./.test(path);
const withoutTopFolder = (path: string) => path.replace(/^\/?[^/]+\//, "");

async function open(bench: Workbench, found: DiskFile[], picking: Picking): Promise<void> {
  const refuse = (reason: string) => bench.notify({ text: (t) => t(reason), isError: true });
  const sources = found.filter(({ name }) => isSourceFile(name) && !isHidden(name));
  const scenarioFile = found.find(({ name }) => isScenarioFile(name));
  if (scenarioFile && sources.length === 0 && picking === "files")
    return bench.open(readScenarioFile(await read(scenarioFile)));
  if (sources.length === 0)
    return refuse(phrase("Nothing was opened: there were no .m, .h, .c or .pch files, and no scenario file."));
  if (sources.length > mostFiles || sources.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) {
    return refuse(phrase("Nothing was opened: the limit is 500 files and 4 MB of source."));
  }
  const incoming = await Promise.all(sources.sort((a, b) => (a.name < b.name ? -1 : 1)).map(read));
  const { files } = bench.scenario;
  const merged = picking === "folder" ? incoming : mergeFiles(files, incoming);
  const replaced = files.length + incoming.length - merged.length;
  void bench.change({ files: merged }, { file: incoming.at(-1)?.name, at: undefined });
  bench.notify({
    text: (t) => t("Files opened: {0}. Files replaced: {1}.", incoming.length, replaced),
    action: { label: phrase("Undo"), run: () => bench.travel("undo") },
  });
}

export async function openPicked(bench: Workbench, picking: Picking): Promise<void> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: picking === "folder",
  });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const found = Array.from(input.files ?? [], (file) => ({
    name: withoutTopFolder(file.webkitRelativePath) || file.name,
    file,
  }));
  if (found.length > 0) await open(bench, found, picking);
}

async function filesUnder(entry: FileSystemEntry): Promise<DiskFile[]> {
  if (entry.isFile) {
    if (!isSourceFile(entry.name)) return [];
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: DiskFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.filter(({ name }) => !isHidden(name)).map(filesUnder))).flat());
  }
}

export async function openDropped(bench: Workbench, { items, files }: DataTransfer): Promise<void> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) {
    return open(
      bench,
      Array.from(files, (file) => ({ name: file.name, file })),
      "files",
    );
  }
  const found = (await Promise.all(entries.map(filesUnder))).flat();
  const shortened =
    entries.length === 1 ? found.map(({ name, file }) => ({ name: withoutTopFolder(name), file })) : found;
  return open(bench, shortened, "folder");
}
