import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { defaultPort } from "./options.ts";

const host = "127.0.0.1";
const portsToTry = 20;

async function listens(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, host), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

/** Serves the built site on loopback, and returns its address. */
export async function serveSite(port: number | undefined): Promise<string> {
  const site = fileURLToPath(new URL("dist/site", import.meta.resolve("objc-lens/package.json")));
  const server = createServer(
    sirv(site, {
      dev: true,
      etag: true,
      // Other pages on this computer may load the widget from here.
      setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
    }),
  );
  // Saved work belongs to an origin, so the port should be the same every time.
  const ports = port === undefined ? Array.from({ length: portsToTry }, (_, index) => defaultPort + index) : [port];
  for (const candidate of ports) {
    if (await listens(server, candidate)) return `http://${host}:${(server.address() as AddressInfo).port}/`;
  }
  throw new Error(`port ${ports[0]} is in use; choose another with --port`);
}
