import "./playground.ts";

// The offline copy holds every lazy part of the site, so fetching it waits until the first result is on screen.
document.addEventListener("lens-ready", async () => (await import("../share/offline.ts")).keepOfflineCopy(), {
  once: true,
});
