import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIALECTS } from "../../src/dialects/index.js";
import { parseChangelog } from "../../src/index.js";
import { parseFile, parseTree } from "../../src/parse/index.js";
import { pr, trailer } from "../parse/support.js";

const choiceOf = (text, dialect = undefined) => parseTree(text, { dialect }).state.dialectChoice;
const SIG_NOTE = "- Cool slowly (#1, @ada) [SIG Node]\n";

describe("a file's dialect", () => {
  it.each([
    ["## 1.0.0\n### Changes by Kind", "kubernetes", 'the heading "Changes by Kind"'],
    ["# v1.0.1\n## Changelog since v1.0.0", "kubernetes", 'the heading "Changelog since v1.0.0"'],
    [SIG_NOTE.repeat(2), "kubernetes", "several notes end like"],
    ["## 1.0.1\n### Patch Changes", "changesets", 'the heading "Patch Changes"'],
    [SIG_NOTE, "standard", "no heading"],
    [`## 1.0.0\n${SIG_NOTE.repeat(5)}`, "standard", "no heading"],
    ["## 1.0.0\n- Quote it:\n  ## Changes by Kind\n```\n## Patch Changes\n```", "standard", "no heading"],
  ])("of %j is %s", (text, name, reason) => {
    expect(choiceOf(text)).toMatchObject({ name, reason: expect.stringContaining(reason) });
  });

  it("is the one that the setting names, with its switches laid over it", () => {
    const text = "## Changes by Kind";
    const kubernetes = DIALECTS.get("kubernetes").switches;
    expect(choiceOf(text, "standard").switches).toEqual(DIALECTS.get("standard").switches);
    expect(choiceOf(text, { commitPrefixes: true }).switches).toEqual({
      ...kubernetes,
      commitPrefixes: true,
    });
    expect(choiceOf("", { extends: "kubernetes", fullTrailers: undefined }).switches).toEqual(kubernetes);
  });

  it.each([
    ["k8s", 'Unknown dialect "k8s". Expected one of: kubernetes, changesets, standard.'],
    [{ prefixes: true }, 'Unknown dialect switch "prefixes"'],
  ])("cannot be %j", (dialect, message) => expect(() => parseChangelog("- a", { dialect })).toThrow(message));
});

describe("each switch", () => {
  const first = (field) => (parsed) => parsed.entries[0]?.[field];
  const cases = {
    commitPrefixes: ["- fix: Seal it", first("kind"), "bug", "uncategorized"],
    inlinePullRequests: ["- Cool evenly, see #3", (parsed) => first("prs")(parsed).length, 1, 0],
    fullTrailers: ["- One\n\nTwo (#1, @ada)", first("text"), "One\nTwo", "One"],
    paragraphNotes: ["### Fixed\nSeal it (#1)", first("text"), "Seal it", undefined],
    genericHeadingKinds: ["### Other\n- One", first("kind"), "other", "uncategorized"],
    colonHeadings: [
      "Bug fixes:\n* a\n\nKilns:\n* b",
      ({ entries }) => entries[1].kind,
      "uncategorized",
      "bug",
    ],
    majorChangesBreak: ["### Major Changes\n- One", first("actionRequired"), true, false],
    groupHeadings: ["### Storage\n- One", first("sigs"), ["storage"], []],
    draftFileNames: ["- One", ({ releases }) => releases[0].version, "1.2.0", "1.2"],
  };

  it.each(Object.keys(DIALECTS.get("standard").switches))("%s does what it says", (name) => {
    const [text, read, ...expected] = cases[name];
    const results = [true, false].map((value) =>
      parseFile(text, { file: "notes-1.2.md", dialect: { [name]: value } }),
    );
    expect(results.map(read)).toEqual(expected);
  });
});

it("reads a note in the same way, whatever notes stand beside it", () => {
  const of = (...choices) => fc.constantFrom(...choices);
  const note = fc
    .tuple(
      of("", "fix: ", "feat(fan)!: ", "[fan] ", "[BUGFIX] ", "**Fixed** ", "fan: "),
      of("Seal it", "Undo #9 today", "See # Patch Changes", "Use ## Changes by Kind", "fan\n  - Spin (#8)"),
      of("", " (#1)", ` ${pr(2)}`, " (#3, @ann)", ` ${trailer(4)}`, " (#5, @ann", " by @ann in #6"),
      of(
        "",
        " [SIG Node]",
        " ([#7](https://github.com/kubernetes/kubernetes/pull/7), [@bo](https://github.com/bo))",
      ),
    )
    .map((parts) => `- ${parts.join("")}\n`);
  const notes = fc.array(note, { maxLength: 4 }).map((list) => list.join(""));
  const headings = of("", "### Other\n", "### Storage\n", "### Major Changes\n", "### Changes by Kind\n");
  // Without a repository, the file's links would say where a bare number points.
  const options = { repository: "https://github.com/acme/kiln" };
  const entriesAt = (start, own, rest) => {
    const firstLine = start.split("\n").length;
    return parseFile(start + own + rest, options)
      .entries.filter(
        ({ source }) => source.line >= firstLine && source.line < (start + own).split("\n").length,
      )
      .map(({ source, ...entry }) => entry);
  };
  fc.assert(
    fc.property(headings, notes, note, notes, (heading, above, own, below) => {
      const alone = entriesAt(`## 1.1.0\n${heading}`, own, "");
      expect(alone).not.toEqual([]);
      expect(entriesAt(`## 1.1.0\n${heading}${above}`, own, below)).toEqual(alone);
    }),
    { seed: 20_240_503, numRuns: 500 },
  );
});

it("has each switch in the docs, with the dialects that turn it on", () => {
  const page = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
  for (const name of Object.keys(DIALECTS.get("standard").switches)) {
    const on = [...DIALECTS].flatMap(([dialect, { switches }]) => (switches[name] ? dialect : [])).reverse();
    expect(page).toMatch(new RegExp(`^\\| \`${name}\` \\|.*\\| ${on.join(", ")} \\|$`, "m"));
  }
});
