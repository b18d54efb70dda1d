import type { WasmSession } from "#wasm";
import type { ScenarioFile } from "../scenario/schema.ts";
import { readCompilation } from "./compilation.ts";
import { outlineOf } from "./outline.ts";
import { unpackObjects } from "./repeats.ts";
import { readReply } from "./reply.ts";
import { unpackAssociations, unpackInnerBuckets, unpackOuterBuckets } from "./tables.ts";
import type { ListRange, Message, Moment, PendingRun, Run, RunSummary } from "./types.ts";

const pageSize = 100;
const largestIndex = 2 ** 31 - 1;

type OpenSession = () => WasmSession;

function checkIndex(name: string, value: number): number {
  if (!(value >= 0) || Math.floor(value) !== value)
    throw new RangeError(`${name} must be a whole number, not ${value}`);
  return Math.min(value, largestIndex);
}

function momentAt(session: OpenSession, step: number): Moment {
  function view<View>(name: keyof Moment, { start = 0, count = pageSize }: ListRange = {}, subject = ""): View {
    const json = session().view(name, step, checkIndex("start", start), checkIndex("count", count), subject);
    const reply: { value: View } | { error: Message } = readReply(json);
    if ("error" in reply) throw new Error(reply.error.message);
    return reply.value;
  }
  return {
    event: () => view("event"),
    classes: (range) => view("classes", range),
    classNamed: (name) => view("classNamed", {}, name),
    classNames: () => view("classNames"),
    associations: (range) => unpackAssociations(view("associations", range)),
    outerBuckets: (range) => unpackOuterBuckets(view("outerBuckets", range)),
    innerBuckets: (host, range) => unpackInnerBuckets(view("innerBuckets", range, host)),
    objects: (range) => unpackObjects(view("objects", range)),
    pools: (range) => view("pools", range),
    ownership: (range) => view("ownership", range),
    whyAlive: (object) => view("whyAlive", {}, object),
    stack: (range) => view("stack", range),
    globals: (range) => view("globals", range),
    output: () => view("output"),
    evaluate: (command) => view("evaluate", {}, command),
    place: () => view("place"),
    seek: (motion) => readReply(session().seek(step, { id: "", lines: [], ...motion, backward: !!motion.backward })),
  };
}

function endedRun(session: OpenSession, dispose: () => void): Run {
  const summary: RunSummary = readReply(session().summary());
  const { stepCount } = summary;
  return {
    ...summary,
    at(step) {
      if (checkIndex("step", step) >= stepCount) throw new RangeError(`No step ${step}: the run has ${stepCount}`);
      return momentAt(session, step);
    },
    stepAt: (place) => readReply(session().stepAt({ ...place, phase: place.phase ?? 0 })),
    openingStep: () => readReply(session().openingStep()),
    listings: () => readReply(session().listings()),
    dispose,
  };
}

export function pendingRun(wasmSession: WasmSession, files: readonly ScenarioFile[]): PendingRun {
  let isDisposed = false;
  let run: Run | null = null;
  const session = () => {
    if (isDisposed) throw new Error("This run has been disposed of");
    return wasmSession;
  };
  const dispose = () => {
    if (!isDisposed) wasmSession.delete();
    isDisposed = true;
  };
  const stop = () => {
    run ??= endedRun(session, dispose);
    return run;
  };
  return {
    get stepCount() {
      return session().stepCount();
    },
    compilation: () => readCompilation(session().compilation(), files),
    outline: () => outlineOf(readReply(session().outline())),
    advance: () => run ?? (session().advance() ? stop() : null),
    stop,
    dispose,
  };
}
