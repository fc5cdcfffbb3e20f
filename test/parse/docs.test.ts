import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseFile } from "../../src/parse/index.js";

const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
const examples = [
  ...page.matchAll(/^```markdown(?: file=(\S+))?\n([\s\S]*?)^```\n\n```text\n([\s\S]*?)\n```$/gm),
];

const words = (...parts) => parts.flat().filter(Boolean).join(" ");

function describeEntry({ kind, actionRequired, scope, text, prs, issues, authors, sigs }) {
  return words(
    `${kind}${scope ? `(${scope})` : ""}${actionRequired ? "!" : ""}`,
    JSON.stringify(text),
    prs.map(({ number }) => `#${number}`),
    issues.map(({ number }) => `issue:${number}`),
    authors.map(({ login }) => `@${login}`),
    sigs.map((sig) => `sig:${sig}`),
  );
}

function describeRelease(parsed, release, index) {
  const own = (items) => items.filter((item) => item.release === index);
  const lines = [
    ...own(parsed.advisories).map(({ id, fixedIn }) => words("advisory", id, "fixed in", fixedIn)),
    ...own(parsed.entries).map(describeEntry),
    ...own(parsed.dependencies).map(({ action, name, from, to }) => words(action, name, from, to)),
    ...release.prose.map(({ markdown }) => `prose ${JSON.stringify(markdown)}`),
  ];
  const { version, date, base, yanked } = release;
  return [
    words(release.package, version, date, base && `since ${base}`, yanked && "yanked"),
    ...lines.map((line) => `  ${line}`),
  ];
}

describe("docs/formats.md", () => {
  it("has a result for each example", () => {
    expect(examples).toHaveLength(page.match(/^```markdown/gm).length);
  });

  it.each(examples.map(([, file, text, result]) => ({ file, text, result })))(
    "reads example %# as it says",
    ({ file, text, result }) => {
      const parsed = parseFile(text, { file });
      const lines = [
        ...parsed.releases.flatMap((release, index) => describeRelease(parsed, release, index)),
        ...parsed.diagnostics.map(({ rule, source }) => `line ${source.line}: ${rule}`),
      ];
      expect(lines.join("\n")).toBe(result);
    },
  );
});
