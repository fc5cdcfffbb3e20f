import { describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";
import { changelogAfter, FIX, fragment, plan, released } from "./support.js";

const OLD = "## 1.0.0 - 2024-01-02\n\n- Old\n";
const NEW = "- Fix it (#12) (@ann)";
const NOTE = { "changelog.d/a.md": fragment("Fix it", "kind: uncategorized\npr: 12\nauthor: ann") };
const planned = (text, version, files = FIX) => plan(tempFolder({ "CHANGELOG.md": text, ...files }), version);

it.each([
  ["1.1.0-beta.1 (unreleased)", "1.1.0-beta.1"],
  ["2.0.0 (planned)", "1.0.1"],
  ["2.0.0 (TBD)\n\n- Drop oil\n\n## Unreleased", "1.0.1"],
  ["2.x (unreleased)", "2.0.0"],
  ["1.3.x (unreleased)", "1.3.0"],
  ["1.x (unreleased)", "1.0.1"],
  ["Unreleased - needs Django 5.x", "1.0.1"],
])("notes under %j make the next version %s", async (title, version) => {
  expect((await planned(`## ${title}\n\n- A lamp\n\n${OLD}`, "next")).journal.release).toBe(version);
});

describe("notes under an announced version", () => {
  it.each(["1.1.0 (unreleased)", "1.1.0 - TBD", "1.1.0-SNAPSHOT", "1.1.0-dev"])(
    "become that release, in place of the heading %s",
    async (title) => {
      for (const version of ["1.1.0", "next"]) {
        expect(await changelogAfter(`# Log\n\n## ${title}\n\n- Add a lamp\n\n${OLD}`, version, NOTE)).toBe(
          `# Log\n\n## 1.1.0 - 2030-01-05\n\n- Add a lamp\n${NEW}\n\n${OLD}`,
        );
      }
    },
  );

  it("need no fragment, and lose only their empty sections", async () => {
    const text = `## 1.1.0 (TBD)\n\n### Added\n\n- A lamp\n\n### Removed\n\n${OLD}`;
    expect(await changelogAfter(text, "next", {})).toBe(
      `## 1.1.0 - 2030-01-05\n\n### Added\n\n- A lamp\n\n${OLD}`,
    );
  });

  it("get a comparison that ends at the new tag", async () => {
    const link = (version, range) => `[${version}]: https://github.com/acme/lamp/compare/${range}\n`;
    const text = `## [1.1.0] - Unreleased\n\n- A lamp\n\n## [1.0.0] - 2024-01-02\n\n- Old\n\n`;
    const after = await changelogAfter(
      text + link("1.1.0", "v1.0.0...HEAD") + link("1.0.0", "v0.9.0...v1.0.0"),
      "next",
      {},
    );
    expect(after).toContain("## [1.1.0] - 2030-01-05");
    expect(after).toContain(`\n\n${link("1.1.0", "v1.0.0...v1.1.0")}[1.0.0]`);
  });

  it("keep what says that nothing breaks, and their comments", async () => {
    const body = "No breaking changes.\n\n### Added\n\n- A lamp\n\n### Fixed\n\n<!-- none yet -->\n\n";
    expect(await changelogAfter(`## 1.1.0 (TBD)\n\n${body}${OLD}`, "next", {})).toBe(
      `## 1.1.0 - 2030-01-05\n\n${body}${OLD}`,
    );
  });

  it.each([
    ["1.1.0 (TBD) - drops oil\n", 'The word "drops" of this heading would be lost.'],
    ["1.1.0 (TBD)\n\n<!-- scriv-insert-here -->\n", "This release holds a tool's insertion marker."],
  ])("are refused under %j", async (title, message) => {
    await expect(planned(`## ${title}\n- A lamp\n\n${OLD}`, "1.1.0")).rejects.toThrow(
      `CHANGELOG.md:1: ${message}`,
    );
  });

  it("wait while an older line is released", async () => {
    const announced = "## 2.0.0 (unreleased)\n\n- Drop oil\n\n";
    expect(await changelogAfter(announced + OLD, "1.0.1", NOTE)).toBe(
      `${announced}## 1.0.1 - 2030-01-05\n\n${NEW}\n\n${OLD}`,
    );
  });

  it("are not left behind by a version that is worked out, and only with a warning by one that is named", async () => {
    const cwd = tempFolder({
      "CHANGELOG.md": `## 1.1.0 (unreleased)\n\n- A lamp\n\n${OLD}`,
      "changelog.d/a.md": fragment("Drop oil", "kind: removal"),
    });
    const stderr = expect.stringContaining(
      "CHANGELOG.md:1: 1.1.0 is not released yet, and 2.0.0 does not take its notes.",
    );
    expect(await runCli(["release", "next"], { cwd })).toMatchObject({ status: 2, stderr });
    expect(await runCli(["release", "2.0.0"], { cwd })).toMatchObject({ status: 0, stderr });
  });

  it("lose the line that calls them unreleased, and keep the heading of the older series", async () => {
    const older = `# 1.x\n\n${OLD}`;
    expect(await changelogAfter(`## 2.0.0\n\nUnreleased\n\n- A lamp\n\n${older}`, "next", {})).toBe(
      `## 2.0.0 - 2030-01-05\n\n- A lamp\n\n${older}`,
    );
  });

  it("are refused beside an Unreleased section", async () => {
    await expect(planned(`## Unreleased\n\n## 1.1.0 (TBD)\n\n- A lamp\n\n${OLD}`, "1.1.0")).rejects.toThrow(
      "has an Unreleased section too",
    );
  });
});

describe("an Unreleased section", () => {
  it("is refused if there is a second one with notes", async () => {
    await expect(
      planned(`## Unreleased\n\n- A lamp\n\n## Unreleased\n\n- A door\n\n${OLD}`, "next"),
    ).rejects.toThrow("CHANGELOG.md:5: Found a second Unreleased section.");
  });

  it("is refused with the line of a merge conflict", async () => {
    const text = `## Unreleased\n\n${"<".repeat(7)} HEAD\n- A lamp\n=======\n- A door\n${">".repeat(7)} door\n\n${OLD}`;
    await expect(planned(text, "next")).rejects.toThrow(/^CHANGELOG.md:3: .*conflict/);
  });

  it.each(["- Your contribution here.", "Not yet released."])("keeps its line %j", async (line) => {
    const pending = `## Next\n\n${line}\n\n`;
    expect(await changelogAfter(pending + OLD, "1.0.1", NOTE)).toBe(
      `${pending}## 1.0.1 - 2030-01-05\n\n${NEW}\n\n${OLD}`,
    );
  });

  it("stays in the archive of an older major version", async () => {
    const archive = "## Unreleased\n\n### Removed\n\n- Oil\n\n## 0.7.0\n\n- Older\n";
    const files = await released({ "CHANGELOG.md": OLD, "CHANGELOG-0.x.md": archive, ...NOTE }, "next");
    expect(files).toEqual({
      "CHANGELOG.md": `## 1.0.1 - 2030-01-05\n\n${NEW}\n\n${OLD}`,
      "CHANGELOG-0.x.md": archive,
    });
  });
});

describe("the older releases", () => {
  it("may share a heading", async () => {
    const text = "## 1.1.0\n\n- A door\n\n## 1.0.0 / 1.0.1\n\n- Old\n";
    expect(await changelogAfter(text, "1.2.0", NOTE)).toBe(`## 1.2.0\n\n${NEW}\n\n${text}`);
  });

  it.each([
    ["Upgrade considerations from v3 to v4", "kind: bug"],
    ["Breaking change to the `identity` option", "kind: change\nactionRequired: true"],
    ["Breaking internal change", "kind: change\nactionRequired: true"],
    ["Development fixes", "kind: bug"],
  ])("do not lend the title %j to a note that it is not about", async (title, fields) => {
    const files = { "changelog.d/a.md": fragment("Fix it", fields) };
    const after = await changelogAfter(`## 1.0.0\n\n### ${title}\n\n- Old\n`, "2.0.0", files);
    expect(after.split("## 1.0.0")[0]).not.toContain(title.split("\n")[0]);
  });

  it("do not pass on a title at a wrong level", async () => {
    const text = "## 1.1.0\n\n### Changed\n\n- A door\n\n## 1.0.0\n\n## Fixed\n\n- Old\n";
    expect(await changelogAfter(text)).toMatch(/^## 1.2.0\n\n### Fixed\n/);
  });

  it.each([
    ["## Changes between 1.0.0 and 1.1.0\n\n- Old\n", "## Changes between 1.1.0 and 1.2.0\n"],
    [
      "## 1.1.0\n\n- Old\n\nCommits: [1.0.0...1.1.0](https://github.com/a/b/compare/1.0.0...1.1.0)\n",
      "[1.1.0...1.2.0](",
    ],
    [
      '## <a name = "1.1.0">1.1.0 - 2024-01-02\n\n- Old\n\n## <a name = "1.0.0">1.0.0 - 2023-01-02\n\n- Older\n',
      '## <a name = "1.2.0">1.2.0 - 2030-01-05\n',
    ],
  ])("give the new one its own base and anchor: %j", async (text, expected) => {
    expect(await changelogAfter(text)).toContain(expected);
  });

  it("keep the heading of their major version, and a licence stays last", async () => {
    const grouped = "# 1.x\n\n## 1.1.0\n\n- Old\n";
    expect(await changelogAfter(grouped, "2.0.0", NOTE)).toBe(`# 2.x\n\n## 2.0.0\n\n${NEW}\n\n${grouped}`);
    const [history, licence] = ["## 1.0.0\n\n- Old\n\n## 1.1.0\n\n- A door\n", "\n## License\n\nMIT\n"];
    expect(await changelogAfter(history + licence, "1.2.0", NOTE)).toBe(
      `${history}\n## 1.2.0\n\n${NEW}\n${licence}`,
    );
  });
});
