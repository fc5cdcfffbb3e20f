import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import {
  by,
  entryOf,
  inRelease,
  KUBERNETES,
  logins,
  numbers,
  PULLS,
  pr,
  rules,
  trailer,
} from "../support.js";

it.each([
  [`- Undo #3\n  (#[4](${PULLS}/4))`, "Undo #3", [4], []],
  [`- Seal it\n  Submitted by @ada (See ${pr(4)})`, "Seal it", [4], ["ada"]],
  ["- Seal it, as reported by @ada", "Seal it, as reported by @ada", [], []],
  ["- Seal it. (Pull #4)", "Seal it.", [4], []],
  ["- Seal it via #4", "Seal it via #4", [4], []],
  ["- (#4) `door` is sealed", "door is sealed", [4], []],
  ["- Seal the door: pull request #4", "Seal the door", [4], []],
  ["- @ada, @bo - seal it", "seal it", [], ["ada", "bo"]],
  ["- #3: The door sticks (fixed by #4)", "The door sticks", [4], []],
  ["- #4 Seal it\n  [Ann Lee](https://github.com/ann)", "Seal it", [4], ["ann"]],
  ["- Seal it (#4)\n\n  [Ann Lee (@ann)](https://github.com/ann)", "Seal it", [4], ["ann"]],
  ["- Seal it by IP address #4", "Seal it by IP address", [4], []],
  [`- Seal the listed refs: ${PULLS}/4`, "Seal the listed refs", [4], []],
  [`- Seal it [PR: #4](${PULLS}/4)`, "Seal it", [4], []],
  ["- `9f3c2ab` Seal it (#4)", "Seal it", [4], []],
  ["- `9f3c2ab` is the new seed (#4)", "9f3c2ab is the new seed", [4], []],
])("takes the credits out of %j", (body, text, prs, authors) => {
  const entry = entryOf(body);
  expect([entry.text, entry.markdown.replaceAll("`", ""), numbers(entry.prs), logins(entry)]).toEqual([
    text,
    text,
    prs,
    authors,
  ]);
});

it("credits another repository's pull request only where it is the whole note", () => {
  const link = "[Seal it](https://github.com/acme/oven/pull/4)";
  const { entries } = inRelease(`- ${link}\n- Like ${link}`, { repository: "https://github.com/acme/kiln" });
  expect(entries.map(({ prs }) => prs.map(({ repository }) => repository))).toEqual([["acme/oven"], []]);
});

it("prefers a linked pull request to a bare number that the note only refers to", () => {
  expect(numbers(entryOf(`- Seal it, see #3 and ${pr(4)} for the reason`).prs)).toEqual([4]);
});

it("keeps a number that a sentence needs across a line's end", () => {
  expect(entryOf("- Seal it. See\n  #4.").text).toBe("Seal it. See #4.");
});

describe("trailers", () => {
  it.each([
    [`Glaze dries ${trailer(7)}`, [7], ["ada"]],
    ["Glaze dries (#7, @ada) [SIG Node]", [7], ["ada"]],
    [`Glaze dries (${pr(7)}, ${by("ada")}; ${pr(8)}, ${by("bo")})`, [7, 8], ["ada", "bo"]],
    [`Glaze dries (${pr(7)},\n  ${by("ada")})`, [7], ["ada"]],
    [`Glaze ${trailer(7)} dries`, [7], ["ada"]],
    [`Glaze dries (${pr(7)}, [ada](https://github.com/ada))`, [7], ["ada"]],
    [`Glaze dries by @ada[bot] in ${PULLS}/7`, [7], ["ada[bot]"]],
    [`Glaze dries [\\#7](${PULLS}/7) ([ada](https://github.com/ada))`, [7], ["ada"]],
    [`${pr(7)} Thanks ${by("ada")}! - Glaze dries`, [7], ["ada"]],
    ["Glaze dries [[GH-7]](https://github.com/acme/kiln/issues/7)", [7], []],
    ["Glaze dries #7, #8", [7, 8], []],
    ["Glaze dries (#7) (abc1234), closes #9", [7], []],
    ["Glaze dries (issue #9)", [], []],
    ["Glaze dries (other/repo#9)", [], []],
  ])("reads %j", (note, prs, authors) => {
    const entry = entryOf(`- ${note}`);
    expect([entry.text, entry.markdown, numbers(entry.prs), logins(entry)]).toEqual([
      "Glaze dries",
      "Glaze dries",
      prs,
      authors,
    ]);
  });

  it.each([`(${pr(7)}, ${by("ada")}`, `(${pr(7)}), ${by("ada")})`, `([#7],(${PULLS}/7), ${by("ada")})`])(
    "reads and reports %j",
    (broken) => {
      const parsed = inRelease(`- Glaze dries ${broken}\n- Other ${trailer(8)}`, KUBERNETES);
      expect(parsed.entries[0]).toMatchObject({
        markdown: "Glaze dries",
        prs: [{ number: 7 }],
        authors: [{ login: "ada" }],
      });
      expect(rules(parsed)).toEqual(["broken-trailer:3"]);
    },
  );

  it("takes a number before a full trailer, or in code, for a mention", () => {
    expect(entryOf(`- Undo (#5) ${trailer(7)}`)).toMatchObject({ text: "Undo (#5)", prs: [{ number: 7 }] });
    expect(entryOf("- Paint it `#123`").prs).toEqual([]);
  });

  it.each([
    [512, 5123],
    [5123, 512],
    [51233, 5123],
    [5124, 5123],
  ])("settles the label #%i on a link to %i", (label, address) => {
    const others = [5001, 5002, 5003].map((number) => `- Other ${trailer(number)}`).join("\n");
    const parsed = inRelease(`- Glaze ([#${label}](${PULLS}/${address}), @ada)\n${others}`);
    expect(parsed.entries[0].prs).toEqual([{ number: 5123, repository: "acme/kiln", url: `${PULLS}/5123` }]);
    expect(rules(parsed)).toEqual(["label-url-mismatch:3"]);
  });

  it.each([
    ["https://github.com/acme/kiln", "#7", `${PULLS}/7`],
    ["https://gitlab.com/acme/shed/kiln", "!7", "https://gitlab.com/acme/shed/kiln/-/merge_requests/7"],
    ["https://codeberg.org/acme/kiln", "#7", "https://codeberg.org/acme/kiln/pulls/7"],
  ])("links a bare number in %s", (repository, number, url) => {
    expect(entryOf(`- Glaze (${number})`, { repository }).prs[0].url).toBe(url);
  });

  it("learns the repository from the file's own links", () => {
    const { entries, releases } = parseFile(
      "## [1.1.0](https://github.com/acme/kiln/compare/v1.0.0...v1.1.0)\n- Glaze (#7)",
    );
    expect([entries[0].prs[0].url, releases[0].base]).toEqual([`${PULLS}/7`, "1.0.0"]);
  });
});

it("takes a broken link to another repository for one pull request", () => {
  const { entries } = parseFile(
    `- A ${trailer(1)}\n- B ${trailer(2)}\n- C ([#7],(https://github.com/else/where/pull/7), ${by("ada")})`,
  );
  expect(entries[2].prs.map(({ repository }) => repository)).toEqual(["else/where"]);
});

it("leaves no gap in the Markdown where a credit had a line of its own", () => {
  expect(entryOf("- Add prompts\n  [#14](https://github.com/acme/kiln/pull/14).").markdown).toBe(
    "Add prompts.",
  );
});

it("does not take the repository from another tracker's page", () => {
  const entry = entryOf("- Seal it (#102)\n- Fixes http://code.google.com/p/kiln/issues/detail?id=20");
  expect(entry.prs).toMatchObject([{ number: 102, url: null }]);
});

it.each([
  [`Seal it [GH-2](https://github.com/acme/kiln/issues/2), [PR-1](${PULLS}/1)`, "Seal it", [1]],
  ["Build fixes [PR#1, PR#2]", "Build fixes", [1, 2]],
  [`Fire pots that are Pending ${pr(1)}`, "Fire pots that are Pending", [1]],
  [
    "seal Door#open ([#1](https://github.com/acme/kiln/issues/1)), closes [Door#open](https://github.com/Door/issues/open)",
    "seal Door#open, closes Door#open",
    [1],
  ],
])("takes the pull requests out of %j", (note, text, prs) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, numbers(entry.prs)]).toEqual([text, prs]);
});

it("takes the repository that most credits name for the file's own", () => {
  const own = Array.from({ length: 10 }, (_, index) => `- Seal it (acme/kiln#${index + 1} by @ada)`);
  const { entries } = inRelease([...own, "- Vent it (acme/clay#11)"].join("\n"));
  expect(entries.map(({ prs }) => numbers(prs)).slice(-2)).toEqual([[10], []]);
  expect(entryOf(own[0]).prs).toEqual([]);
});

it("reads brackets inside a link as it does those around one", () => {
  const entry = entryOf(`- Seal it [(#1)](${PULLS}/1). It was loose. [(#2)](${PULLS}/2)`);
  expect([entry.text, numbers(entry.prs)]).toEqual(["Seal it (#1). It was loose.", [1, 2]]);
});

it.each([
  ["https://github.com/acme/kiln", "https://github.com/acme/kiln/"],
  [undefined, null],
])("gives relative links the address of the repository %s", (repository, start) => {
  const note = "- [9f3c2ab](../../commit/9f3c2ab) Seal it ([#1](../../pull/1)) ([#2](../../issues/2))";
  const { text, prs, issues, commits } = entryOf(note, { repository });
  expect(text).toBe("Seal it");
  expect([...prs, ...issues, ...commits].map(({ url }) => url)).toEqual(
    ["pull/1", "issues/2", "commit/9f3c2ab"].map((path) => start && start + path),
  );
  expect(numbers(issues)).toEqual([2]);
});

it("takes the numbers out of Cocogitto's lines, and leaves the name", () => {
  const commit = "[9f3c2ab](https://github.com/acme/kiln/commit/9f3c2ab)";
  const entry = entryOf(`- Seal it ([#1](https://github.com/acme/kiln/issues/1)) - (${commit}) - Ann Lee`);
  expect([entry.text, numbers(entry.prs), entry.commits.length]).toEqual(["Seal it - Ann Lee", [1], 1]);
});

it("takes a number beside a link to that issue for no pull request", () => {
  const entry = entryOf("- Seal it - reported by [ada on GitHub](https://github.com/acme/kiln/issues/2) #2");
  expect([numbers(entry.prs), numbers(entry.issues)]).toEqual([[], [2]]);
});
