import { describe, expect, it } from "vitest";
import { dateFormOf, formatDate } from "../../src/release/style/dates.js";
import { changelogAfter, FIX, fragment, KEEP_A_CHANGELOG, KUBERNETES, trailer } from "./support.js";

describe("a new release", () => {
  it("follows Keep a Changelog, with its links", async () => {
    const section = "## [1.2.0] - 2030-01-05\n\n### Fixed\n\n- Fix it (#12) (@ann)\n\n";
    const link = "v1.2.0...HEAD\n[1.2.0]: https://github.com/acme/lamp/compare/v1.1.0...v1.2.0";
    expect(await changelogAfter(KEEP_A_CHANGELOG)).toBe(
      KEEP_A_CHANGELOG.replace("## [1.1.0]", `${section}$&`).replace("v1.1.0...HEAD", link),
    );
  });

  it.each(["", "## Unreleased\n\n"])("stands above a folded one, after %j", async (top) => {
    const fold = "<details>\n<summary>1.1.0</summary>\n\n- Old\n\n</details>\n";
    const [above, below] = (await changelogAfter(top + fold)).split(fold);
    expect([above, below]).toEqual([expect.stringMatching(/## 1\.2\.0 - 2030-01-05\n\n- Fix it.*\n\n$/), ""]);
  });

  it("keeps a link that every heading has", async () => {
    const old = ["1.1.0", "1.0.0"]
      .map((version) => `## [lamp](https://x.test) ${version}\n\n- A\n`)
      .join("\n");
    expect(await changelogAfter(old)).toMatch(/^## \[lamp\]\(https:\/\/x\.test\) 1\.2\.0\n/);
  });

  it("may be all prose, where the changelog is", async () => {
    const after = await changelogAfter(
      "## Unreleased\n\nNew words.\n\n## 1.1.0\n\nOld words.\n",
      "1.2.0",
      {},
    );
    expect(after).toContain("## 1.2.0\n\nNew words.");
  });

  it("follows Kubernetes' style", async () => {
    const top = "# v1.1.2\n\n## Changelog since v1.1.1\n\n## Changes by Kind\n\n### Bug or Regression\n\n";
    expect(await changelogAfter(KUBERNETES, "v1.1.2")).toBe(
      `${top}- Fix it ${trailer(12, "ann")}\n\n${KUBERNETES}`,
    );
  });

  it.each([
    ["1.1.0 / 2024-05-14\n==================", "1.2.0 / 2030-01-05\n=================="],
    ["## Version 1.1.0 (May 14th, 2024) [YANKED]", "## Version 1.2.0 (January 5th, 2030)"],
    ['## 1.1.0 "Moth" - 14.05.2024', "## 1.2.0 - 05.01.2030"],
    ["## 1.1.0 - Big Bird - 2024-03-01", "## 1.2.0 - 2030-01-05"],
    ["## v1.1.0: Big Bird (2024-03-01)", "## v1.2.0 (2030-01-05)"],
    ["## 1.1.0 (build 412) - 2024-03-01", "## 1.2.0 - 2030-01-05"],
    ["## 1.1.0 (Big Bird, 2024-03-01)", "## 1.2.0 (2030-01-05)"],
    ["## **1.1.0 Big Bird** - released on 2024-03-01", "## **1.2.0** - released on 2030-01-05"],
    ["## 1.1.0 (Monday, April 1, 2024)", "## 1.2.0 (Saturday, January 5, 2030)"],
    ["## 1.1.0 (2024-03-01 10:00 UTC)", "## 1.2.0 (2030-01-05)"],
    ["## 1.1.0\nFri, 01 Mar 2024 01:10:08 GMT", "## 1.2.0\nSat, 05 Jan 2030"],
    ["## [v1.1.0](https://x.test/a/b/milestone/12?closed=1)", "## v1.2.0"],
    ["## 1.1.0 &ndash; 2024-03-01", "## 1.2.0 &ndash; 2030-01-05"],
    ["## v1.1.0 - The moth release", "## v1.2.0"],
    ["## 2024-05-14, Version 1.1.0", "## 2030-01-05, Version 1.2.0"],
    ["## 1.1.0\n\n_Released 2024-05-14_", "## 1.2.0\n\n_Released 2030-01-05_"],
    ['<a name="1.1.0"></a>\n## **1.1.0**', '<a name="1.2.0"></a>\n## **1.2.0**'],
    [
      "## [1.1.0](https://x.test/a/b/compare/1.0.0...1.1.0)",
      "## [1.2.0](https://x.test/a/b/compare/1.1.0...1.2.0)",
    ],
  ])("copies the heading %j", async (old, heading) => {
    const changelog = `${old}\n\n* [BUGFIX] Old #1\n`;
    expect(await changelogAfter(changelog)).toBe(
      `${heading}\n\n* [BUGFIX] Fix it #12 (@ann)\n\n${changelog}`,
    );
  });

  it("keeps the words that other headings have too", async () => {
    const old = "## 1.1.0 (LTS) Moth - 2024-03-01\n\n- B\n\n## 1.0.0 (LTS) Ant - 2024-01-01\n\n- A\n";
    expect(await changelogAfter(old)).toMatch(/^## 1\.2\.0 \(LTS\) - 2030-01-05\n/);
  });

  it.each([
    ["[1.1.0][v110]", "[v110]: /tag/v1.1.0", "[1.2.0][1.2.0]", "[1.2.0]: /tag/v1.2.0\n"],
    ["[1.1.0][v110]", "[v110]: /milestone/12", "1.2.0", ""],
    ["[1.1.0]", "[1.1.0]: /milestone/12", "1.2.0", ""],
    ["[1.1.0]", "[1.2.0]: /early\n[1.1.0]: /tag/v1.1.0", "[1.2.0]", ""],
  ])("takes no link from %s with %j", async (old, links, heading, added) => {
    const section = `## ${old}\n\n### Fixed\n\n- Old\n\n`;
    expect(await changelogAfter(`${section}${links}\n`)).toBe(
      `## ${heading}\n\n### Fixed\n\n- Fix it (#12) (@ann)\n\n${section}${added}${links}\n`,
    );
  });

  it.each([
    ["branches/compare/NEW..OLD", "HEAD"],
    ["branches/compare/NEW%0DOLD#diff", "HEAD"],
    ["branchCompare?baseVersion=GTOLD&targetVersion=GTNEW&_a=files", "main"],
    ["compare/diff?sourceBranch=refs%2Ftags%2FNEW&targetBranch=refs%2Ftags%2FOLD", "HEAD"],
  ])("gives each end of %s its role", async (form, branch) => {
    const link = (label, from, to) =>
      `[${label}]: https://x.test/${form.replace("OLD", from).replace("NEW", to)}\n`;
    const last = link("1.1.0", "v1.0.0", "v1.1.0");
    const changelog = `## [Unreleased]\n\n## [1.1.0]\n\n- Old\n\n${link("Unreleased", "v1.1.0", branch)}${last}`;
    expect(await changelogAfter(changelog)).toContain(
      link("Unreleased", "v1.2.0", branch) + link("1.2.0", "v1.1.0", "v1.2.0") + last,
    );
  });

  it.each([
    ["newest first", ["2.0.0", "1.1.0"], ["2.0.0", "1.2.0", "1.1.0"]],
    ["oldest first", ["1.0.0", "1.1.0"], ["1.0.0", "1.1.0", "1.2.0"]],
    ["oldest first, in between", ["1.0.0", "2.0.0"], ["1.0.0", "1.2.0", "2.0.0"]],
    ["below all", ["3.0.0", "2.0.0"], ["3.0.0", "2.0.0", "1.2.0"]],
    ["above its candidates", ["1.2.0-rc.1", "1.1.0"], ["1.2.0", "1.2.0-rc.1", "1.1.0"]],
  ])("stands in version order: %s", async (_, old, expected) => {
    const note = (version) => (version === "1.2.0" ? "Fix it (#12) (@ann)" : "Old");
    const changelog = (versions) =>
      versions.map((own) => `## ${own}\n\n### Fixed\n\n- ${note(own)}\n`).join("\n");
    expect(await changelogAfter(changelog(old))).toBe(changelog(expected));
  });

  it("takes over Unreleased, and leaves its template", async () => {
    const template = "## Unreleased\n\n<!-- Add notes below -->\n\n### Security\n\n";
    const old = "## 1.1.0\n\n### Added\n\n- Old\n";
    const pending = "Read this first.\n\n### Fixed\n\n- By hand\n  on two lines\n";
    const fragments = { ...FIX, "changelog.d/b.md": fragment("New", "kind: feature") };
    const changelog = template.replace("### Security", "Read this first.\n\n$&") + pending.split(".\n\n")[1];
    const moved = pending.replace("### Fixed", "### Added\n\n- New\n\n$&");
    expect(await changelogAfter(`${changelog}\n${old}`, "1.2.0", fragments)).toBe(
      `${template}## 1.2.0\n\n${moved}- Fix it (#12) (@ann)\n\n${old}`,
    );
  });

  it.each([
    [
      "See the files in changelog.d.\n\n<!-- scriv-insert-here -->\n\n",
      "",
      "\n## 1.1.0 - 2024-03-01\n\n### Fixed\n\n- Old\n",
    ],
    ["See the files in changelog.d.\n\n<!-- towncrier release notes start -->\n\n", "", ""],
    ["See the files.\n\nHAND<!-- scriv-insert-here -->\n\n", "- Hand\n", ""],
    ["<!-- scriv-insert-here -->\n\nHAND", "- Hand\n", "\n## 1.1.0 - 2024-03-01\n\n### Fixed\n\n- Old\n"],
    ["### Changed\n\n- \n\n", "", "\n## 1.1.0 - 2024-03-01\n\n### Fixed\n\n- Old\n"],
  ])("goes below what stays of %j", async (template, note, old) => {
    const changelog =
      `## Unreleased\n\n${template.replace("HAND", `### Fixed\n\n${note}\n`)}`.slice(0, -1) + old;
    expect(await changelogAfter(changelog)).toBe(
      `## Unreleased\n\n${template.replace("HAND", "")}## 1.2.0 - 2030-01-05\n\n### Fixed\n\n${note}- Fix it (#12) (@ann)\n${old}`,
    );
  });

  it("leaves Unreleased its placeholder and its link", async () => {
    const link = (from) =>
      `## Unreleased\n\n[Commits](https://x.test/a/b/compare/v${from}...HEAD)\n\n- Nothing yet\n\n`;
    const old = "## 1.1.0\n\n### Fixed\n\n- Old\n";
    expect(await changelogAfter(link("1.1.0") + old)).toBe(
      `${link("1.2.0")}## 1.2.0\n\n### Fixed\n\n- Fix it (#12) (@ann)\n\n${old}`,
    );
  });

  it("joins a section of Unreleased that has another name for the kind", async () => {
    const changelog =
      "## Unreleased\n\n### Bug Fixes\n\n- Hand\n\n## 1.1.0\n\n### Fixed\n\n- A\n- B\n\n## 1.0.0\n\n### Fixed\n\n- C\n";
    expect(await changelogAfter(changelog)).toContain("### Bug Fixes\n\n- Hand\n- Fix it");
  });

  it("opens a group for its line where the file has those", async () => {
    const old = "## 1.1\n\n### 1.1.0\n\n#### Fixed\n\n- Old\n";
    expect(await changelogAfter(old)).toBe(
      `## 1.2\n\n### 1.2.0\n\n#### Fixed\n\n- Fix it (#12) (@ann)\n\n${old}`,
    );
  });

  it("is the first of a file that has only Unreleased", async () => {
    const link = "[Unreleased]: https://github.com/a/b/compare";
    expect(
      await changelogAfter(`# Log\n\n## [Unreleased]\n\n- First\n\n${link}/v0.1.0...HEAD\n`, "1.0.0", {}),
    ).toBe(
      `# Log\n\n## [Unreleased]\n\n## [1.0.0] - 2030-01-05\n\n- First\n\n${link}/v1.0.0...HEAD\n` +
        "[1.0.0]: https://github.com/a/b/releases/tag/v1.0.0\n",
    );
  });

  it("folds the fragments of other tools", async () => {
    const text = await changelogAfter(KEEP_A_CHANGELOG, "1.2.0", {
      "changelog.d/21.bugfix.md": "From towncrier",
      "changelog.d/20300101_120000_ann.md": "### Removed\n\n- From scriv\n",
      ".changeset/a.md": '---\n"lamp": major\n---\n\nFrom Changesets\n',
      ".changelog/22.txt": "```release-note:enhancement\nFrom HashiCorp\n```\n",
      ".changes/unreleased/a.yaml": "kind: Security\nbody: From changie\ncomponent: wick\n",
    });
    expect(text).toContain(
      "- **Breaking:** From Changesets\n\n### Added\n\n- From HashiCorp (#22)\n\n### Removed\n\n- From scriv\n\n" +
        "### Fixed\n\n- From towncrier (#21)\n\n### Security\n\n- *(wick)* From changie\n\n## [1.1.0]",
    );
  });
});

describe("a date's form", () => {
  it.each([
    [{ "03/04/2024": "2024-04-03" }, "05/01/2030"],
    [{ "03/04/2024": "2024-03-04" }, "01/05/2030"],
    [{ "May 14, 2024": "2024-05-14", "Apr 02, 2024": "2024-04-02" }, "Jan 05, 2030"],
    [{ "2024年5月14日": "2024-05-14" }, "2030年1月5日"],
    [{ "14 mai 2024": "2024-05-14" }, "2030-01-05"],
  ])("is learnt from %j", (samples, expected) => {
    const form = dateFormOf(Object.entries(samples).map(([written, day]) => ({ written, day })));
    expect(formatDate("2030-01-05", form)).toBe(expected);
  });
});

it("a release goes on top where the numbers started again", async () => {
  const old = ["1.1.0", "1.0.0", "2017.06", "2017.01"]
    .map((version) => `## ${version}\n\n- Old\n`)
    .join("\n");
  expect(await changelogAfter(old)).toMatch(/^## 1\.2\.0/);
});

it("a release goes on top, and not below a mistyped version", async () => {
  const old = ["1.1.0", "10.0.0", "1.0.0"].map((version) => `## ${version}\n\n- Old\n`).join("\n");
  expect(await changelogAfter(old)).toMatch(/^## 1\.2\.0/);
});

it("a callout at the end of the pending notes moves with its closing mark", async () => {
  const callout = ":::warning\nKeep a copy.\n:::";
  const text = await changelogAfter(`## Unreleased\n\n- Oil it\n\n${callout}\n\n## 1.1.0\n\n- Old\n`);
  expect(text.slice(text.indexOf("## 1.2.0"), text.indexOf("## 1.1.0"))).toContain(callout);
});

it("a fragment's callout is written as it was, with the trailer below it", async () => {
  const note = fragment("Oil it.\n\n:::warning\nKeep a copy.\n:::", "kind: bug\npr: 12");
  const text = await changelogAfter(KEEP_A_CHANGELOG, "1.2.0", { "changelog.d/a.md": note });
  expect(text).toMatch(/ {2}:::warning\n {2}Keep a copy\.\n {2}:::\n\n {2}\S.*12/);
});
