import { describe, expect, it } from "vitest";
import { parseFile } from "../../src/parse/index.js";
import { linesIn, readLayout } from "../../src/parse/layout.js";

const FIRST = '<a name="1.1.0"></a>\n## [1.1.0]\n\n_2024-05-14_\n\n### Core\n\n**Fixed:**\n- A [link]';
const SECOND = "1.0.0\n-----\n\n```md\n## 9.9.9\n```\n- B";
const TEXT = `---\ntitle: Log\n---\n# Log\n\n${FIRST}\n\n\n${SECOND}\n\n## Older releases\n\n- C\n\n[1.1.0]: /tag\n[Link]: /a\n`;

const textsOf = (layout, ranges) => ranges.map((range) => linesIn(layout, range).join("\n"));

describe("a changelog's layout", () => {
  it.each([
    ["LF", TEXT],
    ["CRLF", TEXT.replaceAll("\n", "\r\n")],
    ["CR", TEXT.replaceAll("\n", "\r")],
  ])("has each release as it is written, with %s", (_, text) => {
    const layout = readLayout(text, {});
    expect(textsOf(layout, layout.releases)).toEqual([FIRST, SECOND]);
    expect(textsOf(layout, layout.releases[0].titles)).toEqual(["### Core", "**Fixed:**"]);
    expect(layout.releases[0].titles[1]).toMatchObject({
      context: { kind: "bug" },
      parent: { text: "Core" },
    });
    expect(layout.definitions.get("link").url).toBe("/a");
    expect(layout.lines.slice(layout.end)).toEqual(["", "[1.1.0]: /tag", "[Link]: /a"]);
  });

  it("leaves the parsed file as it is", () => {
    expect(readLayout(TEXT, {}).parsed).toEqual(parseFile(TEXT));
  });

  it.each([
    ["- 1.1.0\n  - A\n- 1.0.0: B\n", ["- 1.1.0\n  - A", "- 1.0.0: B"]],
    ["| Version | Notes |\n|-|-|\n| 1.1.0 | A |\n| 1.0.0 | B |\n", ["| 1.1.0 | A |", "| 1.0.0 | B |"]],
    ["Intro\n\n- A\n", ["Intro\n\n- A"]],
  ])("has the lines of releases that have no heading: %j", (text, expected) => {
    const layout = readLayout(text, { file: text.startsWith("Intro") ? "v1.0.0.md" : "CHANGELOG.md" });
    expect(textsOf(layout, layout.releases)).toEqual(expected);
    expect(layout.releases.filter(({ heading }) => heading)).toEqual([]);
  });
});
