import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { entryOf, inRelease, trailer } from "../support.js";

const kinds = (body) => inRelease(body).entries.map(({ kind }) => kind);

describe("kinds", () => {
  it.each([
    ["1.`新增` 定时器\n2.`修复` 门锁", ["feature", "bug"]],
    ["1、【优化】风扇\n2、门锁", ["feature", "uncategorized"]],
    ["1.x is over.", []],
    [
      "- **Fixed** a leak\n- **Fixed width** is new\n- Fixed a leak",
      ["bug", "uncategorized", "uncategorized"],
    ],
    ["- New Feature: a timer", ["feature"]],
    [
      "### 🐛 Bug Fixes | 错误修正\n- a\n### 新功能 Features\n- b\n### Bug/Fixes\n- c",
      ["bug", "feature", "bug"],
    ],
    ["### Added/Removed\n- a\n### Build/Fan\n- b", ["uncategorized", "uncategorized"]],
    ["### Features and bugfixes\n- a\n### Changes and fixes\n- b", ["uncategorized", "uncategorized"]],
    ["### Fixes and improvements\n- feat: a\n- b", ["feature", "bug"]],
    [
      "### Added\n<details>\n<summary><b>Fixes</b> (1)</summary>\n\n- a\n</details>\n\n- b",
      ["bug", "feature"],
    ],
    ["### Added\n<details><summary>Show more</summary>\n\n- a\n</details>", ["feature"]],
  ])("are read from %j", (body, expected) => expect(kinds(body)).toEqual(expected));
});

it.each([
  ["## 2.0.0\n### Major Changes\n- a", true],
  ["## 0.4.0\n### Major Changes\n- a", false],
  ["## 0.4.0\n### Major Changes\n- a\n### Patch Changes\n- b", true],
  ["## 0.4.0\n- [breaking change, fix] Rename the fan", true],
  ["## 0.4.0\n- [fix, breaking] Rename the fan", true],
  ["## 0.4.0\n- [fix, non-breaking] Rename the fan", false],
  ["## 0.4.0\n- Rename the fan (backwards incompatible)", true],
  ["## 0.4.0\n- Rewrite\n\n  ### 💥 Breaking Changes:\n  - No fan", true],
])("knows whether %j breaks things", (text, expected) => {
  expect(parseFile(text).entries[0].actionRequired).toBe(expected);
});

describe("kinds, scopes and marks", () => {
  it.each([
    ["- [BUFFIX] perf: One", { kind: "bug", scope: "perf", text: "perf: One" }],
    ["- ✨ feat(oven)!: One", { kind: "feature", scope: "oven", actionRequired: true, text: "One" }],
    ["### Fixed\n- docs: One", { kind: "bug", scope: "docs", text: "docs: One" }],
    ["- Fix one", { kind: "uncategorized" }],
    [`- fix: One ${trailer(1)}`, { kind: "bug", text: "One" }],
    [`## Changes by Kind\n- fix: One ${trailer(1)}`, { kind: "uncategorized", text: "fix: One" }],
    ["- [action required]", { actionRequired: true, text: "[action required]" }],
    ["- No user action required.", { actionRequired: false }],
    ["### Non-breaking changes\n- One", { actionRequired: false }],
    ["### Breaking\n#### Removed\n- One", { kind: "removal", actionRequired: true }],
    ["### Windows\n- One cve-2020-12345", { sigs: [], scope: "Windows", cves: ["CVE-2020-12345"] }],
    ["### Hinzugefügt\n- One", { kind: "feature" }],
    ["### constructor\n- __proto__: One", { kind: "uncategorized" }],
  ])("reads %j", (body, fields) => {
    expect(entryOf(body)).toMatchObject(fields);
  });

  it("reads commit prefixes despite one note in Kubernetes' style", () => {
    expect(entryOf(`${"- fix: One\n".repeat(10)}- Two (#1, @ada)`).kind).toBe("bug");
  });

  it("takes a project's own sections", () => {
    const { entries } = inRelease("### 💅 Polish\n- One\n### Added\n- Two", {
      sections: { polish: "ui", Added: "change" },
    });
    expect(entries.map(({ kind }) => kind)).toEqual(["ui", "change"]);
  });

  it("takes a project's own groups, and suggests the nearest", () => {
    const groups = { label: "Team", names: ["Search and Rescue", "Billing"] };
    const parsed = inRelease("### Billing\n- One (#1) [Team Search and Rescue]\n- Two [Team Biling]", {
      groups,
    });
    expect(parsed.entries[0]).toMatchObject({ text: "One", sigs: ["billing", "search-and-rescue"] });
    expect(parsed.diagnostics).toMatchObject([
      { rule: "unknown-sig", message: expect.stringContaining('"Billing"') },
    ]);
  });
});
