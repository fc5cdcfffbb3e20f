// A release's notes may cite a number or an advisory that the release does not have.
import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { OPEN_RULES } from "../../../src/meaning/wording/open-issues.js";
import { lookUp } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

const ID = "CVE-2031-0001";
const LIST = `- ${ID}: the kiln leaks\n- It crashes (#7)`;
const included = async (releases, at) => (await lookUp(changelogOf(releases), 7, { at })).included;
const openings = OPEN_RULES.flatMap(({ examples }) => examples);

describe("what a release leaves open", () => {
  it.each([
    ...["Known issues", "Not yet fixed", "Open issues", "Limitations"].map(
      (title) => `### ${title}\n${LIST}`,
    ),
    ...["TODO", "Planned for 2.0"].map((title) => `**${title}**\n\n${LIST}`),
    ...openings.map((words) => (words.endsWith(":") ? `${words}\n\n${LIST}` : `- ${words} (${ID}) (#7)`)),
    `### TODO\n#### Parser\n${LIST}`,
    `- These issues remain open:\n  - ${ID}: the kiln leaks\n  - It crashes (#7)`,
  ])("comes only with the release that fixes it: %j", async (notes) => {
    const releases = { "1.2.0": `- Fix a crash (#7)\n- Fix ${ID}`, "1.1.0": `- Oil it\n\n${notes}` };
    expect(await included(releases, "1.1.0")).not.toBe(true);
    expect(await included(releases, "1.2.0")).toBe(true);
    expect((await lookUp(changelogOf(releases), ID)).fixedIn).toEqual(["1.2.0"]);
  });

  it("ends with the list below the sentence", () => {
    const { entries } = parseChangelog(
      "## 1.1.0\n\nThese are not fixed:\n\n- It crashes\n\nWe also did this:\n\n- Oil it\n",
    );
    expect(entries.map(({ kind }) => kind)).toEqual(["known-issue", "uncategorized"]);
  });

  it("is said to be in no release", async () => {
    const catalog = changelogOf({ "1.1.0": "### Known issues\n- It crashes (#7)" });
    expect((await lookUp(catalog, 7, { at: "1.1.0" })).explanation).toMatch(/no release lists it/);
  });
});

describe.each(["### Reverted", "The following changes were reverted:\n", "This release reverts:\n"])(
  "what is listed under %j",
  (title) => {
    const notes = `${title}\n- Fix ${ID} (#7)`;

    it("is not brought by that release", async () => {
      expect(await included({ "1.1.0": notes }, "1.1.0")).toBeNull();
      expect((await lookUp(changelogOf({ "1.1.0": notes }), ID)).fixedIn).toEqual([]);
    });

    it("is in doubt from then on", async () => {
      const releases = { "1.1.0": notes, "1.0.0": `- Fix ${ID} (#7)` };
      expect([await included(releases, "1.0.0"), await included(releases, "1.1.0")]).toEqual([true, null]);
    });
  },
);

describe("a number that a later release cites again", () => {
  it("may be an issue's, so the earlier release is in doubt", async () => {
    const releases = { "1.2.0": "- Fix the crash (#7)", "1.1.0": "- Work around the crash, see #7" };
    expect([await included(releases, "1.1.0"), await included(releases, "1.2.0")]).toEqual([null, true]);
  });

  it("is a pull request's if it has an author, and the later note is named", async () => {
    const catalog = changelogOf({
      "1.2.0": "- Fix the crash, again (#7) by @ada",
      "1.1.0": "- Fix the crash (#7) by @ada",
    });
    expect(await lookUp(catalog, 7, { at: "1.1.0" })).toMatchObject({
      included: true,
      explanation: expect.stringContaining("1.2.0 has a further note"),
    });
  });

  it("raises no doubt in the same words", async () => {
    expect(await included({ "1.2.0": "- Seal it (#7)", "1.1.0": "- Seal it (#7)" }, "1.1.0")).toBe(true);
  });
});

it("a patch that names a later line's pull request may have it", async () => {
  const releases = {
    "1.2.0 - 2024-02-01": "- Fix the crash (#7)",
    "1.1.1 - 2024-03-01": "- Mend the crash as #7 does (#9)",
    "1.1.0 - 2024-01-01": "- Light it",
  };
  expect([await included(releases, "1.1.0"), await included(releases, "1.1.1")]).toEqual([false, null]);
});

it("does not say that a release lacks a change if its text lists none", async () => {
  const catalog = changelogOf({
    "2.0.0": "- Seal it (#5)",
    "1.2.1": "See the changelog on the branch of this long-term release.",
    "1.2.0": "- Light it",
  });
  const answers = await Promise.all(["1.2.0", "1.2.1"].map((at) => lookUp(catalog, 5, { at })));
  expect(answers.map(({ included }) => included)).toEqual([false, null]);
});
