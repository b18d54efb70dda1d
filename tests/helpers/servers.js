import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "../../scripts/programs.js";

export const siteFolder = join(root, "dist/site");

/** Serves `handle` on a free loopback port. `requests` lists the paths that were asked for. */
export async function serve(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

/** Serves a folder under `path`, to any origin, as a CDN does. Its `url` ends with a slash. */
export async function serveFolder(folder, path = "/") {
  const files = sirv(folder, { dev: true });
  const server = await serve((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  return { ...server, url: server.origin + path };
}
