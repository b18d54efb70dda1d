import type { Line } from "../engine/types.ts";
import { followLine } from "../panels/text-edits.ts";
import type { CompleteScenario, View } from "../scenario/schema.ts";
import { withText } from "./files/operations.ts";

export type Content = Omit<CompleteScenario, "view">;

interface Revision {
  content: Content;
  /** The file to show after undoing or redoing this change. */
  file: string | undefined;
}

const mostRevisions = 200;
/** Typing in one file with shorter pauses than this is undone as a whole. */
const typingPauseMs = 700;

/** Keeps the open file, the position and the breakpoints on the same text while files are edited or renamed. */
function followView({ files: before, view }: CompleteScenario, { files: after }: Content): View {
  const counterpart = (name: string | undefined) => {
    const old = before.find((file) => file.name === name);
    const isRenamed = (file: typeof old) =>
      file?.text === old?.text && !before.some((other) => other.name === file?.name);
    const now = after.find((file) => file.name === name) ?? after.find(isRenamed);
    return old && now && { old, now };
  };
  const follow = <Place extends Line>(place: Place): Place[] => {
    const pair = counterpart(place.file);
    return pair ? [{ ...place, file: pair.now.name, line: followLine(pair.old.text, pair.now.text, place.line) }] : [];
  };
  return {
    ...view,
    file: counterpart(view.file)?.now.name,
    at: typeof view.at === "object" ? follow(view.at)[0] : view.at,
    breakpoints: view.breakpoints?.flatMap(follow),
  };
}

/** The scenario being edited, with one undo history for typing, forms, fixes, files and settings. */
export class History {
  #undoable: Revision[] = [];
  #redoable: Revision[] = [];
  #typing: { file: string; at: number } | null = null;

  constructor(public scenario: CompleteScenario) {}

  get canUndo(): boolean {
    return this.#undoable.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoable.length > 0;
  }

  setView(view: View): void {
    this.scenario = { ...this.scenario, view: { ...this.scenario.view, ...view } };
  }

  change(change: Partial<Content>): void {
    this.#remember(this.scenario.view.file);
    this.#typing = null;
    this.#become({ ...this.scenario, ...change });
  }

  type(name: string, text: string, at = performance.now()): void {
    if (this.#typing?.file !== name || at - this.#typing.at > typingPauseMs) this.#remember(name);
    this.#typing = { file: name, at };
    this.#become({
      ...this.scenario,
      files: withText(this.scenario.files, name, text),
    });
  }

  undo(): void {
    this.#travel(this.#undoable, this.#redoable);
  }

  redo(): void {
    this.#travel(this.#redoable, this.#undoable);
  }

  #remember(file: string | undefined): void {
    this.#undoable = [...this.#undoable.slice(1 - mostRevisions), { content: this.scenario, file }];
    this.#redoable = [];
  }

  #travel(from: Revision[], to: Revision[]): void {
    const revision = from.pop();
    if (!revision) return;
    to.push({ content: this.scenario, file: revision.file });
    this.#typing = null;
    this.#become(revision.content);
    if (revision.content.files.some(({ name }) => name === revision.file)) this.setView({ file: revision.file });
  }

  #become(content: Content): void {
    this.scenario = { ...content, view: followView(this.scenario, content) };
  }
}
