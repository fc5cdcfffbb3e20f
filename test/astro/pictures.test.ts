import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createSiteBuild } from "../../src/astro/site-build.js";
import { loadProject } from "../../src/inputs/index.js";
import { tempFolder } from "../support/cli.js";
import { git } from "../support/git.js";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const HOST = { mount: { root: "/log/", trailingSlash: true }, hasPages: true, origin: null, feedPrefix: "" };

/** The first note's HTML, and what else a site says and holds, for a checkout that has one picture of each sort. */
async function publish(note, { heading = "1.0.0", ...settings } = {}) {
  const folder = tempFolder({
    "outside.png": PNG,
    "kiln/CHANGELOG.md": `## ${heading}\n\n- ${note}\n\n## 0.9.0\n\n- First.\n`,
    "kiln/.gitignore": "private/\n",
    "kiln/docs/new oven.png": PNG,
    "kiln/docs/oven.png": PNG,
    "kiln/docs/oven.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"></svg>',
    "kiln/docs/text.png": "These are words.",
    "kiln/docs/oven.txt": PNG,
    "kiln/private/plan.png": PNG,
  });
  const cwd = join(folder, "kiln");
  git(cwd, ["init"]);
  symlinkSync("../../outside.png", join(cwd, "docs/out.png"));
  symlinkSync("../private/plan.png", join(cwd, "docs/plan.png"));
  const { site, files, messages } = createSiteBuild(
    await loadProject({ cwd, cache: false, ...settings }),
    HOST,
  );
  const copied = [...files()].filter(([name]) => name.startsWith("pictures/"));
  return { html: site.body(site.catalog.entries[0]).markup, copied, messages };
}

describe("a picture in a note", () => {
  test.each([
    "![Oven](docs/oven.png)",
    "![Oven](./docs/new%20oven.png?raw=true)",
    "![Oven](/docs/oven.png)",
    'See <img alt="Oven" src="docs/oven.png">',
  ])("is copied into the site from %s", async (note) => {
    const { html, copied, messages } = await publish(note);
    const [[name, read]] = copied;
    expect(html).toContain(`<img src="/log/${name}" alt="Oven" width="1" height="1"`);
    expect(read()).toEqual(PNG);
    expect(messages).toEqual([]);
  });

  test("gets no address of its own if it is an SVG, which may hold a script", async () => {
    const { html, copied } = await publish("![Oven](docs/oven.svg)");
    expect(html).toContain('<img src="data:image/svg+xml;base64,');
    expect(copied).toEqual([]);
  });

  test.each([
    ["../outside.png", "it lies outside the project"],
    ["docs/out.png", "it lies outside the project"],
    ["private/plan.png", "git ignores it"],
    ["docs/plan.png", "git ignores it"],
    ["docs/text.png", "it is no picture"],
    ["docs/oven.txt", "it is no picture"],
    ["docs/none.png", "there is no such file"],
  ])("is not published from %s, because %s", async (path, reason) => {
    const { html, copied, messages } = await publish(`![Oven](${path})`);
    expect(html).not.toContain("<img");
    expect(copied).toEqual([]);
    expect(messages).toEqual([`CHANGELOG.md: The picture ${path} is not shown, because ${reason}.`]);
  });

  test("is held back with its pending note", async () => {
    const { copied } = await publish("Fix CVE-2099-1234. ![Oven](docs/oven.png)", { heading: "Unreleased" });
    expect(copied).toEqual([]);
  });

  test("comes from an outside host only if the setting names it", async () => {
    const note = "![A](https://a.example/1.png) ![B](https://b.example/1.png) ![C](http://a.example/2.png)";
    expect((await publish(note)).html).not.toContain("<img");
    const { html } = await publish(note, { pictureHosts: ["a.example"] });
    expect(html.match(/<img src="[^"]+"/g)).toEqual(['<img src="https://a.example/1.png"']);
  });
});
