// The site keeps a copy of itself in a service worker, and works offline after one visit.
import { ScenarioError } from "../scenario/error.ts";
import { decodeLink } from "../scenario/link.ts";
import type { CompleteScenario } from "../scenario/schema.ts";

const updateMilliseconds = 15_000;

export async function keepOfflineCopy(): Promise<void> {
  // Private windows and plain HTTP have no service workers; the site then simply needs the network.
  if (import.meta.env.PROD) await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
}

/** Resolves to whether a newer copy of the site was fetched and is ready for a reload. */
async function updateOfflineCopy(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return false;
  return new Promise((resolve) => {
    const advance = () => {
      if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
      if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state === "activated");
    };
    worker.addEventListener("statechange", advance);
    advance();
  });
}

/** `decodeLink` for the site's own pages: before a newer link is refused, an offline copy updates and reloads. */
export async function openLink(link: string): Promise<CompleteScenario> {
  try {
    return await decodeLink(link);
  } catch (error) {
    if (error instanceof ScenarioError && error.problem === "newer") {
      const timeout = new Promise<false>((resolve) => setTimeout(resolve, updateMilliseconds, false));
      if (await Promise.race([updateOfflineCopy().catch(() => false), timeout])) location.reload();
    }
    throw error;
  }
}
