import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { onTestFinished, vi } from "vitest";
import { tempFolder } from "../../support/cli.js";

/**
 * A server on the loopback address for one test. `answer(request, response, count)` handles each request.
 * With a key and a certificate in `tls`, it speaks https.
 */
export async function serve(answer, tls) {
  const requests = [];
  const listener = (request, response) => answer(request, response, requests.push(request));
  const server = tls ? createSecureServer(tls, listener) : createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { origin: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, requests };
}

/** Gives a test an empty cache and none of the developer's tokens, and lets it reach no real host. */
export function isolate() {
  const cache = tempFolder();
  const realFetch = fetch;
  vi.stubEnv("CHANGELORE_CACHE_DIR", cache);
  vi.stubEnv("GITHUB_TOKEN", "");
  vi.stubEnv("GH_TOKEN", "");
  vi.stubGlobal("fetch", (url, options) => {
    if (new URL(url).hostname !== "127.0.0.1") throw new Error(`A test tried to reach ${url}`);
    return realFetch(url, options);
  });
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
  });
  return cache;
}
