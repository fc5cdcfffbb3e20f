import { describe, expect, it } from "vitest";
import { withoutCommands } from "../../src/cli/output/terminal.js";
import { parseChangelog } from "../../src/index.js";
import { changelog } from "../support/changelog.js";
import { runCli, tempFolder } from "../support/cli.js";

const CODES = "\x1b[2J\x1b]0;title\x07\x9b1m\r\x08\u202e\n::warning::x ##[group]x";

function expectInert({ stdout, stderr }, word) {
  const output = stdout + stderr;
  expect(output).toContain(word);
  expect(output).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
  expect(output).not.toMatch(/^\s*::|##\[/m);
}

const NOTES = `# v1.1.0
### CVE-2099-1000: Title
Body.

**Affected Versions**:
  - agent <= v1.0.0

**Fixed Versions**:
  - agent v1.1.0

## Urgent Upgrade Notes
- The \`--needle\` flag is removed. (#2, @someone) [SIG Node]
## Dependencies
### Changed
- example.com/module: v1.0.0 → v1.1.0
# v1.0.1
- Another needle. (#3, @someone) [SIG Nod]
# v1.0.0
`;

const FREE_TEXT = new Set(
  "text markdown file title message login kind scope url repository rating vector".split(" "),
);
const LISTS_OF_TEXT = new Set(["sigs", "section"]);

/** An export with control codes and a runner's commands in every field that takes any text. */
function markedCatalog() {
  const catalog = parseChangelog(NOTES);
  catalog.dependencies[0].to += CODES;
  return JSON.stringify(catalog, (key, value) => {
    if (FREE_TEXT.has(key)) return `${value ?? ""} ${CODES}`;
    return LISTS_OF_TEXT.has(key) ? [...value, CODES] : value;
  });
}

describe("no control code and no runner's command reaches the terminal", () => {
  it.each([
    ["search needle", "needle"],
    ["diff 1.0.1 1.1.0 --fail-on action-required,missing", "needle"],
    ["show 2", "needle"],
    ["show CVE-2099-1000", "Title"],
    ["show example.com/module", "v1.1.0"],
    ["show -- --needle", "removed"],
    ["check", "unknown-sig"],
  ])("from a catalog, in %s", (line, word) => {
    const cwd = tempFolder({ "a.json": markedCatalog() });
    expectInert(runCli(["-i", "a.json", ...line.split(" ")], { cwd }), word);
  });

  it.each([
    ["export --out a.json", "---\nkind: [\n---\nNote"],
    ["export", new Uint8Array(9)],
    ["release 1.1.0 --dry-run", `---\nkind: bug\n---\nNote ${CODES}`],
  ])("from a file's name, in %s", (line, content) => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0"), [`changelog.d/named${CODES}.md`]: content });
    expectInert(runCli(line.split(" "), { cwd }), "named");
  });
});

it("leaves code that only looks like a runner's command", () => {
  const code = "::before, std::vector and a::b::c\n## Heading [x]";
  expect(withoutCommands(code)).toBe(code);
});
