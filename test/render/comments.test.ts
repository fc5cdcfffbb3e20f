import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { stripComments } from "../../src/markdown/comments.js";
import { runCli, tempFolder } from "../support/cli.js";

test.each([
  ["a <!-- b --> c", "a c"],
  ["<!-- b --> c", "c"],
  ["a<!--> b<!---> c", "a b c"],
  ["é😀 `a` <!-- `b --> c`", "é😀 `a` c`"],
  ["a <!-- b\n\nc -->.", "a."],
  ["<div>\n<!-- b\n\nc -->\n</div>", "<div>\n\n</div>"],
  ["a\n\n<!-- never closed", "a"],
  ["> a\n> <!-- b\n> c -->", "> a\n>"],
])("the comment in %j goes", (markdown, rest) => expect(stripComments(markdown)).toBe(rest));

test.each([
  "`<!-- a -->`",
  "```\n<!-- a -->\n```",
  "- a\n\n      <!-- b -->",
  "\\<!-- a -->",
  "Reads <!-- as text",
])("%j has no comment", (markdown) => expect(stripComments(markdown)).toBe(markdown));

describe("an export", () => {
  const CHANGELOG = `# Changelog

Intro <!-- hush --> text.

## 1.1.0 <!-- hush -->

Prose <!-- hush --> here.

### Fixed

- Fix a leak (#1, @ann) <!-- hush CVE-2024-9999 -->
- <!-- hush --> Lead
- Keep <!-- hush --> \`<!-- shown -->\` in code (#2, @bo)
- Long <!-- hush

  hush --> one
- See ![a <!-- hush -->](https://a.example/b.png)

### CVE-2024-1234: Title

Body <!-- hush -->
`;
  const files = {
    "CHANGELOG.md": CHANGELOG,
    "changelog.d/b.md": "---\nkind: bug <!-- hush -->\nscope: door <!-- hush -->\n---\nOil the hinge",
    ".changeset/a.md": '---\n"a": minor\n<!-- hush -->\n---\nNew <!-- hush -->',
  };

  test.each(["json", "ndjson", "csv", "markdown"])("as %s has no comment, but for one in code", (format) => {
    const { stdout } = runCli(["export", "--format", format], { cwd: tempFolder(files) });
    expect(stdout).not.toMatch(/hush|9999/);
    expect(stdout).toContain("<!-- shown -->");
  });

  test("of a stored catalog has none either, and keeps the ids", () => {
    const stored = parseChangelog(CHANGELOG);
    expect(JSON.stringify(stored)).toContain("hush");
    const cwd = tempFolder();
    writeFileSync(join(cwd, "catalog.json"), JSON.stringify(stored));
    const { stdout, json } = runCli(["export", "catalog.json"], { cwd });
    expect(stdout).not.toMatch(/hush|9999/);
    expect(json.entries.map(({ id }) => id)).toEqual(stored.entries.map(({ id }) => id));
  });
});
