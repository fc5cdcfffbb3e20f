import { describe, expect, it } from "vitest";
import { inRelease } from "../support.js";

describe("paragraphs", () => {
  const plain = "### Added\nA\n### Removed\nB\n### Breaking changes\nC\n";
  it.each([
    [
      "are signed",
      "### Fixed\nA (#1) (Ann Lee)\n\nWhy.\n### Polish\nB (#2) (bo)",
      ["A (#1) (Ann Lee)", "B (#2) (bo)"],
    ],
    ["only cite a number", "Hello (#1) (Ann Lee)\n### Fixed\nAs of (#2) (see below)", []],
    ["are the release's habit", `Hello.\n${plain}`, ["A", "B", "C"]],
    ["introduce a list", `${plain}### Fixed\nHello.\n#### Fan\n- D`, ["A", "B", "C", "D"]],
    ["explain code", "### Breaking changes\nBefore:\n```\na\n```\nSee the guide.", []],
    [
      "deny any change",
      "### Breaking changes\nNo breaking changes in this release.\n### Deprecated\nNothing deprecated.",
      [],
    ],
    ["fill a template", "### Added\nNone.\n### Removed\n_None_", []],
  ])("in a file with a list, which %s", (_, body, notes) => {
    const { entries } = inRelease(`${body}\n\n# v1.0.0\n- First`);
    expect(entries.map(({ text }) => text)).toEqual([...notes, "First"]);
  });
});
