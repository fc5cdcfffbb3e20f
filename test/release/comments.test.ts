import { describe, expect, it } from "vitest";
import { readFiles, tempFolder } from "../support/cli.js";
import { fragment, release } from "./support.js";

const OLD = { "CHANGELOG.md": "## 1.1.0\n\n### Fixed\n\n- Old\n" };
const SCRIV = "changelog.d/20300101_120000_ann";
const CHANGIE = ".changes/unreleased/a.yaml";
const FIX = "### Fixed\n\n- Fix it\n";
const RST_FIX = "Fixed\n-----\n\n- Fix it\n";

describe("a comment in a fragment", () => {
  it.each([
    [`${SCRIV}.md`, `<!-- Ask Bo -->\n${FIX}`, 1, "Ask Bo"],
    [`${SCRIV}.md`, `${FIX}\n<!--\n### Added\n\n- A lamp\n\n-->\n`, 5, "- A lamp"],
    [`${SCRIV}.md`, `${FIX}\n<!--\nAsk Bo\n-->\n`.replaceAll("\n", "\r\n"), 5, "Ask Bo"],
    [`${SCRIV}.rst`, `${RST_FIX}\n.. Added\n.. -----\n..\n.. - A lamp\n`, 9, "- A lamp"],
    ["changelog.d/12.bugfix.rst", "Fix it\n\n..\n   Ask Bo\n", 3, "Ask Bo"],
    ["changelog.d/a.md", fragment("Fix it", "kind: bug # Ask Bo"), 2, "# Ask Bo"],
    [CHANGIE, "kind: Fixed\nbody: Fix #12 for good\n", 2, "#12 for good"],
  ])("stops the release if it would be lost: %s, %j", async (name, text, line, comment) => {
    const cwd = tempFolder({ ...OLD, [name]: text });
    await expect(release(cwd, "1.2.0")).rejects.toThrow(`${name}:${line}: The comment "${comment}"`);
    expect(readFiles(cwd)).toEqual({ ...OLD, [name]: text });
  });

  it.each([
    ["changelog.d/a.md", fragment("Fix it <!-- Ask Bo -->"), "<!-- Ask Bo -->"],
    [`${SCRIV}.md`, "### Fixed\n\n- Fix it <!-- Ask Bo -->\n", "<!-- Ask Bo -->"],
    [`${SCRIV}.md`, "### Fixed\n\n- Read `<!--` as text (#12)\n", "`<!--` as text"],
    [CHANGIE, "kind: Fixed\nbody: 'Fix #12 for good'\n", "for good"],
    ["changelog.d/12.bugfix.rst", "Fix the lamp_\n\n.. _lamp: https://a.example/\n", "https://a.example/"],
  ])("is no obstacle if it is part of a note: %s, %j", async (name, text, kept) => {
    const cwd = tempFolder({ ...OLD, [name]: text });
    await release(cwd, "1.2.0");
    expect(readFiles(cwd)["CHANGELOG.md"]).toContain(kept);
  });

  it.each([
    [
      "md",
      `<!--\nA new scriv changelog fragment.\n-->\n\n<!--\n### Added\n\n- A bullet item for the Added category.\n\n-->\n${FIX}`,
    ],
    [
      "rst",
      `.. A new scriv changelog fragment.\n..\n.. Added\n.. -----\n..\n.. - A bullet item for the Added category.\n..\n\n${RST_FIX}`,
    ],
  ])("is no obstacle if scriv's template wrote it: %s", async (ending, text) => {
    const cwd = tempFolder({ ...OLD, [`${SCRIV}.${ending}`]: text });
    await release(cwd, "1.2.0");
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": `## 1.2.0\n\n${FIX}\n${OLD["CHANGELOG.md"]}` });
  });
});
