import { expect, it } from "vitest";
import { entryOf, logins, numbers, PULLS, pr } from "../support.js";

const read = (note) => {
  const { text, prs, issues } = entryOf(`- ${note}`);
  return [text, numbers(prs), numbers(issues)];
};

it.each([
  [`Small door fixes ${pr(1)}`, "Small door fixes", [1], []],
  [`Door fix: ${pr(1)}`, "Door fix", [1], []],
  ["Seal it. Fixed in commit #284.", "Seal it. Fixed in commit #284.", [], []],
  ["Credits: add @ada [`9f3c2ab`](https://github.com/acme/kiln/commit/9f3c2ab)", "Credits: add @ada", [], []],
  [`Warn if the door is closed ${pr(1)}`, "Warn if the door is closed", [1], []],
  ["Mend a heat issue #2", "Mend a heat issue #2", [], [2]],
  ["Seal the door close #2", "Seal the door", [], [2]],
  ["Seal it. Fixes\n  #2", "Seal it.", [], [2]],
  ["Seal it. Pull request #1\n  by Ann Lee", "Seal it. Pull request #1 by Ann Lee", [1], []],
  ["Seal it (issue #2\n  from Ann Lee)", "Seal it (issue #2 from Ann Lee)", [], [2]],
  [
    "Seal it.\n  - #2 issue by @bo.\n  - #1 PR by @ada.",
    "Seal it.\n#2 issue by @bo.\n#1 PR by @ada.",
    [1],
    [2],
  ],
  ["fix(#2): Seal it (#1)", "Seal it", [1], [2]],
  ["Bugfix #2: Seal it\n\n  https://github.com/acme/kiln/issues/2", "Seal it", [], [2]],
  [`Add kiln.before ${pr(1)}`, "Add kiln.before", [1], []],
  ["Revert the seal (#2).\n  It was leaking. #1", "Revert the seal (#2). It was leaking.", [1], []],
  [
    "Seal it (#1). This, along with [#3], saves gas.",
    "Seal it (#1). This, along with [#3], saves gas.",
    [1],
    [],
  ],
  [`[Seal it](${PULLS}/1) (#3)`, "Seal it", [1, 3], []],
  ["Seal it #1 [Ann Lee](https://github.com/ada)", "Seal it", [1], []],
  ["Seal it (GitHub issue\n  2).", "Seal it.", [], [2]],
  ["Seal it. (It leaked.) #1.", "Seal it. (It leaked.)", [1], []],
  ["~~Seal it~~ (#1)", "~~Seal it~~", [1], []],
  [`Seal it if the door allows this ${pr(1)}`, "Seal it if the door allows this", [1], []],
  ["#1 door: resolves issue #2", "door: resolves issue #2", [1], [2]],
  ["Check names, addresses (@ada)", "Check names, addresses", [], []],
  ["Bugfix #2: Seal it (#1)", "Seal it", [1], [2]],
  ["revert: Seal it (#1)", "revert: Seal it", [1], []],
  ["#1 revert: fix: Seal it (#2) (@ada)", "revert: fix: Seal it (#2)", [1], []],
  ["[#1] Seal it, since [#2] made it leak", "Seal it, since [#2] made it leak", [1], []],
  ["[#1] Seal it, along with [#2] and [#3].", "Seal it, along with [#2] and [#3].", [1], []],
  ["Seal it by `@ada` in #1\n\n  > It leaked (#2)", "Seal it\nIt leaked", [1], []],
  ["Seal it. See pull request `#1`", "Seal it. See pull request #1", [1], []],
  ["Paint it `#333`", "Paint it #333", [], []],
  ["Seal it with pull-request #1", "Seal it with pull-request #1", [1], []],
  ["@ada fixed issue #2", "@ada fixed issue #2", [], [2]],
  ["Lift the limit added in v1.1 (#2) on heat (#1)", "Lift the limit added in v1.1 (#2) on heat", [1], []],
  ["Seal it ([#2](https://github.com/acme/kiln/discussions/2))", "Seal it", [], [2]],
  ["Call send_mail(@user)", "Call send_mail(@user)", [], []],
  [`Seal it, see ${pr(1)} and ${pr(3)} (@ada)`, "Seal it, see #1 and #3", [1, 3], []],
  ["Seal it (#1) and (#3)", "Seal it", [1, 3], []],
  ["Seal it #1 / #3", "Seal it", [1, 3], []],
  [`Seal it. [PR](${PULLS}/1)`, "Seal it.", [1], []],
  [`Seal it ([(#1)](${PULLS}/1))`, "Seal it", [1], []],
  [`[#1 Seal it](${PULLS}/1)`, "Seal it", [1], []],
  ["[fix] [#1] Seal it", "Seal it", [1], []],
  ["fix(door): #1 Seal it", "Seal it", [1], []],
  ["Seal it in (#1)", "Seal it in (#1)", [1], []],
  ["Seal it (issue2, pr10 by ann)", "Seal it (issue2, pr10 by ann)", [10], [2]],
  ["Seal it ([#2](https://bugs.example.org/2))", "Seal it", [], [2]],
  ["Seal it. Related: #2", "Seal it. Related: #2", [], [2]],
  ["Check the type of argument #2", "Check the type of argument #2", [], []],
  ["Backport #2", "Backport #2", [], []],
  ["[door] #1 Seal it", "[door] Seal it", [1], []],
  ["Seal it (Ann Lee #1,\n  Bo Bułat #3)", "Seal it (Ann Lee #1, Bo Bułat #3)", [1, 3], []],
  ["Seal it (issue2,\n  by ann).", "Seal it (issue2, by ann).", [], [2]],
  ["Seal it (see Trac #2)", "Seal it (see Trac #2)", [], [2]],
  ["Seal it. Bug #2 by Ann Lee", "Seal it. Bug #2 by Ann Lee", [], [2]],
  ["Seal it: (#1)", "Seal it", [1], []],
  ["Move it to `Kiln::Door`: #1", "Move it to Kiln::Door", [1], []],
  ["Seal it by @ada in [#1](https://github.com/acme/kiln/issues/1)", "Seal it", [1], []],
  ["Undo the change introduced in (#2)", "Undo the change introduced in (#2)", [], []],
  ["Bug #2 (a stuck door), seen in winter", "Bug #2 (a stuck door), seen in winter", [], [2]],
  ["fix: (#1) seal it", "seal it", [1], []],
  [`Restore what was removed in #2 ${pr(1)}`, "Restore what was removed in #2", [1], []],
  [`Honor labels for Pull Requests ${pr(1)}`, "Honor labels for Pull Requests", [1], []],
  ["Use checkout[@v4](https://github.com/v4) (#1)", "Use checkout@v4", [1], []],
  ["Seal it\n\n```\nkiln\n```\n\n(#1)", "Seal it\nkiln", [1], []],
  ["Seal it. Related to [#2].", "Seal it. Related to [#2].", [], [2]],
  ["**BREAKING** [#1] Seal it", "Seal it", [1], []],
  ["ed25519 key support", "ed25519 key support", [], []],
  ["Undo the auto-fixes #1", "Undo the auto-fixes", [1], []],
  ["door: Fixes #2 (#1)", "door: Fixes #2", [1], [2]],
  ["Seal it, freedesktop bug #2.", "Seal it, freedesktop bug #2.", [], [2]],
  [`Mend a door bug ${pr(1)}`, "Mend a door bug", [1], []],
  ["#1: Mark the doors @Documented", "Mark the doors @Documented", [1], []],
  ["Seal it. Fixes #2 & #4", "Seal it.", [], [2, 4]],
  [`Investigate GH-2 ${pr(1)} (@ada)`, "Investigate GH-2", [1], []],
  ["Add support for Debian #1", "Add support for Debian", [1], []],
  ["Remove the flag added by PR #2", "Remove the flag added by PR #2", [], []],
  [
    `Mend a crack from ${pr(2)} ([#1](https://github.com/acme/kiln/issues/1))`,
    "Mend a crack from #2",
    [1],
    [],
  ],
  ["Seal it by @[ada](https://github.com/ada).", "Seal it.", [], []],
  ["Seal it. #1,\n  `#3`", "Seal it. #1, #3", [1], []],
  ["Sign each request #1", "Sign each request", [1], []],
  [`Seal a crack from #2 ${pr(1)} (@ada)`, "Seal a crack from #2", [1], []],
  [`Label all PRs ${pr(1)} (@ada)`, "Label all PRs", [1], []],
  ["[Bug Fix] [commit](https://github.com/acme/kiln/commit/9f3c2ab): Seal it", "Seal it", [], []],
])("leaves a whole sentence of %j", (note, ...reading) => {
  expect(read(note)).toEqual(reading);
});

it.each([
  ["Seal it (#2, PR #1)", [1], [2]],
  ["Seal it. #2 via #1", [1], [2]],
  ["Seal it (reported by Ann Lee in #2)", [], [2]],
  ["Address #2 by sealing it", [], [2]],
  ["Mend a bug (#2) that let heat out", [], [2]],
  ["Mend a leak introduced in 1.1 (#3) by sealing it (#1)", [1], []],
  ["Seal the door (#1) and the flue (#3)", [1, 3], []],
])("tells the numbers of %j apart", (note, ...reading) => {
  expect(read(note).slice(1)).toEqual(reading);
});

it.each([
  ["Seal the door. @ada", "Seal the door.", ["ada"]],
  ["Mark the old doors @internal", "Mark the old doors @internal", []],
  ["Add an alias for @noon", "Add an alias for @noon", []],
])("reads the login that ends %j", (note, text, authors) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, logins(entry)]).toEqual([text, authors]);
});

it.each([
  "Seal it (non-breaking)",
  "Seal it (no breaking changes)",
  "Line breaking: keep words whole",
  "Fix breaking change: the door opens again",
  "Seal it. This is not a BREAKING change.",
  "Seal it (was incompatible)",
])("finds no mark in %j", (note) => {
  expect(entryOf(`- ${note}`).actionRequired).toBe(false);
});

it("knows its own repository under an earlier name", () => {
  const note = "- Seal it [#1](https://github.com/ann/node-kiln/pull/1), at last";
  expect(numbers(entryOf(note, { repository: "https://github.com/acme/kiln" }).prs)).toEqual([1]);
});

it("takes no pull request that is labelled as another project's", () => {
  const note = "- Seal it ([clay#9](https://github.com/acme/clay/pull/9))";
  expect(entryOf(note, { repository: "https://github.com/acme/kiln" }).prs).toEqual([]);
});

it.each([
  ["Accept IPv6 addresses #1", "Accept IPv6 addresses", [1]],
  ["Seal it, see #1 (@ada) and #2 (@bo)", "Seal it, see #1 (@ada) and #2", [1, 2]],
  ["Seal it [[#1]](https://github.com/acme/kiln/pull/1hg)", "Seal it", [1]],
  ["Seal it. Contributed by @ada!", "Seal it.", []],
  ["Seal it thanks to @ada .", "Seal it.", []],
  ["Seal it #1/#2", "Seal it", [1, 2]],
  ["Reverted the seal (#1) because it leaked", "Reverted the seal (#1) because it leaked", []],
  ["Seal it (fix  #2)", "Seal it", []],
  ['9f3c2ab Revert "Seal it (#1)"', 'Revert "Seal it (#1)"', []],
  ["Seal it, fixes #2,\n  which told of a crack", "Seal it, fixes #2, which told of a crack", []],
  ["Tell if the door is closed #1", "Tell if the door is closed", [1]],
  ["styles: Add a margin", "styles: Add a margin", []],
  ["Fixed `:` in names", "Fixed : in names", []],
  ["Seal it ({github_pr}`1`)", "Seal it", [1]],
])("reads %j as %j with the pull requests %j", (note, text, prs) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, numbers(entry.prs)]).toEqual([text, prs]);
});

it.each([
  [
    "Seal it\n  [Ann Lee](https://github.com/ann)\n  [#40](https://github.com/acme/kiln/pull/40)",
    "Seal it",
    [40],
  ],
  ["Seal it (ISSUE#35, #36)", "Seal it", []],
  ["Seal it (issues #71-#80)", "Seal it (issues #71-#80)", []],
  ["Fill kiln.__all__", "Fill kiln.__all__", []],
])("reads the text and the pull requests of %j", (note, text, prs) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, numbers(entry.prs)]).toEqual([text, prs]);
});

it.each([
  [`Merged ${pr(1)} which seals it`, "Merged #1 which seals it", [1], []],
  ["Mend the door issues: #2", "Mend the door issues: #2", [], [2]],
  ["Seal it upon close - #1", "Seal it upon close", [1], []],
  [`Seal it: _huge_ thanks @ada: ${PULLS}/1`, "Seal it", [1], []],
  ["Seal it. Thanks to @ada,\n  bo and cy.", "Seal it. Thanks to @ada, bo and cy.", [], []],
  ["Escape an & #1", "Escape an &", [1], []],
  [`Restore what was set previously ${pr(1)}`, "Restore what was set previously", [1], []],
  ["Seal it. PR #1, #3, PR #4", "Seal it.", [1, 3, 4], []],
  ["Seal it (#405437935)", "Seal it", [], [405437935]],
  ["Seal it (#2 https://github.com/acme/kiln/issues/2)", "Seal it", [], [2]],
  [
    "Seal it (#1). A fix for the lid (#2) is coming soon.",
    "Seal it (#1). A fix for the lid (#2) is coming soon.",
    [1],
    [],
  ],
  [
    "Seal it (#1), closes [/github.com/acme/kiln/pull/2#issuecomment-3](https://github.com//github.com/acme/kiln/pull/2/issues/issuecomment-3)",
    "Seal it",
    [1],
    [2],
  ],
])("%j reads as %j", (note, ...reading) => {
  expect(read(note)).toEqual(reading);
});

it.each([
  [`Seal it [PR](${PULLS}/1)`, "Seal it", [1], []],
  [`Seal it as in this [PR](${PULLS}/1)`, "Seal it as in this PR", [1], []],
  ["Seal it (#1,\n  broken in #3 (1.1)).", "Seal it (#1, broken in #3 (1.1)).", [1], []],
  [`Seal it for good: ${pr(1)}\n  This saves gas.`, "Seal it for good: #1 This saves gas.", [1], []],
  [
    "Seal it ([#2](https://github.com/acme/kiln/issues/2) via PR [#1](https://github.com/acme/kiln/issues/1))",
    "Seal it",
    [1],
    [2],
  ],
])("%j has the text %j", (note, ...reading) => {
  expect(read(note)).toEqual(reading);
});

it("a name that ends in a preposition does not need the credit after it", () => {
  expect(entryOf("- Use Array.from (#1)")).toMatchObject({ text: "Use Array.from", prs: [{ number: 1 }] });
});

it("a label gives the number of a link whose address is broken", () => {
  expect(entryOf("- Seal it. [PR#1](#https://kiln.example/1)").prs).toMatchObject([{ number: 1 }]);
});

it("the number of a report is not the note's own", () => {
  expect(entryOf("- Seal it (@ada in #1, identified by @bo in #2)").prs).toMatchObject([{ number: 1 }]);
});

it("takes no ordinal for a pull request, and no reporter for an author", () => {
  expect(entryOf("- New method #1: open the door").prs).toEqual([]);
  expect(entryOf("- Seal it. Thank you, [Ann](https://github.com/ada), for the issue.").authors).toEqual([]);
});
