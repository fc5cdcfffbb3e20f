import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout, readFiles, tempFolder } from "../support/cli.js";
import { brokenLinks } from "../support/links.js";

const changelog = (name) => `## Unreleased
### Security
- Hush
## 1.1.0
### Important Security Information
#### CVE-2020-0001: A leak in the ${name}
Mended.
### Fixed
- Mend the ${name}
## 1.0.0
- Make the ${name}
`;

function buildHost(routes) {
  const root = tempFolder({
    "package.json": { type: "module" },
    "kiln/CHANGELOG.md": changelog("kiln"),
    "loom/CHANGELOG.md": changelog("loom"),
    "astro.config.mjs": `import changelore from "changelore/astro";
      export default { integrations: [
        changelore({ inputs: ["kiln"], route: "${routes[0]}" }),
        changelore({ inputs: ["loom"], route: "${routes[1]}" }),
      ] };`,
    "src/content.config.ts": `import { defineCollection } from "astro:content";
      import { changelogLoader } from "changelore/astro";
      const of = (input) => defineCollection({ loader: changelogLoader({ inputs: [input], collection: "releases" }) });
      export const collections = { kiln: of("kiln"), loom: of("loom") };`,
    "src/pages/own/[name].astro": [
      "---",
      'import { getEntry } from "astro:content";',
      'import Release from "changelore/components/Release.astro";',
      'export const getStaticPaths = () => ["kiln", "loom"].map((name) => ({ params: { name } }));',
      'const { data } = await getEntry(Astro.params.name, "1.1.0");',
      "---",
      "<Release release={data} />",
    ].join("\n"),
  });
  mkdirSync(join(root, "node_modules"));
  symlinkSync(checkout, join(root, "node_modules/changelore"));
  symlinkSync(join(checkout, "node_modules/astro"), join(root, "node_modules/astro"));
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", NODE_ENV: undefined, BASE_URL: undefined };
  const script = 'await (await import("astro")).build({})';
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    env,
    encoding: "utf8",
  });
  return { ...run, dist: join(root, "dist") };
}

test("one Astro site mounts two changelogs, and its own pages show either", () => {
  const { status, stdout, stderr, dist } = buildHost(["/kiln", "/news/loom"]);
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("Held back 1 pending note");
  const files = Object.entries(readFiles(dist)).filter(([name]) => !name.startsWith("_astro"));
  for (const [own, other] of [
    ["kiln", "loom"],
    ["loom", "kiln"],
  ]) {
    const ofOwn = files.filter(([name]) => name.includes(`${own}/`));
    expect(
      ofOwn.filter(([, text]) => text.includes(other) || text.includes("Hush")).map(([name]) => name),
    ).toEqual([]);
    for (const page of [`${own}/releases/1.1.0/index.html`, `own/${own}/index.html`]) {
      expect(ofOwn.find(([name]) => name.endsWith(page))[1]).toContain(`Mend the ${own}`);
    }
  }
  expect(brokenLinks(dist, "/")).toEqual([]);
});

test("two changelogs on one route are refused", () => {
  const { status, stderr } = buildHost(["/news", "/news/"]);
  expect(status).not.toBe(0);
  expect(stderr).toContain("added twice with the route /news/");
});
