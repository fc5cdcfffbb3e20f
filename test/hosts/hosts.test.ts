// Installs the packed package into other people's sites, so it needs the network: `npm run test:hosts`.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveFolder } from "../../src/io/serve.js";
import { describeWithBrowser, resultsOn, totalOn, useBrowser } from "../support/browser.js";
import { checkout, tempFolder, writeFiles } from "../support/cli.js";
import { brokenLinks } from "../support/links.js";
import { sampleOf } from "../support/samples.js";

/** Astro 6 and later need Node 22. `ASTRO_MAJOR=6` tries that one in place of the newest. */
const ASTRO = process.env.ASTRO_MAJOR ?? (Number.parseInt(process.versions.node, 10) < 22 ? "5" : "7");
const STARLIGHT = { 5: "0.37", 6: "0.38" }[ASTRO] ?? "latest";
const page = (body) => `<html lang="en"><head><title>Host</title></head><body>${body}</body></html>`;

describeWithBrowser(`installed in a site of Astro ${ASTRO}`, () => {
  const root = tempFolder({ "package.json": { type: "module", private: true } }, afterAll);
  const env = {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: "1",
    NODE_ENV: undefined,
    BASE_URL: undefined,
    CHANGELORE_CACHE_DIR: join(root, "cache"),
  };
  const run = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  const open = useBrowser();

  beforeAll(() => {
    const packed = run(
      checkout,
      "npm",
      "pack",
      "--ignore-scripts",
      "--silent",
      "--pack-destination",
      root,
    ).trim();
    run(
      root,
      "npm",
      "install",
      `./${packed}`,
      `astro@${ASTRO}`,
      `@astrojs/starlight@${STARLIGHT}`,
      "typescript@5",
    );
    cpSync(join(checkout, "content"), join(root, "CHANGELOG"), { recursive: true });
  });

  /** Makes the folder this site, builds it, and serves it for the suite. */
  function useHost(files, base = "/") {
    const host = {
      url: "",
      folder: join(root, "dist"),
      read: (path) => readFileSync(join(root, "dist", path), "utf8"),
    };
    beforeAll(async () => {
      // With an earlier site's cache, a build would never load the parser.
      for (const name of ["src", "dist", "cache", ".astro", "node_modules/.astro"])
        rmSync(join(root, name), { recursive: true, force: true });
      writeFiles(root, files);
      run(root, "npx", "astro", "build");
      const { url, server } = await serveFolder(host.folder, base, 0);
      host.url = url;
      return () => void server.close();
    });
    return host;
  }

  async function expectSearch(url) {
    const page = await open(url);
    await page.locator(".changelore input[type=search]").fill("volume");
    expect(await totalOn(page)).toBeGreaterThan(1);
    expect(await resultsOn(page)).toHaveLength(await totalOn(page));
    return page;
  }

  describe("a plain site", () => {
    const host = useHost(
      {
        "astro.config.mjs": sampleOf("docs/astro.md", "astro.config.mjs").replace(
          "defineConfig({",
          '$& base: "/tool",',
        ),
        "src/pages/index.astro": page("<p>Home</p>"),
        "src/pages/404.astro": page("<p>The host's own 404</p>"),
        "src/pages/changelog/llms.txt.ts": 'export const GET = () => new Response("Own list");',
      },
      "/tool/",
    );

    test("has search under the route", async () => {
      await expectSearch(`${host.url}changelog/`);
      expect(brokenLinks(host.folder, "/tool/")).toEqual([]);
      expect(JSON.parse(host.read("changelog/api/v1/catalog.json")).schemaVersion).toBe(1);
    });

    test("runs on the site's own Astro", () => {
      expect(existsSync(join(root, "node_modules/changelore/node_modules/astro"))).toBe(false);
    });

    test("keeps its own pages, styles, 404, sitemap and security policy", () => {
      expect(host.read("index.html")).not.toMatch(/<link|<style|<script/);
      expect(host.read("404.html")).toContain("own 404");
      expect(host.read("changelog/llms.txt")).toBe("Own list");
      expect(existsSync(join(host.folder, "changelog/sitemap.xml"))).toBe(false);
      expect(host.read("changelog/index.html")).not.toContain("Content-Security-Policy");
    });
  });

  describe("a site that writes compare.html for /compare", () => {
    const host = useHost({
      "astro.config.mjs": sampleOf("docs/astro.md", "astro.config.mjs").replace(
        "defineConfig({",
        '$& build: { format: "preserve" },',
      ),
      "src/pages/index.astro": page("<p>Home</p>"),
      "src/pages/404.astro": page("<p>Not found</p>"),
    });

    test("links to the files that it has", async () => {
      const links = [...host.read("changelog/releases/2.5.0.html").matchAll(/href="(\/changelog[^"#?]*)/g)];
      const exists = (path) =>
        [path, `${path}.html`].some((file) =>
          statSync(join(host.folder, file), { throwIfNoEntry: false })?.isFile(),
        );
      expect(links.length).toBeGreaterThan(5);
      expect(links.map(([, path]) => path).filter((path) => !exists(path))).toEqual([]);
      await expectSearch(`${host.url}changelog`);
    });
  });

  describe("a Starlight site", () => {
    const host = useHost({
      "astro.config.mjs": sampleOf("docs/astro.md", "astro.config.mjs with Starlight")
        .replace("changelore({", '$& css: ["src/extra.css"],')
        .replace(
          "starlight({",
          '$& locales: { root: { label: "English", lang: "en" }, zh: { label: "中文", lang: "zh-CN" } },',
        ),
      "src/extra.css": sampleOf("docs/site.md", "theme/extra.css"),
      "src/content.config.ts": `import { defineCollection } from "astro:content";
        import { docsLoader } from "@astrojs/starlight/loaders";
        import { docsSchema } from "@astrojs/starlight/schema";
        export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
      "src/content/docs/index.md": "---\ntitle: Welcome\n---\nThe docs.\n",
    });

    test("has search in Starlight's layout, and follows its theme", async () => {
      const page = await expectSearch(`${host.url}changelog/`);
      expect(await page.locator("h1").count()).toBe(1);
      const ink = () =>
        page
          .locator(".cl-list .cl-text")
          .first()
          .evaluate((text) => getComputedStyle(text).color);
      const light = await ink();
      await page.locator("header starlight-theme-select select").selectOption("dark");
      expect(await ink()).not.toBe(light);
    });

    test("builds the pages that each locale links to, in its language", async () => {
      expect(host.read("zh/index.html")).toContain('href="/zh/changelog/"');
      expect(host.read("zh/changelog/releases/2.5.0/index.html")).toContain("需要处理");
      const page = await open(`${host.url}zh/changelog/?q=volume`);
      expect(await totalOn(page)).toBeGreaterThan(1);
      expect(await page.locator('.cl-list a[href^="/zh/changelog/releases/"]').count()).toBeGreaterThan(1);
    });

    test("takes Starlight's variables, except those that the user sets", async () => {
      const page = await open(`${host.url}changelog/releases/2.5.0/`);
      const styleOf = (selector) =>
        page
          .locator(selector)
          .first()
          .evaluate((element) => {
            const { color, fontFamily } = getComputedStyle(element);
            return { color, fontFamily };
          });
      const { color } = await styleOf("body");
      expect(await styleOf(".cl-entry .cl-text")).toEqual({ color, fontFamily: "Georgia, serif" });
    });

    test("keeps its own pages free of the notes' styles", () => {
      const sheets = Array.from(host.read("index.html").matchAll(/href="\/([^"]+\.css)"/g), (match) =>
        host.read(match[1]),
      );
      expect(sheets.length).toBeGreaterThan(0);
      expect(sheets.join()).not.toContain("cl-entry");
    });
  });

  describe("a site with its own pages", () => {
    const host = useHost({
      "astro.config.mjs": "export default {};",
      "src/content.config.ts": sampleOf("docs/astro.md", "src/content.config.ts"),
      "src/pages/releases/[id].astro": sampleOf("docs/astro.md", "src/pages/releases/[id].astro"),
      "src/pages/breaking.astro": sampleOf("docs/astro.md", "src/pages/breaking.astro"),
      "src/pages/404.astro": `---
        import { getEntry, render } from "astro:content";
        const { Content } = await render(await getEntry("releases", "2.4.2"));
        ---
        <Content />`.replace(/^ +/gm, ""),
      "src/types.ts": `import { getCollection } from "astro:content";
        const [entry] = await getCollection("entries");
        export const number: number | undefined = entry?.data.prs[0]?.number;
        // @ts-expect-error: a kind is a string
        export const kind: number | undefined = entry?.data.kind;`,
      "tsconfig.json": { extends: "astro/tsconfigs/strict", include: [".astro/types.d.ts", "src/**/*.ts"] },
    });

    test("gets the components without the integration, and no link to a page that it lacks", () => {
      expect(host.read("releases/2.5.0/index.html")).toContain("Warm pools are stable");
      expect(host.read("breaking/index.html")).toContain("--insecure-port");
      expect(host.read("404.html")).toContain("CVE-2099-1042");
      expect(brokenLinks(host.folder, "/")).toEqual([]);
    });

    test("gets typed collections", () => {
      expect(run(root, "npx", "tsc", "--noEmit")).toBe("");
    });
  });
});
