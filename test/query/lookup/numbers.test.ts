// A number may be a pull request's or an issue's, and the project's own or another's.
import { describe, expect, it } from "vitest";
import { NUMBER_RULES, numberRoles } from "../../../src/meaning/wording/cited-numbers.js";
import { lookUp } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

const KILN = "https://github.com/acme/kiln";
const pull = (number, home = KILN) => `([#${number}](${home}/pull/${number}))`;
const OLDEST = { "1.0.0": "- Light the fire" };
/** The answer in each release, oldest first. */
async function answers(releases, thing = 7) {
  const catalog = changelogOf(releases);
  const versions = Object.keys(releases).reverse();
  return Promise.all(versions.map(async (at) => (await lookUp(catalog, thing, { at })).included));
}

it.each(NUMBER_RULES.flatMap(({ role, examples }) => examples.map((text) => [text, role])))(
  "%j %s its number",
  (text, role) => {
    const entry = { kind: "bug", text, markdown: text, section: [], prs: [], issues: [{ number: 7 }] };
    expect(numberRoles(entry).get(7)).toBe(role);
  },
);

describe("an issue", () => {
  it.each(["Seal it, closes #7", "Fixes #7, a crack (#8)", `Seal it [#7](${KILN}/issues/7)`])(
    "comes with %j",
    async (note) => {
      expect(await answers({ "1.1.0": `- ${note}`, ...OLDEST })).toEqual([false, true]);
    },
  );

  it("is not said to be absent from a release that lacks its fix", async () => {
    const catalog = changelogOf({ "1.1.0": "- Seal it, closes #7", ...OLDEST });
    expect((await lookUp(catalog, 7, { at: "1.0.0" })).explanation).toMatch(
      /lacks the change for this issue/,
    );
  });

  it("is called one", async () => {
    expect(await lookUp(changelogOf({ "1.1.0": "- Seal it, closes #7" }), 7, { at: "1.1.0" })).toMatchObject({
      isIssue: true,
      explanation: "1.1.0 includes a change for this issue, since 1.1.0.",
    });
  });

  it.each([
    "- Add a workaround for issue #7 to the door",
    "- Seal it, which partially fixes #7",
    "### Known issues\n- It jams (issue #7)",
    "- Revert the fix for #7",
    "- Possible fix for the jam (issue #7)",
    "- Seal the door, possible fix for #7",
    "- Seal it (refs #6, #7)",
    "- Seal it, refs #7",
    "- Add a failing test (issue #7)",
    "- Remove fix for issue #7",
    "- Seal it, closes acme/clay#7",
    `**Closed issues:**\n\n- How hot is it? [#7](${KILN}/issues/7)`,
  ])("does not come with %j", async (notes) => {
    expect(await answers({ "1.1.0": notes })).toEqual([null]);
  });

  it("is in doubt until its last fix, whoever wrote it", async () => {
    const releases = {
      "1.2.0": "- Oil the hinge (#9) by @bo, closes #7",
      "1.1.0": "- Seal the door (#8) by @ada, closes #7",
    };
    expect(await answers(releases)).toEqual([null, true]);
  });

  it("is in doubt once its fix is reverted", async () => {
    const releases = { "1.2.0": "- Revert the fix for #7", "1.1.0": "- Seal it, closes #7" };
    expect(await answers(releases)).toEqual([true, null]);
  });

  it("on GitLab is not the merge request of its number", async () => {
    const home = "https://gitlab.com/acme/kiln/-";
    const releases = {
      "1.2.0": `- Oil it ([!7](${home}/merge_requests/7))`,
      "1.1.0": `- Seal it, closes [#7](${home}/issues/7)`,
    };
    expect(await answers(releases, "!7")).toEqual([false, true]);
    expect(await answers(releases, `${home}/issues/7`)).toEqual([true, true]);
  });
});

describe("a pull request", () => {
  it.each([
    "GH-7",
    `${KILN}/pull/7/files`,
    `${KILN}/issues/7#issuecomment-1`,
    "github.com/acme/kiln/pull/7",
    "acme/kiln/pull/7",
  ])("is found as %s", async (thing) => {
    expect(await answers({ "1.1.0": `- Seal it ${pull(7)}` }, thing)).toEqual([true]);
  });

  it("is in doubt where a later note says that it was left out", async () => {
    const releases = {
      "1.1.1": "- The fix for #7 didn't make it into 1.1.0",
      "1.1.0": "- Seal it (#7) by @ada",
    };
    expect(await answers(releases)).toEqual([null, true]);
  });

  it.each(["Revert #7 (#9)", "This partially reverses #7 (#9)"])("is put in doubt by %j", async (note) => {
    const releases = { "1.2.0": `- ${note}`, "1.1.0": "- Seal the door (#7)" };
    expect(await answers(releases)).toEqual([true, null]);
  });

  it("is reverted apart from the others of its note", async () => {
    const releases = { "1.2.0": "- Revert #7 (#9)", "1.1.0": "- Seal the door (#6, #7)" };
    expect([await answers(releases, 7), await answers(releases, 6)]).toEqual([
      [true, null],
      [true, true],
    ]);
  });

  it.each([
    ["Backport #7 to the old kiln (#8)", true],
    ["Backport #7 from upstream clay (#8)", false],
    ["Keep the door shut while the kiln is hot", null],
  ])("in a patch that says %j is %s", async (note, included) => {
    const releases = { "1.1.0": "- Keep the door shut while the kiln is hot (#7)", "1.0.1": `- ${note}` };
    expect((await answers(releases))[0]).toBe(included);
  });
});

describe("another repository's number", () => {
  const own = Array.from({ length: 12 }, (_, index) => `- Mend shelf ${index} ${pull(20 + index)}`).join(
    "\n",
  );
  const foreign = `- Update clay ${pull(7, "https://github.com/acme/clay")}`;

  it("is not the project's", async () => {
    const catalog = changelogOf({ "1.1.0": `${own}\n${foreign}` });
    expect(await lookUp(catalog, 7, { at: "1.1.0" })).toMatchObject({
      included: null,
      firstReleases: [],
      explanation: "The notes do not say: they cite this number only in acme/clay.",
    });
    expect((await lookUp(catalog, "acme/clay#7", { at: "1.1.0" })).included).toBe(true);
  });

  it("does not stand for the project's own", async () => {
    expect(await answers({ "1.2.0": `${own}\n- Seal it ${pull(7)}`, "1.1.0": foreign })).toEqual([
      false,
      true,
    ]);
  });

  it("may be meant by an address, where the notes name no repository", async () => {
    expect(await answers({ "1.1.0": "- Seal it (#7)" }, "https://github.com/acme/clay/pull/7")).toEqual([
      null,
    ]);
  });

  it("is not assumed of a linked credit among bare ones", async () => {
    expect(await answers({ "1.1.0": `- Seal it ${pull(7)}\n- Oil it (#8)\n- Mend it (#9)` })).toEqual([true]);
  });

  it("is not made the project's by one link among its own numbers", () => {
    const notes =
      "- Seal it [#1](../../issues/1)\n- Oil it (#2)\n- See https://github.com/acme/clay/issues/9";
    expect(changelogOf({ "1.1.0": notes }).entries[1].prs[0].repository).toBeNull();
  });

  it("is the project's from before it moved", async () => {
    const releases = { "1.2.0": own, "1.1.0": `- Seal it ${pull(7, "https://github.com/ada/kiln")}` };
    expect(await answers(releases)).toEqual([true, true]);
    expect(await answers(releases, `${KILN}/pull/7`)).toEqual([null, null]);
  });
});
