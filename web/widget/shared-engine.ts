// The one engine that all the widgets of a page share.
import wasmUrl from "../../build/engine/objc-lens.wasm?url";
import { createClient, type EngineWorker } from "../engine/client.ts";
import type { LensClient } from "../engine/types.ts";
import workerUrl from "../engine/worker.ts?worker&url";

const absolute = (url: string) => new URL(url, document.baseURI).href;
const scriptUrl = (source: string) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** The worker learns from its name where the module is, since the page's own bundler may have moved it. */
const startWorker = (url: string) => new Worker(url, { type: "module", name: absolute(wasmUrl) });

/** Resolves to undefined if the page's Content-Security-Policy forbids the worker. */
function tryWorker(url: string): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    const worker = startWorker(url);
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", () => resolve(undefined), { once: true });
  }).catch(() => undefined);
}

/** Runs advance in short slices, so the page stays responsive this way too. */
async function withoutWorker(): Promise<() => EngineWorker> {
  const [{ expose }, { createService }] = await Promise.all([import("comlink"), import("../engine/service.ts")]);
  return () => {
    const { port1, port2 } = new MessageChannel();
    expose(createService(), port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
}

async function connect(): Promise<LensClient> {
  const script = absolute(workerUrl);
  if (new URL(script).origin === location.origin) return createClient(() => startWorker(script));

  // A worker's script must come from the page's origin, but it may import from another.
  const importer = scriptUrl(`import ${JSON.stringify(script)}; postMessage("ready");`);
  const first = await tryWorker(importer);
  if (!first) return createClient(await withoutWorker());
  const unused = [first];
  return createClient(() => unused.pop() ?? startWorker(importer));
}

let client: Promise<LensClient> | undefined;

export function sharedEngine(): Promise<LensClient> {
  client ??= connect();
  return client;
}
