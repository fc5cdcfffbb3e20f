import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../../src/index.js";
import { createSearch, diffReleases, lookUp } from "../../../src/query/index.js";
import { checkout } from "../../support/cli.js";

const CVE = "CVE-2031-0001";
const GHSA = "GHSA-2222-3333-cfgh";
const lists = (affected, fixed) =>
  `**Affected Versions**:\n- kiln ${affected}\n\n**Fixed Versions**:\n- kiln ${fixed}\n`;
const changelog = (security) =>
  parseChangelog(
    `# v2.0.1\n## Important Security Information\n${security}\n# v2.0.0\n- Two\n# v1.0.1\n- Patch\n# v1.0.0\n- One\n`,
  );
const affected = async (catalog, id, at) => (await lookUp(catalog, id, { at })).affected;

describe("the block after an advisory", () => {
  const followedBy = (heading) =>
    changelog(`### ${CVE}: A leak\n${lists("v2.0.0", "v2.0.1")}\n${heading}\n\n${lists("v1.0.0", "v1.0.1")}`);

  it.each([
    `### ${GHSA}: A crash`,
    `#### ${GHSA}`,
    `**${GHSA}: A crash**`,
    "### A crash with no id",
    "### OSV-2031-1: A crash",
    "#### A crash (CVE-2031-0002)",
  ])("keeps its versions to itself: %s", async (heading) => {
    const catalog = followedBy(heading);
    expect(catalog.advisories.find(({ id }) => id === CVE)).toMatchObject({
      affected: [{ text: "kiln v2.0.0" }],
      fixedIn: ["2.0.1"],
    });
    expect(await affected(catalog, CVE, "1.0.0")).toBeNull();
  });

  it.each([GHSA, "GO-2031-0001", "RUSTSEC-2031-0001", "PYSEC-2031-1"])("is an advisory: %s", async (id) => {
    for (const heading of [`${id}: A crash`, `A crash (${id})`, `[A crash](https://example.com/${id})`]) {
      const catalog = followedBy(`### ${heading}`);
      for (const typed of [id, id.toLowerCase(), id.toUpperCase()]) {
        expect(await lookUp(catalog, typed, { at: "1.0.0" })).toMatchObject({ id, affected: true });
      }
      expect((await diffReleases(catalog, "1.0.0", "1.0.1")).advisories.fixed).toMatchObject([{ id }]);
    }
  });

  it("is part of it under a heading such as Impact", async () => {
    const catalog = changelog(
      `### ${CVE}\n### Impact\nBad.\n### Am I vulnerable?\n${lists("v2.0.0", "v2.0.1")}`,
    );
    expect(await affected(catalog, CVE, "2.0.0")).toBe(true);
  });
});

describe("an advisory with two ids", () => {
  it.each([
    `${CVE} (${GHSA}): A leak`,
    `${GHSA} / ${CVE}: A leak`,
    `${CVE}: A leak (${GHSA})`,
    `[${CVE}](https://github.com/advisories/${GHSA}): A leak`,
    `${CVE}: A leak\nAlso known as ${GHSA}.`,
    `${CVE}: A leak\nSee [the advisory](https://github.com/advisories/${GHSA}).`,
    `${GHSA}: A leak\n**CVE**: ${CVE}`,
  ])("answers to both: %s", async (opening) => {
    const catalog = changelog(`### ${opening}\n\n${lists("v2.0.0", "v2.0.1")}`);
    expect(catalog.advisories).toHaveLength(1);
    for (const id of [CVE, GHSA]) {
      expect(await lookUp(catalog, id, { at: "2.0.0" })).toMatchObject({ id, affected: true });
      expect((await createSearch(catalog).query(id)).advisories).toHaveLength(1);
    }
  });

  it.each([`${CVE}: Incomplete fix for ${GHSA}`, `${CVE}: A leak\nIt is similar to the advisory ${GHSA}.`])(
    "is not one that only mentions another: %s",
    async (opening) => {
      const catalog = changelog(`### ${opening}\n\n${lists("v2.0.0", "v2.0.1")}`);
      await expect(lookUp(catalog, GHSA)).rejects.toThrow(GHSA);
    },
  );
});

it.each([
  `- Fix [a leak](https://github.com/advisories/${GHSA})`,
  `- Fix [a leak][1]\n\n[1]: https://github.com/advisories/${GHSA}`,
  `- **${GHSA}**: fix a leak`,
  `### ${GHSA}\n- Fix a leak`,
])("a note is found by an id outside its words: %s", async (note) => {
  const catalog = parseChangelog(`## 1.0.1\n${note}\n## 1.0.0\n- One\n`);
  expect(await lookUp(catalog, GHSA)).toMatchObject({ advisory: null, fixedIn: ["1.0.1"] });
  expect((await createSearch(catalog).query(GHSA)).total).toBe(1);
});

it("an id in a hidden comment is not published", async () => {
  await expect(lookUp(parseChangelog(`## 1.0.1\n- Fix a leak <!-- ${CVE} -->\n`), CVE)).rejects.toThrow(CVE);
});

describe("a catalog that 0.1.0 exported", () => {
  const open = (input) =>
    loadCatalog({ cwd: join(checkout, "test/fixtures/advisories"), config: false, inputs: [input] });

  it.each(["GO-2031-0007", "RUSTSEC-2031-0009", "GHSA-4444-5555-6666", "CVE-2031-0003"])(
    "answers for %s as its source does",
    async (id) => {
      const [stored, parsed] = await Promise.all([open("catalog-0.1.0.json"), open("CHANGELOG.md")]);
      for (const at of ["1.0.0", "1.0.1", "2.0.0", "2.0.1"]) {
        const { fixedIn, affected, explanation } = await lookUp(parsed, id, { at });
        expect(await lookUp(stored, id, { at })).toMatchObject({ fixedIn, affected, explanation });
      }
    },
  );

  it("gives no verdict from version lists that it merged", async () => {
    const stored = await open("catalog-0.1.0.json");
    for (const id of [CVE, GHSA]) {
      expect(await lookUp(stored, id, { at: "1.0.0" })).toMatchObject({
        affected: null,
        explanation: expect.stringContaining("Export the changelog again"),
      });
    }
    expect((await diffReleases(stored, "1.0.0", "2.0.0")).gaps.join()).toContain(GHSA);
  });
});
