import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseMarkdown, parserFor } from "../../src/markdown/parser.js";
import { parseFile } from "../../src/parse/index.js";
import { parseFolded } from "../../src/parse/regular/fold.js";
import { FoldedNode } from "../../src/parse/regular/node.js";
import { trailer } from "./support.js";

const SETTINGS = { seed: 20_240_502, numRuns: 800 };
const WITH_PLUGIN = { remarkPlugins: [() => {}] };

const of = (...choices) => fc.constantFrom(...choices);
const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(""));

const piece = fc.oneof(
  { weight: 6, arbitrary: of("Fire", "kiln", " ", " ", " the ", " `--hot`", "a_b", ".", ": ", "\n  door") },
  of(..."`_*:&<>()|!,-\"'\\".split(""), "  ", " \n  ", "fix", "GH-1", "abc1234", "no ", "action required"),
  of("https://a.example/b", "https://github.com/a/b/issues/3", "https://github.com/a/b/pull/3", "www.a.b"),
);
const words = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
const mark = of("- ", "- ", "- ", "* ");
const note = joined(
  mark,
  of("A", "`a`", ""),
  words,
  of(` ${trailer(7)}`),
  of("", " ", " [SIG Node and Apps]"),
);
const dependency = joined(
  mark,
  of("a.example/b_c", "clay", "www.a.example/b", "a__b__"),
  of(": v1.0", ": v1.0 → v1.1", ": [abc1234 → v2](https://a.example/c)", ": 1 kiln"),
);
const row = of("[a.tgz](https://a.example/a.tgz) | `0a1b`", "[b_c](https://a.example/b) | ff_", "[d](e) | f");
const others = of(
  ...["", "# v1.2.0", "## Dependencies", "## Contributors", "## Known Issues", "### A title", "Words."],
  ...["file | sha1\n-|-", "file | sha1", "-|-", "```", "<!--", "-->", "> Quote", "  - Nested", "---"],
  ...["- [v1](#v1)", "- [v1](#v1)\n  - [Downloads](#downloads)"],
);
const texts = fc
  .array(fc.oneof({ weight: 4, arbitrary: note }, dependency, row, { weight: 2, arbitrary: others }), {
    maxLength: 12,
  })
  .map((lines) => `# v1.3.0\n${lines.join("\n")}\n`);

const outline = ({ type, position, value, url, children }) => ({
  type,
  position,
  value,
  url,
  children: children?.map(outline),
});

const folded = (text) => parseFolded(text, parserFor(text, {}));

describe("regular lines", () => {
  it("are folded, but for the last of a list", () => {
    const [list] = folded(`- One ${trailer(1)}\n- Two ${trailer(2)}\n`).children;
    expect(list.children.map((item) => item instanceof FoldedNode)).toEqual([true, false]);
  });

  it("leave the tree as the parser would make it", () => {
    fc.assert(
      fc.property(texts, (text) => {
        expect(outline(folded(text))).toEqual(outline(parseMarkdown(text, WITH_PLUGIN)));
      }),
      SETTINGS,
    );
  });

  it("are read by their patterns as they would be from the tree", () => {
    fc.assert(
      fc.property(texts, (text) => {
        expect(parseFile(text)).toEqual(parseFile(text, WITH_PLUGIN));
      }),
      SETTINGS,
    );
  });
});
