import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { SIGNS } from "../../../src/parse/judge/release-signs.js";
import { NO_CHANGES } from "../../../src/parse/judge/unread-notes.js";
import { diffReleases } from "../../../src/query/index.js";
import { describeWithCorpus } from "../../support/shared.js";
import { corpusFiles, parseCorpus, rules } from "../support.js";

/** The text starts on line 7. */
const between = (text) =>
  parseChangelog(`## 1.4.0\n- A\n## 1.3.0\n### Fixed\n- B\n\n${text}\n\n## 1.1.0\n- D\n## 1.0.0\n- E`);
const gapsOf = async (catalog, from, to) => (await diffReleases(catalog, from, to)).gaps;

describe("a line that looks like a release", () => {
  it.each(SIGNS)("is reported: $example", async ({ example }) => {
    const catalog = between(`${example}\n\n- C`);
    expect(rules(catalog)).toEqual(["unread-release:7"]);
    expect(await gapsOf(catalog, "1.1.0", "1.3.0")).toEqual([expect.stringContaining("CHANGELOG.md:7")]);
    expect(await gapsOf(catalog, "1.3.0", "1.4.0")).toEqual([]);
    expect(await gapsOf(catalog, "1.0.0", "1.1.0")).toEqual([]);
  });

  it.each([
    "## Upgrading to 1.2.0",
    "### Python 3.12 support",
    "```\n## 1.2.0 (2024-05-01)\n```",
    "<!--\n## 1.2.0 (2024-05-01)\n-->",
    "- It needs Rust\n  1.2.0.",
  ])("is not %j", (text) => {
    expect(rules(between(text))).toEqual([]);
  });

  it("keeps a gate from judging if its notes belong to no release", async () => {
    const { cannotJudge } = await diffReleases(between("## 2024-05-01\n- C"), "1.1.0", "1.4.0");
    expect(cannotJudge).toMatchObject([{ reason: expect.stringContaining("belong to no release") }]);
  });
});

describe("a release with text and no note", () => {
  it("is reported, and keeps a gate from judging", async () => {
    const catalog = between("## 1.2.0\n\n```\nkiln migrate\n```");
    expect(rules(catalog)).toEqual(["unread-notes:7"]);
    expect((await diffReleases(catalog, "1.1.0", "1.4.0")).cannotJudge).toHaveLength(1);
    expect(await gapsOf(catalog, "1.2.0", "1.4.0")).toEqual([]);
  });

  it.each(NO_CHANGES.flatMap(({ pattern, examples }) => examples.map((text) => [text, pattern])))(
    "passes with %j",
    (text, pattern) => {
      expect(text).toMatch(pattern);
      expect(rules(between(`## 1.2.0\n\n${text}`))).toEqual([]);
    },
  );

  it("passes with only a link to its commits", () => {
    expect(rules(between("## 1.2.0\n\n[Full Changelog](https://a.example/compare/v1.1.0...v1.2.0)"))).toEqual(
      [],
    );
  });
});

describe("dates against the order of versions", () => {
  const dated = (...headings) => parseChangelog(headings.map((heading) => `## ${heading}\n- A\n`).join(""));

  it("are reported, and are a gap", async () => {
    const catalog = dated("1.0.2 - 2023-03-01", "1.0.1 - 2024-02-01", "1.0.0 - 2024-01-01");
    expect(rules(catalog)).toEqual(["date-order:1"]);
    expect(await gapsOf(catalog, "1.0.0", "1.0.2")).toEqual([expect.stringContaining("The date of 1.0.2")]);
  });

  it("are not those of a backport", () => {
    expect(rules(dated("1.0.1 - 2024-06-01", "1.1.0 - 2024-05-01", "1.0.0 - 2024-04-01"))).toEqual([]);
  });
});

describeWithCorpus("Kubernetes' changelogs", () => {
  it("have no unread release and no unread notes", () => {
    const found = corpusFiles("kubernetes").flatMap((path) =>
      rules(parseCorpus(path)).map((rule) => `${path} ${rule}`),
    );
    expect(found.filter((finding) => finding.includes("unread-"))).toEqual([]);
  }, 60_000);
});

describe("a version with two headings", () => {
  const headings = ["1.4.0", "1.3.0", "1.2.0", "1.2.0", "1.1.0"];

  it.each([
    ["newest", headings],
    ["oldest", headings.toReversed()],
  ])("keeps a gate from judging the next step, with the %s first", async (_, versions) => {
    const catalog = parseChangelog(
      versions.map((version, index) => `## ${version}\n- Note ${index}\n`).join(""),
    );
    const { cannotJudge } = await diffReleases(catalog, "1.2.0", "1.3.0");
    expect(cannotJudge).toMatchObject([{ reason: expect.stringContaining("has two headings") }]);
    expect(await gapsOf(catalog, "1.1.0", "1.3.0")).toEqual([]);
    expect(await gapsOf(catalog, "1.3.0", "1.4.0")).toEqual([]);
  });
});

it("gives the notes of a range to its newest version, and a report to its oldest a gap", async () => {
  const catalog = parseChangelog("## 1.1.0 - 1.2.1\n- Remove the fan\n## 1.0.0\n- Light it");
  expect(catalog.entries.map(({ release }) => release).sort()).toEqual(["1.0.0", "1.2.1"]);
  expect(await gapsOf(catalog, "1.0.0", "1.1.0")).toHaveLength(1);
});

it("reports a bullet with only a version above the newest release", () => {
  expect(rules(parseChangelog("- 1.2.0\n  - Seal it\n\n## 1.1.0\n- A\n## 1.0.0\n- B"))).toEqual([
    "unread-release:1",
  ]);
});
