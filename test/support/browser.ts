import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { chromiumPath } from "../../bench/browser.js";
import { serveFolder } from "../../src/io/serve.js";
import { runCli, tempFolder } from "./cli.js";
import { describeIf } from "./shared.js";

export const describeWithBrowser = describeIf(chromiumPath, "no Chromium is on PATH or named by CHROMIUM");

/** Only there to catch a hang. Playwright's own half minute can run out on a busy machine. */
const PATIENCE_MS = 120_000;

export const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export const PHONE = { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true };

/**
 * Starts Chromium for a suite. The function that it returns opens an address in a fresh profile, and fails the
 * test on a script error, a breach of the security policy or a request to another origin.
 */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath });
  });
  afterAll(() => browser?.close());

  return async (url, { before = (_page) => {}, ...options } = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await context.route(
      ({ origin }) => origin !== new URL(url).origin,
      (route) => faults.push(`Outside request: ${route.request().url()}`) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await before(page);
    await page.goto(url);
    return page;
  };
}

/** Builds a site once for a suite and serves it. `args` may name the `files`, which lie in the working folder. */
export function useSite(args, { base = "/", files = {} } = {}) {
  const cleanups = [];
  const open = useBrowser();
  const site = {
    cwd: "",
    folder: "",
    url: "",
    open: (path = "", options = {}) => open(site.url + path, options),
  };
  beforeAll(async () => {
    site.cwd = tempFolder(files, (cleanup) => cleanups.push(cleanup));
    site.folder = join(site.cwd, "dist");
    const { status, stderr } = runCli(["build", ...args, "--base", base], { cwd: site.cwd });
    expect(status, stderr).toBe(0);
    const { url, server } = await serveFolder(site.folder, base, 0);
    site.url = url;
    // `runCli` stops this process. A connection that timed out meanwhile would be cut with a request on its way.
    server.keepAliveTimeout = 0;
    cleanups.push(() => server.close().closeAllConnections());
  });
  afterAll(() => {
    for (const cleanup of cleanups) cleanup();
  });
  return site;
}

/** Waits until the count is exact, and returns it. */
export const totalOn = async (page) => Number(await page.locator("[data-total]").getAttribute("data-total"));

/** Waits until a page has this element, loads nothing more for its answers, and is laid out in full. */
export async function settle(page, ready = "footer") {
  await page.locator(ready).first().waitFor();
  await page.locator(":root:not([data-cl-unfinished], :has([aria-busy]))").waitFor();
}

/** Clicks a link to another page, and waits until that has loaded. A click only waits for its first bytes. */
export async function follow(link) {
  await Promise.all([link.page().waitForEvent("load"), link.click()]);
}

export const idsIn = (locator) =>
  locator.locator("[data-entry]").evaluateAll((cards) => cards.map((card) => card.dataset.entry));

export const resultsOn = (page) => idsIn(page.getByRole("region", { name: "Results" }));

export const overflowOn = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
