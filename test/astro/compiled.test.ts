import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout, readFiles, runCli, tempFolder } from "../support/cli.js";

const QUOTED_TAG = '<script src="/assets/mine.js">';
const SETTINGS = { base: "/log&more/", site: "https://kiln.example", accent: "teal" };

function build(settings, env = {}) {
  const cwd = tempFolder({
    "changelore.config.json": settings,
    "empty.css": "",
    "scrap.txt": `- Load \`${QUOTED_TAG}\` last. (#9001, @kofi-example)\n`,
  });
  const { status, stderr } = runCli(["build", join(checkout, "content"), "scrap.txt"], { cwd, env });
  expect(status, stderr).toBe(0);
  return readFiles(join(cwd, "dist"));
}

/** The two bundles name their assets differently. */
function withoutAssets(files) {
  const kept = Object.entries(files).filter(([name]) => !/^assets\/|^\.changelore/.test(name));
  const unnamed = (text) =>
    text
      .replaceAll("&amp;", "&")
      .replaceAll("&#38;", "&")
      .replace(/(assets\/)[^"]+\.(js|css)"/g, '$1$2"');
  return Object.fromEntries(kept.map(([name, text]) => [name, unnamed(text)]));
}

test("the compiled pages give the site that Astro's own build gives, without a temp folder", () => {
  const compiled = build(SETTINGS, { TMPDIR: "absent" });
  const bundled = build({ ...SETTINGS, css: ["empty.css"] });
  expect(Object.keys(compiled)).toEqual(
    expect.arrayContaining(["404.html", "sitemap.xml", "notes/index.html"]),
  );
  expect(withoutAssets(compiled)).toEqual(withoutAssets(bundled));
  expect(compiled["notes/index.html"]).toContain(`<code>&#x3C;${QUOTED_TAG.slice(1)}</code>`);
});

test("other colours give the style sheet another name, so that no cache serves the old one", () => {
  const sheetOf = (files) => Object.keys(files).filter((name) => name.endsWith(".css"));
  const [plain, teal, plum] = [{}, { accent: "teal" }, { accent: "plum" }].map((settings) => build(settings));
  expect(new Set([plain, teal, plum].flatMap(sheetOf)).size).toBe(3);
  const [sheet] = sheetOf(teal);
  expect(teal[sheet]).toContain("teal");
  expect(teal["index.html"]).toContain(`href="/${sheet}"`);
});
