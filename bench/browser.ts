import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "playwright-core";
import { serveFolder } from "../src/io/serve.js";

/** In kB, gzipped. */
export interface Weight {
  all: number;
  scripts: number;
}

export const chromiumPath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

/** Queries of the kinds that Kubernetes' operators type. */
export const QUERIES = [
  "ephemeral containers",
  "--ignore-not-found",
  "CVE-2021-25741",
  "#88959",
  "kubelet memory leak",
  '"pod security"',
  "volume kind:bug sig:storage",
  "is:action-required since:1.25",
  "dockershim",
];

/** Opens an address in a page that has loaded nothing yet, and weighs all that it loads until it is quiet. */
export async function weighVisit(page: Page, url: string, ready: string): Promise<Weight> {
  const loads: Promise<{ isScript: boolean; size: number }>[] = [];
  const weigh = (response: Response): void => {
    const isScript = response.request().resourceType() === "script";
    loads.push(response.body().then((body) => ({ isScript, size: gzipSync(body).length / 1000 })));
  };
  page.on("response", weigh);
  await page.goto(url);
  await page.locator(ready).waitFor();
  await page.waitForLoadState("networkidle");
  // The body of a later response would be asked for in vain once the page is closed.
  page.off("response", weigh);
  const files = await Promise.all(loads);
  const sum = (some: typeof files): number => some.reduce((total, { size }) => total + size, 0);
  return { all: sum(files), scripts: sum(files.filter(({ isScript }) => isScript)) };
}

/** Serves a built site, and lends a function that runs a task in a fresh profile with the site's address. */
export async function withSite<T>(
  folder: string,
  use: (visit: <R>(task: (page: Page, url: string) => Promise<R>) => Promise<R>) => Promise<T>,
): Promise<T> {
  if (!chromiumPath) throw new Error("This row needs Chromium on PATH, or its path in CHROMIUM.");
  const { url, server } = await serveFolder(folder, "/", 0);
  let browser: Browser | undefined;
  try {
    const started = await chromium.launch({ executablePath: chromiumPath });
    browser = started;
    return await use(async (task) => {
      const page = await started.newPage();
      page.setDefaultTimeout(0);
      return task(page, url).finally(() => page.close());
    });
  } finally {
    await browser?.close();
    server.close();
  }
}
