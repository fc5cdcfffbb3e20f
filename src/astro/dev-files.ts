import { extname } from "node:path";
import type { HookParameters } from "astro";
import type { SiteBuild } from "./site-build.js";

type DevServer = HookParameters<"astro:server:setup">["server"];

const CONTENT_TYPES = new Map([
  [".json", "application/json"],
  [".xml", "application/xml"],
  [".svg", "image/svg+xml"],
  [".md", "text/plain; charset=utf-8"],
  [".txt", "text/plain; charset=utf-8"],
]);

/** Serves, in dev, the files that a build would write beside the pages. */
export function serveFiles(server: DevServer, current: () => SiteBuild): void {
  server.middlewares.use(async (request, response, next) => {
    const { site, files } = current();
    const { root } = site.settings.mount;
    const [path = ""] = (request.originalUrl ?? "").split("?");
    // Listing the files takes a while, which a page need not wait for.
    const make = path.startsWith(root) && !path.endsWith("/") && files().get(path.slice(root.length));
    if (!make) return next();
    const type = CONTENT_TYPES.get(extname(path));
    try {
      const content = await make();
      response.writeHead(200, type ? { "Content-Type": type } : {}).end(content);
    } catch (error) {
      next(error);
    }
  });
}
