import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { ChangeloreError } from "../util/errors.js";

export interface RunningServer {
  url: string;
  server: Server;
}

/** If the default port is busy, this many after it are tried. */
const SPARE_PORTS = 20;
const DEFAULT_PORT = 4321;

async function listen(server: Server, port: number, spares: number): Promise<void> {
  try {
    await once(server.listen(port, "localhost"), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && spares > 0) return listen(server, port + 1, spares - 1);
    const cause = code === "EADDRINUSE" ? "it is in use" : message;
    throw new ChangeloreError(`Cannot listen on port ${port}: ${cause}. Choose another with --port.`);
  }
}

/** Serves a built site on localhost as a static host would: under its base, with its 404 page. */
export async function serveFolder(folder: string, base: string, port?: number): Promise<RunningServer> {
  const files = sirv(folder, { dev: true, etag: true });
  const notFound = readFileSync(join(folder, "404.html"));
  const prefix = encodeURI(base);
  const server = createServer((request, response) => {
    const { url = "/" } = request;
    const missing = (): void => void response.writeHead(404, { "Content-Type": "text/html" }).end(notFound);
    if (url.startsWith(prefix)) {
      request.url = url.slice(prefix.length - 1);
      files(request, response, missing);
    } else if (url === "/" || `${url}/` === prefix) response.writeHead(302, { Location: prefix }).end();
    else missing();
  });
  await listen(server, port ?? DEFAULT_PORT, port === undefined ? SPARE_PORTS : 0);
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}${prefix}` };
}
