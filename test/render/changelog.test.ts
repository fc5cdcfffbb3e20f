import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../src/index.js";
import { renderChangelog } from "../../src/render/changelog/index.js";
import { markdownFiles } from "../../src/render/llms.js";
import { createLabels } from "../../src/view/labels.js";
import { vocabularyOf } from "../../src/view/vocabulary.js";
import { checkout } from "../support/cli.js";
import { describeWithCorpus, shared } from "../support/shared.js";
import { siteOf } from "../support/site.js";

const write = (catalog, config = {}) =>
  renderChangelog(catalog, {
    labels: createLabels(vocabularyOf({ kinds: {}, ...config })),
    sections: config.sections ?? {},
  });
const withoutPlaces = (list) =>
  list.map(({ source, section, markdown, ...rest }) => JSON.stringify(rest)).sort();
const essence = ({ release, kind, actionRequired, text, prs, authors, sigs }) =>
  JSON.stringify([
    release,
    kind,
    actionRequired,
    text,
    prs.map(({ number }) => number).sort(),
    authors,
    sigs,
  ]);

describe("the Markdown export", () => {
  it("is read back to the sample's entries, advisories, rows and releases", async () => {
    const catalog = await loadCatalog({ cwd: checkout, inputs: ["content"] });
    const again = parseChangelog(write(catalog));
    for (const list of ["entries", "advisories", "dependencies"]) {
      expect(withoutPlaces(again[list])).toEqual(withoutPlaces(catalog[list]));
    }
    const facts = ({ prose, source, previousInferred, ...release }) => release;
    expect(again.releases.map(facts)).toEqual(catalog.releases.map(facts));
    expect(again.diagnostics).toEqual([]);
  });

  it.each([
    ["a scope, a commit and an issue", "## 1.0.0\n- feat(door)!: Lock it (#3) (9f3c2ab), closes #2"],
    ["code at a note's end", "## 1.0.0\n- Run (#3):\n  ```\n  ## 9.0.0\n\n  - no note\n  ```\n- Next"],
    [
      "a reference link",
      "## 1.0.0\n- See `[x]` and [SIG Apps][]\n- Other (#1, @a) \\[SIG Apps]\n\n[SIG Apps]: https://a.example",
    ],
    ["several packages", "## a@unreleased\n- One\n## @b/c@1.0.0 [YANKED]\n- Two"],
    ["no version", "- One (#1)\n### Fixed\n- Two"],
    ["prose with bullets", "## v2\n- One\n### Contributors\n- Ada"],
    ["the project's own words", "## 1.0.0\n### Look\n- One (#1) [Team Web UI]"],
  ])("keeps %s", (_, text) => {
    const config = {
      sections: { Look: "ux" },
      ...(text.includes("Team") && { groups: { label: "Team", names: ["Web UI"] } }),
    };
    const catalog = parseChangelog(text, config);
    expect(catalog.entries).not.toEqual([]);
    expect(withoutPlaces(parseChangelog(write(catalog, config), config).entries)).toEqual(
      withoutPlaces(catalog.entries),
    );
  });
});

describe("a site's Markdown files", () => {
  it("are listed in llms.txt, and each is its release", () => {
    const site = siteOf("## 1.1.0 - 2024-05-14\n- BREAKING: One\n## 1.1.0-rc.1\n- Two \x1b[2J", {
      origin: "https://kiln.example",
      mount: { root: "/news/", trailingSlash: true },
      title: "[Kiln]",
    });
    const files = markdownFiles(site, { sections: {} });
    const index = files.get("llms.txt")();
    expect(index).toMatch(/^# \\\[Kiln\\\]\n\n> /);
    expect(index).toContain(
      "- [1.1.0](https://kiln.example/news/releases/1.1.0.md): 2024-05-14, 1 note, 1 with action required",
    );
    expect(index).toContain("## Optional\n\n- [1.1.0-rc.1](");
    expect(parseChangelog(files.get("releases/1.1.0.md")()).entries.map(essence)).toEqual([
      essence(site.catalog.entries[0]),
    ]);
    expect(files.get("releases/1.1.0-rc.1.md")()).not.toContain("\x1b");
  });
});

describeWithCorpus("the Markdown export of real changelogs", () => {
  const lostIn = async (input) => {
    const catalog = await loadCatalog({ inputs: [shared(`corpus/${input}`)] });
    const again = parseChangelog(write(catalog)).entries;
    expect(again).toHaveLength(catalog.entries.length);
    const kept = new Set(again.map(essence));
    return catalog.entries.filter((entry) => !kept.has(essence(entry))).map(({ source }) => source);
  };

  it("keeps every entry of other projects' files and fragments", async () => {
    const dialects = readdirSync(shared("corpus/dialects"), { recursive: true }).filter((name) =>
      /\/.+\./.test(name),
    );
    for (const name of dialects) expect(await lostIn(`dialects/${name}`)).toEqual([]);
    for (const name of readdirSync(shared("corpus/fragments")))
      expect(await lostIn(`fragments/${name}`)).toEqual([]);
  });

  it("keeps Kubernetes', but for the text of one whose last bullet is a link's definition", async () => {
    expect(await lostIn("kubernetes")).toMatchObject([{ file: "CHANGELOG-1.21.md" }]);
  });
});
