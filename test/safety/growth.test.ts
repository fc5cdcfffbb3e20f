// Each of these texts once took time or memory by the square of its length, or overflowed the stack. At these
// sizes that is minutes, where linear work is a few seconds, so a generous cap tells the two apart.
import { expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../src/index.js";
import { createMarkdownParser } from "../../src/markdown/parser.js";
import { createMarkdownRenderer } from "../../src/render/markdown/index.js";
import { libUrl, runCapped, runNodeCapped } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { tempFolder } from "../support/cli.js";

const CAPS = { seconds: 20, megabytes: 512 };
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");

const IMPORTS = `
  import { text } from "node:stream/consumers";
  import { parseChangelog } from "${libUrl("index.js")}";
  import { createMarkdownParser } from "${libUrl("markdown/parser.js")}";
  import { createMarkdownRenderer } from "${libUrl("render/markdown/index.js")}";
  const render = (markdown) => createMarkdownRenderer(createMarkdownParser({}))(markdown, () => null).markup;
  const input = await text(process.stdin);`;

function outputOf(script, input) {
  const { status, stdout, stderr } = runNodeCapped(["--input-type=module", "--eval", IMPORTS + script], {
    ...CAPS,
    input,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

it.each([
  ["a word with many underscores", "a_".repeat(200_000)],
  ["a word with many addresses", "[http://".repeat(40_000)],
  ["addresses that touch code", "\n|`www.".repeat(60_000)],
  ["brackets after a nested trailer", `\n  - b (#1, @a) ${"[".repeat(300_000)}x`],
  ["a link to a long name", `\n- [a](${"changelog.".repeat(80_000)})`],
  ["emphasis that nests across lines like table rows", "\n| *a *a".repeat(4000) + "\n| a* a*".repeat(4000)],
  ["tags that nest", "<b>".repeat(9000) + "</b>".repeat(9000)],
  [
    "a wide table with short rows",
    `\n\n  ${"|a".repeat(4000)}\n  ${"|-".repeat(4000)}${"\n  a".repeat(4000)}`,
  ],
])("reads and renders %s", (_, body) => {
  const script = "for (const entry of parseChangelog(input).entries) console.log(render(entry.markdown));";
  expect(outputOf(script, `## 1.0.0\n- The first note. ${body}\n- Last`)).toMatch(
    /The first note.*<p>Last<\/p>\n$/s,
  );
});

it("renders Markdown that no repair has seen, as an exported catalog may hold", () => {
  expect(outputOf("console.log(render(input))", `${">".repeat(200_000)} Deep`)).toContain("Deep");
});

it.each([
  ["very many keys", `kind: bug\n${numbered(9000, (n) => `k${n}: a\n`)}`, "Note", "unknown key"],
  [
    "a long note for very many packages",
    numbered(3000, (n) => `p${n}: major\n`),
    "a ".repeat(25_000),
    "3000 packages",
  ],
  ["a value that holds itself", "kind: &a [*a]\n", "Note", "Found a list for kind"],
])("reports a fragment with %s", (_, front, note, message) => {
  const cwd = tempFolder({
    "CHANGELOG.md": changelog("1.0.0"),
    "changelog.d/a.md": `---\n${front}---\n${note}`,
  });
  const { status, stdout, stderr } = runCapped(["export"], { ...CAPS, cwd });
  expect(stderr).toContain(message);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).entries).toHaveLength(2);
});

it("copies only the start of a huge heading into its entries", () => {
  const { entries } = parseChangelog(`## 1.0.0\n### ${"a".repeat(9000)}\n- Note`);
  expect(entries[0].section).toEqual([`${"a".repeat(500)}…`]);
});

it("bounds the copies in a change", async () => {
  const fragment = `---\n${numbered(600, (n) => `p${n}: patch\n`)}---\nNote`;
  const { entries, changes } = await loadCatalog({ cwd: tempFolder({ ".changeset/a.md": fragment }) });
  expect([entries.length, changes[0].entries.length]).toEqual([600, 500]);
});

it("bounds the changes that one reverts", () => {
  const cited = numbered(300, (n) => `- Note ${n} (#1)\n`);
  expect(parseChangelog(`## 1.0.0\n- Revert #1 (#2)\n${cited}`).changes[0].reverts).toHaveLength(200);
});

it("leaves a long note as it is where nothing in it is slow", () => {
  const address = `https://example.com/${"a".repeat(5000)}`;
  const { entries } = parseChangelog(`## 1.0.0\n- See ${address} and _www.example.com_`);
  expect(entries[0].text).toBe(`See ${address} and www.example.com`);
  const render = createMarkdownRenderer(createMarkdownParser({}));
  expect(render(entries[0].markdown, () => null).markup).toContain(`href="${address}"`);
});
