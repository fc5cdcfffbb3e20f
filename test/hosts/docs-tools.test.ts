// Builds real Docusaurus, VitePress and MkDocs sites from the recipes in docs/docs-tools.md. One build of each has
// both the whole site and the pages. Set DOCS_TOOLS_FOLDER to keep the installs and the built sites between runs.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveFolder } from "../../src/io/serve.js";
import { describeWithBrowser, follow, totalOn, useBrowser } from "../support/browser.js";
import { checkout, tempFolder, writeFiles } from "../support/cli.js";
import { HOSTILE_CHANGELOG, HOSTILE_CODE, HOSTILE_TEXTS } from "../support/hostile.js";
import { sampleOf } from "../support/samples.js";
import { describeIf } from "../support/shared.js";

const BUILD_TIMEOUT_MS = 1_200_000;
const recipe = (title) => sampleOf("docs/docs-tools.md", title);

const TOOLS = {
  docusaurus: {
    packages: ["@docusaurus/core@3", "@docusaurus/preset-classic@3", "react@19", "react-dom@19"],
    files: { "docusaurus.config.js": recipe("docusaurus.config.js") },
    out: "build",
    sidebar: ".theme-doc-sidebar-menu a",
    content: "article",
    isReady: () => document.documentElement.dataset.hasHydrated === "true",
  },
  vitepress: {
    packages: ["vitepress@1"],
    files: { "docs/.vitepress/config.mjs": recipe("docs/.vitepress/config.mjs") },
    out: "docs/.vitepress/dist",
    sidebar: ".VPSidebar a",
    content: ".vp-doc",
    isReady: () => Boolean(document.querySelector("#app").__vue_app__),
  },
  mkdocs: {
    files: {
      // The default theme would fetch its highlighter from another host.
      "mkdocs.yml": `${recipe("mkdocs.yml")}theme: { name: mkdocs, highlightjs: false }\n`,
      "hooks.py": recipe("hooks.py"),
    },
    out: "site",
    sidebar: ".dropdown-menu a",
    content: "[role=main]",
    isReady: () => document.readyState === "complete",
  },
};

function build(cwd, name, { packages, files }) {
  const PATH = join(checkout, "scripts/action/bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, NODE_ENV: undefined, BASE_URL: undefined, npm_config_yes: "false" };
  for (const entry of existsSync(cwd) ? readdirSync(cwd) : [])
    if (entry !== "node_modules") rmSync(join(cwd, entry), { recursive: true });
  writeFiles(cwd, {
    "package.json": { private: true },
    "CHANGELOG.md": HOSTILE_CHANGELOG,
    "docs/index.md": "# Welcome\n",
    "docs/secret.txt": "A file that no note may include",
    ...files,
  });
  if (packages && !existsSync(join(cwd, "node_modules")))
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", ...packages], {
      cwd,
      env,
      stdio: "pipe",
    });
  const script = recipe(`${name}.sh`);
  const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], { cwd, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
}

describeWithBrowser("the recipes for docs tools", () => {
  const root = process.env.DOCS_TOOLS_FOLDER ?? tempFolder({}, afterAll);
  const open = useBrowser();
  const withMkDocs = describeIf(!spawnSync("mkdocs", ["--version"]).error, "mkdocs is not on the PATH");

  for (const [name, tool] of Object.entries(TOOLS)) {
    (tool.packages ? describe : withMkDocs)(name, () => {
      let home = "";
      beforeAll(async () => {
        build(join(root, name), name, tool);
        const { url, server } = await serveFolder(join(root, name, tool.out), "/", 0);
        home = url;
        return () => void server.close();
      }, BUILD_TIMEOUT_MS);

      async function openReady(path) {
        const page = await open(home + path);
        await page.waitForFunction(tool.isReady);
        return page;
      }

      test("links to the whole site, where search works", async () => {
        const page = await openReady("");
        await follow(page.getByRole("link", { name: "Search the notes" }).first());
        await page.locator(".changelore input[type=search]").first().fill("volume");
        expect(await totalOn(page)).toBe(3);
        await page.goto(`${home}changelog/releases/1.10.0/`);
        expect(await page.locator("main").textContent()).toContain("<podname>");
        expect((await fetch(`${home}changelog/releases/1.10.0.md`)).status).toBe(200);
      });

      test("lists the pages newest first", async () => {
        const page = await openReady("releases/");
        const titles = (await page.locator(tool.sidebar).allTextContents()).map((title) => title.trim());
        expect(titles.filter((title) => /^\d|^unreleased/i.test(title))).toEqual([
          "1.10.0",
          "1.9.0",
          "1.2.0",
        ]);
      });

      test("shows hostile text as text", async () => {
        const page = await openReady("releases/");
        const content = page.locator(tool.content);
        await content.getByRole("link", { name: "1.10.0" }).click();
        await content.getByRole("heading", { name: "⚠ BREAKING CHANGES" }).waitFor();
        await content.getByText("Folded {words}").waitFor();

        const items = (await content.locator("li").allTextContents()).map((text) => text.trim());
        expect(items).toEqual(
          expect.arrayContaining([...HOSTILE_TEXTS, ...HOSTILE_CODE.map((code) => `In code: ${code}`)]),
        );
        expect(await content.locator("li li li").textContent()).toBe("The innermost part");
        expect(await content.locator("td").allTextContents()).toEqual(["a|b", "{{ either }}"]);
        const text = await content.textContent();
        for (const shown of [
          "Fixes for {{ name }} and <podname>",
          "<b>{{ 6 * 7 }}</b>",
          "{window.hacked = 1}",
          "indented {code} <here>",
        ])
          expect(text).toContain(shown);
        expect(text).not.toMatch(/42|no note may include|private remark/);
        expect(await page.evaluate(() => window.hacked)).toBeUndefined();
      });
    });
  }
});
