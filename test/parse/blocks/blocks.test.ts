import { describe, expect, it } from "vitest";
import { readRange } from "../../../src/parse/blocks/ranges.js";
import { parseFile } from "../../../src/parse/index.js";
import { inRelease, rules } from "../support.js";

it.each([
  ["kiln = v1.3.0", "1.3.0", "1.3.0"],
  ["kiln >= v1.3.0, < v1.3.4", "1.3.0", "1.3.3"],
  ["kiln > v1.3.0, <= v1.3.4", null, null],
])("reads the affected versions %s", (text, from, to) => {
  expect(readRange(text)).toEqual({ component: "kiln", from, to, text });
});

describe("what is no entry", () => {
  it("keeps prose with its role and section", () => {
    const { releases, entries } = inRelease(
      "## Major Themes\n### Deprecation of wood\nGas is [in].\n- No smoke\n\n[in]: /gas",
    );
    expect(entries).toEqual([]);
    expect(releases[0].prose).toMatchObject([
      {
        role: "themes",
        section: ["Major Themes", "Deprecation of wood"],
        markdown: "Gas is [in].\n\n- No smoke\n\n[in]: /gas",
      },
    ]);
  });

  it("reads downloads and images", () => {
    const files = "### Linux\nfilename | sha512 hash\n-- | --\n[a.tgz](https://a.example) | `ff`";
    const [release] = inRelease(
      `## Downloads\n${files}\n\nname | architectures\n-- | --\nr/kiln:v1 | amd64, arm64`,
    ).releases;
    expect(release.downloads).toEqual([
      {
        group: "Linux",
        name: "a.tgz",
        url: "https://a.example",
        hashes: [{ algorithm: "sha512", value: "ff" }],
      },
    ]);
    expect(release.images).toMatchObject([
      { name: "r/kiln:v1", architectures: [{ name: "amd64" }, { name: "arm64" }] },
    ]);
  });

  it.each([
    ["kiln v1.2.0 - v1.2.3", "1.2.0", "1.2.3"],
    ["kiln v1.2.0", "1.2.0", "1.2.0"],
    ["kiln <= v1.2.?", null, "1.2"],
    ["kiln < v1.2.4", null, "1.2.3"],
    ["kiln >= v1.2.0", "1.2.0", null],
    ["kiln v1.2.0, v1.4.0", null, null],
  ])("reads the affected range %j", (text, from, to) => {
    expect(readRange(text)).toEqual({ component: "kiln", from, to, text });
  });

  it.each([
    ["Just words.", ["stray-text:1", "nothing-found:1"]],
    ["/**\n * A comment.\n */\n\n- One", ["stray-text:1"]],
    ["# Log\nA preamble.\n- [1.0](#10)\n## 1.0\n- One\n-", ["empty-note:6"]],
  ])("reports what it cannot keep of %j", (text, reported) => {
    expect(rules(parseFile(text))).toEqual(reported);
  });

  it("makes no release of an empty file's name", () => {
    const parsed = parseFile("\n", { file: "CHANGELOG-1.2.md" });
    expect([parsed.releases, rules(parsed)]).toEqual([[], ["nothing-found:1"]]);
  });

  it.each([
    ["```", "unclosed-fence:3"],
    ["<!--", "unclosed-comment:3"],
  ])("lets no unclosed %s hide the older releases", (opening, reported) => {
    const parsed = parseFile(`## 2.0\n\n${opening}\ncode\n## 1.0\n- One`);
    expect(parsed.entries).toMatchObject([{ release: 1, source: { line: 6 } }]);
    expect(rules(parsed)).toEqual(["unread-notes:1", reported]);
  });
});

it.each([
  "[v1.0.0 →\n  v1.1.0](https://clay.example/compare/v1.0.0...v1.1.0)",
  "[v1.0.0 → v1.1.0](https://clay.example/compare/v1.0.0...v\n1.1.0)",
])("reads the wrapped dependency row %j", (versions) => {
  const { dependencies } = inRelease(`## Dependencies\n### Changed\n- clay.example/slip: ${versions}`);
  expect(dependencies).toMatchObject([{ name: "clay.example/slip", from: "v1.0.0", to: "v1.1.0" }]);
});
