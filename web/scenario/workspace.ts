// Saving as the user types. Each piece of work has a storage key of its own, and only `remove` ever deletes one:
// opening something else starts a new piece, and so does editing a piece that another tab has changed meanwhile.
import * as v from "valibot";
import type { CompleteScenario } from "./schema.ts";
import { fromStored, toStored } from "./stored.ts";

export interface SavedWork {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  scenario: CompleteScenario;
  /** False when storage refused it, so that it lasts only as long as this tab. */
  stored: boolean;
}

/** Functions, because a browser that blocks storage throws as soon as `localStorage` is named. */
export interface Stores {
  shared(): Storage;
  thisTab(): Storage;
}

const keyPrefix = "objc-lens:work:";
const currentKey = "objc-lens:current";
const recordSchema = v.object({ savedAt: v.number(), scenario: v.unknown() });

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** All but the view: moving about in a scenario is not work. */
const contentOf = (scenario: CompleteScenario) => JSON.stringify(toStored({ ...scenario, view: {} }));

/** Storage can be blocked or full, and a record can be from a newer release. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Workspace {
  readonly #stores: Stores;
  readonly #refused = new Map<string, SavedWork>();
  #id = newId();
  /** The content that this tab last opened or saved. */
  #content = "";
  /** The content that this tab last saw in storage under its id. */
  #storedContent: string | undefined;

  constructor(stores: Stores = { shared: () => localStorage, thisTab: () => sessionStorage }) {
    this.#stores = stores;
  }

  get currentId(): string {
    return this.#id;
  }

  /** Closing the tab now would lose something. */
  get hasUnstoredWork(): boolean {
    return this.#refused.size > 0;
  }

  /** What this tab was editing before a reload, or else the latest work. */
  resume(): CompleteScenario | undefined {
    const ownId = attempt(() => this.#stores.thisTab().getItem(currentKey));
    const id = ownId && this.#read(ownId) ? ownId : this.list()[0]?.id;
    return id === undefined ? undefined : this.reopen(id);
  }

  /** Starts on a link, a file or a lesson. It is saved once it is edited, and the previous work stays in `list`. */
  open(scenario: CompleteScenario): void {
    this.#id = newId();
    this.#content = contentOf(scenario);
    this.#storedContent = undefined;
  }

  reopen(id: string): CompleteScenario | undefined {
    const work = this.#refused.get(id) ?? this.#read(id);
    if (!work) return undefined;
    this.#id = id;
    this.#content = contentOf(work.scenario);
    this.#storedContent = this.#contentInStorage();
    this.#rememberCurrent();
    return work.scenario;
  }

  /** Call after every change. `unedited` means that there is nothing to keep yet. */
  save(scenario: CompleteScenario): "unedited" | "saved" | "refused" {
    const content = contentOf(scenario);
    const inStorage = this.#contentInStorage();
    const changedElsewhere = inStorage !== this.#storedContent;
    if (content === this.#content && !this.#refused.has(this.#id)) {
      if (inStorage === undefined) return "unedited";
      if (!changedElsewhere) this.#write(scenario);
      return "saved";
    }

    this.#content = content;
    this.#refused.delete(this.#id);
    if (changedElsewhere) {
      this.#id = newId();
      this.#storedContent = undefined;
    }
    this.#rememberCurrent();
    if (this.#write(scenario)) {
      this.#storedContent = content;
      return "saved";
    }
    this.#refused.set(this.#id, { id: this.#id, savedAt: Date.now(), scenario, stored: false });
    return "refused";
  }

  /** Newest first. */
  list(): SavedWork[] {
    const keys = attempt(() => Object.keys(this.#stores.shared())) ?? [];
    const stored = keys
      .filter((key) => key.startsWith(keyPrefix))
      .flatMap((key) => this.#read(key.slice(keyPrefix.length)) ?? [])
      .filter(({ id }) => !this.#refused.has(id));
    return [...this.#refused.values(), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Also retries what storage refused, since there may be room now. */
  remove(id: string): void {
    this.#refused.delete(id);
    attempt(() => this.#stores.shared().removeItem(keyPrefix + id));
    for (const work of this.#refused.values()) {
      if (this.#read(work.id) || !this.#write(work.scenario, work.id)) continue;
      this.#refused.delete(work.id);
      if (work.id === this.#id) this.#storedContent = this.#content;
    }
  }

  #read(id: string): SavedWork | undefined {
    return attempt(() => {
      const record = v.parse(recordSchema, JSON.parse(this.#stores.shared().getItem(keyPrefix + id) ?? ""));
      return { id, savedAt: record.savedAt, scenario: fromStored(record.scenario), stored: true };
    });
  }

  #write(scenario: CompleteScenario, id = this.#id): boolean {
    const record = JSON.stringify({ savedAt: Date.now(), scenario: toStored(scenario) });
    const written = attempt(() => {
      this.#stores.shared().setItem(keyPrefix + id, record);
      return true;
    });
    return written ?? false;
  }

  /** A record that this release cannot read counts as it is, so that it is never taken for ours. */
  #contentInStorage(): string | undefined {
    const work = this.#read(this.#id);
    if (work) return contentOf(work.scenario);
    return attempt(() => this.#stores.shared().getItem(keyPrefix + this.#id)) ?? undefined;
  }

  #rememberCurrent(): void {
    attempt(() => this.#stores.thisTab().setItem(currentKey, this.#id));
  }
}
