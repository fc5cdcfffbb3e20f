import { afterEach, describe, expect, it, vi } from "vitest";
import { parseFile } from "../../src/parse/index.js";
import { describeWithCorpus, readShared } from "../support/shared.js";
import { expected, logins, numbers, parseCorpus } from "./support.js";

const ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];
afterEach(() => vi.unstubAllEnvs());

function checksOf(path, { releases, first, last, samples }) {
  const parsed = parseCorpus(`dialects/${path}`);
  const published = parsed.releases
    .filter(({ version }) => version !== "unreleased")
    .map(({ version, date }) => ({ version, date }));
  const checks = [
    [new Set(published.map(({ version }) => version)).size, releases],
    [published[0], first],
    [published.at(-1), last],
  ];
  for (const { version, contains, kind, prs, authors, breaking } of samples) {
    const entry = parsed.entries.find(
      ({ release, text }) => parsed.releases[release]?.version === version && text.includes(contains),
    );
    checks.push(
      [entry && numbers(entry.prs), prs],
      [entry && logins(entry), authors],
      [entry?.actionRequired, breaking],
    );
    if (kind) checks.push([entry?.kind, kind]);
  }
  return checks.map(([found, wanted]) => JSON.stringify(found) === JSON.stringify(wanted));
}

describeWithCorpus("other projects' changelogs", () => {
  it("pass 97% of the checks", () => {
    const results = Object.entries(expected("dialects")).flatMap(([path, wanted]) => checksOf(path, wanted));
    expect(results.filter(Boolean).length / results.length).toBeGreaterThanOrEqual(0.97);
  });

  it.each(ZONES)("pass every ordinary case in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    for (const { name, input, expect: wanted } of JSON.parse(readShared("cases/ordinary-changelogs.json"))) {
      const { releases, entries } = parseFile(input);
      const found = releases.map(({ version, date }, index) => {
        const own = entries.filter(({ release }) => release === index);
        const contains = wanted.releases[index]?.contains.filter((words) =>
          own.some(({ text }) => text.includes(words)),
        );
        return { version, date, entries: own.length, contains };
      });
      expect(found, name).toEqual(wanted.releases);
    }
  });
});

/** Each release as its version, its date and its entries' texts. */
function outline(text) {
  const { releases, entries } = parseFile(text);
  return releases.map(({ version, date }, index) =>
    [version, date, ...entries.filter(({ release }) => release === index).map((entry) => entry.text)].join(
      "|",
    ),
  );
}

describe.each(ZONES)("ordinary changelogs in %s", (zone) => {
  it.each([
    [
      "headings in fences",
      "## 2.0\n- a\n\nFor example:\n\n````\n```\n## 9.0\n- no\n````\n## 1.0\n- b",
      ["2.0||a\nFor example:\n```\n## 9.0\n- no", "1.0||b"],
    ],
    ["CRLF", "## Unreleased\r\n- a\r\n  b\r\n", ["unreleased||a b"]],
    ["a byte order mark", "\uFEFF## 1.0\n- a", ["1.0||a"]],
    [
      "reference links",
      "## [1.0][x]\n- see [b]\n\n[x]: https://a.example\n[b]: https://b.example",
      ["1.0||see b"],
    ],
    ["build metadata", "## 2.0.0-RC1-SNAPSHOT+b.7\n- a", ["2.0.0-RC1-SNAPSHOT+b.7||a"]],
    [
      "mixed levels",
      "# 2.0.0\n### Fixes\n- a\n### 1.0.1 (2020-02-02)\n- b\n## 1.0.0\n- c",
      ["2.0.0||a", "1.0.1|2020-02-02|b", "1.0.0||c"],
    ],
    ["nested bullets", "## 1.0\n- a:\n  - b\n    - c\n- d\n\n  e", ["1.0||a:\nb\nc|d\ne"]],
    ["a yanked release", "## 1.1 - 2020-03-04 [YANKED]\n- a", ["1.1|2020-03-04|a"]],
    [
      "the turn of a year",
      "## 2.0 (January 1, 2021)\n## 1.0 (2020-12-31)",
      ["2.0|2021-01-01", "1.0|2020-12-31"],
    ],
    [
      "underlined headings",
      "1.1 Release notes\n===\n* a\n1.0 / 2020-01-05\n---\n* b",
      ["1.1||a", "1.0|2020-01-05|b"],
    ],
    [
      "versions in other titles",
      "## 1.1\n### Node 22.1 support\n- 1.0 was slow\n## 1.0",
      ["1.1||1.0 was slow", "1.0|"],
    ],
    ["the word Version", "## Version 2.10\n- a\n## Version 2.9", ["2.10||a", "2.9|"]],
    [
      "angle brackets",
      "## 1.0\n- a <slot> &lt;b&gt; `C<d>` 1 < 2 <b>e</b>",
      ["1.0||a <slot> <b> C<d> 1 < 2 e"],
    ],
    ["stars and underscores", "## 1.0\n- `a*` `b*` A_B_C *d*", ["1.0||a* b* A_B_C d"]],
    ["emoji", "## 🎉 1.0\n### :bug: Bug Fix\n- a", ["1.0||a"]],
    [
      "HTML around headings",
      '<a name="1.0" />\n## <small>1.0 (2020-01-05)</small>\n- a',
      ["1.0|2020-01-05|a"],
    ],
    ["package tags", "## @kiln/v2-glaze@1.0.0-next.1\n- a. Thanks @ada!", ["1.0.0-next.1||a."]],
  ])("%s", (_, text, wanted) => {
    vi.stubEnv("TZ", zone);
    expect(outline(text)).toEqual(wanted);
  });
});

describe("a changelog as people save it", () => {
  const clean =
    "## 1.1.0 - 2024-05-14\n\n### Fixed\n\n- Cones melt (#4)\n- Shelves hold\n\n## 1.0.0 - 2024-01-02\n\n### Added\n\n- Firing\n";
  const reading = (text) => [
    outline(text),
    parseFile(text).entries.map(({ kind, prs, markdown }) => [kind, numbers(prs), markdown]),
  ];

  it.each([
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["capital headings", (text) => text.replace(/^###.*/gm, (line) => line.toUpperCase())],
    ["no space after the hashes", (text) => text.replaceAll("# ", "#")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
    ["no blank lines", (text) => text.replaceAll("\n\n", "\n")],
    ["labels and no blank lines", (text) => text.replace(/### (.*)/g, "**$1:**").replaceAll("\n\n", "\n")],
    ["typographic bullets", (text) => text.replace(/^-/gm, "•")],
    ["numbers for bullets", (text) => text.replace(/^-/gm, "1.")],
    ["bullets indented like code", (text) => text.replace(/^-/gm, "\t-")],
    [
      "a title and badges",
      (text) =>
        `<p align="center"><img src="a.png"></p>\n# Kiln\n[![CI](https://a.example/b.svg)](https://a.example)\n${text}`,
    ],
  ])("is the same with %s", (_, change) => {
    expect(reading(change(clean))).toEqual(reading(clean));
  });
});
