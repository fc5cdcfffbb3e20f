import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { DATE_LOOKS } from "../../../src/parse/releases/dates/mistyped.js";
import { DATED_REMARKS } from "../../../src/parse/releases/dates/remark.js";
import { RESPELLINGS } from "../../../src/parse/releases/forms.js";
import { filed, rules, versions } from "../support.js";

/** The text starts on line 4. */
const between = (text) => parseFile(`## 1.3.0\n- A\n\n${text}\n\n- B\n## 1.1.0\n- C`);
const middle = (text) => {
  const parsed = between(text);
  return [parsed.releases[1].version, parsed.releases[1].date, ...rules(parsed)];
};

describe("a release's date", () => {
  it.each([
    ...DATED_REMARKS.map(({ example }) => example),
    "A feature release. It was published on 2024-05-01.",
    "Kiln 1.2.0 was released on May 1, 2024 with a new door.",
    "2024-05-01 by Ann Lee",
    "---\n\n_(May 1, 2024)_",
    "- 2024-05-01",
    "- Tag: v1.2.0\n- Date: 2024-05-01",
  ])("is read from %j", (text) => {
    expect(middle(`## 1.2.0\n\n${text}`)).toEqual(["1.2.0", "2024-05-01"]);
  });

  it.each([
    "Needs Clay 3.1, released on 2024-05-01.",
    "Supported until 2024-05-01",
    "This mends the door that was released on 2024-05-01.",
    "May 1, 2024 is the last day of coal firing.",
  ])("is not that in %j", (text) => {
    expect(middle(`## 1.2.0\n\n${text}`)).toEqual(["1.2.0", null]);
  });

  it.each(DATE_LOOKS)("is reported if it is like $example", ({ example }) => {
    for (const gap of [" - ", "\n\n"])
      expect(middle(`## 1.2.0${gap}${example}`)).toEqual(["1.2.0", null, "bad-date:4"]);
  });

  it("is reported if its label is unknown", () => {
    expect(middle("## 1.2.0\n\nFired: 2024-05-01")).toEqual(["1.2.0", null, "bad-date:4"]);
  });

  it("is reported once for a file that gives only months", () => {
    expect(rules(parseFile("## 1.1 (May 2024)\n- A\n## 1.0 (April 2024)\n- B"))).toEqual(["bad-date:1"]);
  });
});

describe("a heading unlike the others", () => {
  it.each([
    ...RESPELLINGS.map(({ example }) => `## ${example}`),
    "## Hot Potato (1.2.0)",
    '## Kiln 1.2.0 "Ember"',
  ])("is a release: %s", (text) => {
    expect(filed(between(text))).toEqual(["1.3.0 A:2", "1.2.0 B:6", "1.1.0 C:8"]);
  });

  it("may be a dated line above a section", () => {
    expect(middle("[1.2.0] - 2024-05-01\n\n### Added")).toEqual(["1.2.0", "2024-05-01"]);
  });

  it("may be the first of a run of deeper ones", () => {
    const text = "# 2.3.0\n### Fixed\n- A\n#### 2.2.0\n- B\n#### 2.1.0\n- C\n#### 2.0.0\n- D";
    expect(versions(text)).toEqual(["2.3.0", "2.2.0", "2.1.0", "2.0.0"]);
  });

  it("may be a bullet below the last heading", () => {
    const parsed = parseFile("## 1.0.0\n- A\n## Older releases\n- 0.9.0\n  - B\n- 0.8.0: C");
    expect([...filed(parsed), ...rules(parsed)]).toEqual(["1.0.0 A:2", "0.9.0 B:5", "0.8.0 C:6"]);
  });
});

it("reads a file in which every release has a name of its own", () => {
  expect(versions("## Red Ember (1.1.0)\n- A\n## First Spark (1.0.0)\n- B")).toEqual(["1.1.0", "1.0.0"]);
});

it("reports a file that has dates all through it and no release", () => {
  const text = ["3", "2", "1"].map((day) => `Work of ${day} May 2024\n\n- A\n`).join("\n");
  expect(rules(parseFile(text))).toContain("unread-release:1");
});

describe("the release before a new line", () => {
  const previous = (...headings) =>
    parseChangelog(headings.map((heading) => `## ${heading}\n- A\n`).join("")).releases[0].previous;

  it("is not a later patch, whatever the link says", () => {
    const link = "https://github.com/acme/kiln/compare/v1.0.1...v1.1.0";
    expect(previous(`[1.1.0](${link}) (2024-02-01)`, "1.0.1 (2024-03-01)", "1.0.0 (2024-01-01)")).toBe(
      "1.0.0",
    );
  });

  it("is not an undated backport that is alone in its line", () => {
    expect(previous("1.1.4", "1.2.0", "1.0.0", "0.9.0", "0.8.0")).toBe("1.0.0");
  });
});

it("takes a heading that a note quotes as code for no release", () => {
  expect(rules(between("- Write headings such as `## 1.2.0` in the file"))).toEqual([]);
});

it("reports a history above the first release that was read", () => {
  const newer = ["1.4", "1.3", "1.2"].map(
    (version) =>
      `version ${version}: sealed the door and the frame of the kiln; made the\n\thinge hold; some\n\tmore fixes`,
  );
  const text = [...newer, "", "## 1.1", "- Oil it", "## 1.0", "- Light it"].join("\n");
  expect(rules(parseFile(text))).toContain("unread-release:1");
});

it("reports the output of git log", () => {
  const commits = ["a", "b", "c"].map(
    (digit) => `commit ${`1${digit}`.repeat(20)}\nAuthor: Ann\n\n* Seal it\n`,
  );
  expect(rules(parseFile(commits.join("\n")))).toContain("unread-release:1");
});

describe("a title that is written unlike the others", () => {
  const VERSIONS = ["2.2.0", "2.1.1", "2.1.0", "2.0.0", "1.9.0", "1.8.1"];
  const FORMS = ["%", "%:", "**%**", "_%_", "== %", " == %", "[%]", "# %", "### %"];
  const TITLES = ["%", "v.%", "Version %", "Kiln %", "% (2024-05-01)", "% - The big one"];
  const fill = (pattern, text) => pattern.replace("%", text);

  it.each(
    [[0], [0, 1, 2], [3], [5]].flatMap((odd) =>
      ["* Seal the door", "Fixed a crack in the door."].map((body) => [odd, body]),
    ),
  )("is read or reported at %j, above %j", (odd, body) => {
    const texts = FORMS.flatMap((form) =>
      TITLES.map((title) =>
        VERSIONS.map((version, index) => fill(odd.includes(index) ? form : "## %", fill(title, version)))
          .map((line) => `${line}\n\n${body}\n`)
          .join("\n"),
      ),
    );
    const isSilent = (text) => {
      const { releases, diagnostics } = parseFile(`# Changelog\n\n${text}`);
      return releases.length < VERSIONS.length && !diagnostics.some(({ rule }) => rule.endsWith("-release"));
    };
    expect(texts.filter(isSilent)).toEqual([]);
  });

  it("is read above the newest heading, if it is only a version", () => {
    expect(versions("# Log\n\nv.1.2.0\n* Seal it\n\n## 1.1.0\n* Oil it")).toEqual(["1.2.0", "1.1.0"]);
  });

  it("does not hide the releases below it by its higher level", () => {
    const text = "## 2.1.0 - The door\n- A\n# 2.0.0 - The fan\n- B\n## 1.9.0 - The flue\n- C";
    expect(versions(text)).toEqual(["2.1.0", "2.0.0", "1.9.0"]);
  });

  it.each([
    "# Log\n\nNeeds Python 3.12\n\n## 1.1.0\n- Oil it\n## 1.0.0\n- Light it",
    "# Log\n\nThe next release will be 1.2.0.\n\n## 1.1.0\n- Oil it\n## 1.0.0\n- Light it",
    ...["Follows Semantic Versioning 2.0.0", "License: Apache 2.0", "Latest version: 1.2.1"].map(
      (line) =>
        `# Kiln 2.0 changelog\n\n${line}\n\nAll changes are here.\n\n## 1.1.0\n- Oil it\n## 1.0.0\n- Light it`,
    ),
    "## 2.0.0\n\nRust 1.70\n\nIt is hot.\n\n- Upgrade clay:\n  - 1.8.0\n    - Oil it\n\n## 1.1.0\n- Light it",
    "## 1.1.0\n\n- #12: Update clay to v1.1.3\n\n## 1.0.0\n- Light it",
  ])("is not seen in %j", (text) => {
    expect(rules(parseFile(text))).toEqual([]);
  });
});

it("keeps the words after a heading's time of day", () => {
  expect(filed(parseFile("## 1.2.0 - 2024-05-01 20:26:12 UTC - Adds a timer"))).toEqual([
    "1.2.0 Adds a timer:1",
  ]);
});

it("takes a warning off one version for a yanked mark", () => {
  expect(parseFile("## 1.2.0 (do not use this version)\n- Oil it").releases[0].yanked).toBe(true);
});

it("keeps all the words of a heading that also ends some support", () => {
  const [{ text }] = parseFile("## 1.2.0 - Deprecate the bellows - drop coal support").entries;
  expect(text).toBe("Deprecate the bellows - drop coal support");
});
