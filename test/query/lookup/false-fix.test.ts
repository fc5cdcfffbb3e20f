// Changelogs in which a version seems to have a fix that it lacks.
import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { diffReleases, judgeGates, lookUp } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

const ID = "CVE-2031-0001";
const verdictOn = async (releases, at) =>
  (await lookUp(changelogOf(releases), ID, { at })).sentences.map(({ key }) => key.replace("answer.", ""));

it.each(["1.2.2", "1.2.2 (not yet released)"])("%j does not pass a later backport on", async (undated) => {
  const catalog = changelogOf({
    "1.3.0 (2031-02-01)": "- Add a timer",
    [undated]: "- Oil it",
    "1.2.1 (2031-03-01)": "- Seal the door (#5)",
    "1.2.0 (2031-01-01)": "- Light it",
  });
  expect(catalog.releases.find(({ id }) => id === "1.3.0").previous).toBe("1.2.0");
});

it("a backport that calls itself one is not in the newer line before its original", async () => {
  const releases = {
    "2.0.1": `- Seal the door. Fixes ${ID}.`,
    "2.0.0": "- Add a timer",
    "1.3.1": `- Backport: seal the door. Fixes ${ID}.`,
    "1.3.0": "- Light it",
  };
  expect(await verdictOn(releases, "2.0.0")).toContain("mayBeAffected");
});

it.each([
  `- Known defects.\n  - ${ID} - using a fixed folder`,
  `### Known defects\n- ${ID}: the door opens`,
  `- Yanked because of a hole (${ID})`,
  `> [!WARNING]\n> - ${ID}: a crafted address crashes the updater`,
])("%j is no fix", async (body) => {
  expect(await verdictOn({ "1.0.1": body, "1.0.0": "- Light it" }, "1.0.1")).toContain("mayBeAffected");
});

it.each([
  `- Fixes ${ID}, a bug that got round the existing mitigations.`,
  `- Fixed a hole. See the advisory, including a workaround: ${ID}`,
  `### Fixed\n- Lock the door. This is ${ID}.`,
  `- Security: the door opens \`${ID}\``,
  `### This release addresses the following vulnerability\n- The door opens ${ID}`,
])("%j is a fix", async (body) => {
  expect(await verdictOn({ "1.0.1": body, "1.0.0": "- Light it" }, "1.0.1")).toContain("includesFix");
});

it("a release that says that it is vulnerable inherits no fix", async () => {
  const releases = { "1.0.2": `- It is vulnerable to ${ID}`, "1.0.1": `- Fix ${ID}` };
  expect(await verdictOn(releases, "1.0.2")).toContain("mayBeAffected");
});

it.each([`Fix an incomplete fix for ${ID}`, `Escape names, since the fix for ${ID} was incomplete`])(
  "%j puts the first fix in doubt",
  async (note) => {
    expect(await verdictOn({ "1.0.2": `- ${note}`, "1.0.1": `- Fix ${ID}` }, "1.0.1")).toContain(
      "furtherFix",
    );
  },
);

describe("an upgrade that loses a fix which only a note states", () => {
  const catalog = changelogOf({
    "2.0.1 (2031-04-01)": `- Lock the lid, which fixes ${ID}`,
    "1.3.1 (2031-03-01)": `- Fix ${ID}`,
    "2.0.0 (2031-02-01)": "- Add a timer",
    "1.3.0 (2031-01-01)": "- Light it",
  });
  const outcome = async (to, options) =>
    judgeGates(await diffReleases(catalog, "1.3.1", to, options), ["advisory"]).outcome;

  it("cannot be judged", async () => {
    expect(await outcome("2.0.0")).toBe("cannot-judge");
  });

  it("is clear once the id is accepted, or the target has a fix of its own", async () => {
    expect([await outcome("2.0.0", { accept: [ID] }), await outcome("2.0.1")]).toEqual(["clear", "clear"]);
  });
});

it.each([
  ["1.1.0", "1.1.0a", "1.1.1", "1.1.1a"],
  ["1.1.0.0", "1.1.0.1", "1.1.1.0", "1.1.1.1"],
  ["2.0.2-3", "2.0.2-4", "2.0.3-1", "2.0.3-2"],
  ["242-6", "242-7", "243-1", "243-2"],
])("after %s, the late revision %s is not in %s", async (first, late, next, fixed) => {
  const text = [
    [fixed, "Sep 2032", `Fix ${ID}`],
    [next, "Sep 2031", "Add a timer"],
    [late, "Sep 2032", `Fix ${ID}`],
    [first, "Sep 2030", "Light it"],
  ].map(([version, month, note]) =>
    version.includes("-")
      ? `kiln (${version}) unstable; urgency=low\n\n  * ${note}\n\n -- Ann Lee <ann@example.org>  Mon, 10 ${month} 10:00:00 +0000\n`
      : `## ${version} - 10 ${month}\n- ${note}\n`,
  );
  const catalog = parseChangelog(text.join("\n"), { file: first.includes("-") ? "changelog" : "NEWS.md" });
  expect((await lookUp(catalog, ID, { at: next })).sentences[0].key).toBe("answer.mayBeAffected");
  expect((await lookUp(catalog, ID, { at: fixed })).sentences[0].key).toBe("answer.includesFix");
  expect(judgeGates(await diffReleases(catalog, late, next), ["advisory"]).outcome).toBe("cannot-judge");
});

it.each([
  [`- Revert the fix for ${ID}`, "1.0.1", "1.0.2", "cannot-judge"],
  ["- Revert #5 (#6)", "1.0.0", "1.0.2", "cannot-judge"],
  [`- Revert the fix for ${ID}`, "1.0.1", "1.0.3", "clear"],
  [`- Drop the patch for ${ID} until fixed upstream`, "1.0.1", "1.0.2", "cannot-judge"],
  [`- Drop the patch for ${ID}, it is not included upstream`, "1.0.1", "1.0.2", "cannot-judge"],
  [`- Drop ${ID}.patch, it can cause data loss`, "1.0.1", "1.0.2", "cannot-judge"],
  [`- Drop the ${ID} patches temporarily`, "1.0.1", "1.0.2", "cannot-judge"],
  [`- Remove the fix for ${ID} and two other patches`, "1.0.1", "1.0.2", "cannot-judge"],
  [`- Drop the patch for ${ID}, no longer needed`, "1.0.1", "1.0.2", "clear"],
  [`- Drop ${ID}.patch, applied upstream`, "1.0.1", "1.0.2", "clear"],
])("with %j in 1.0.2, the gate from %s to %s is %s", async (note, from, to, outcome) => {
  const catalog = changelogOf({
    "1.0.3": `- Fix ${ID} in a better way`,
    "1.0.2": note,
    "1.0.1": `- Seal the door to fix ${ID} (#5)`,
    "1.0.0": "- Light it",
  });
  expect(judgeGates(await diffReleases(catalog, from, to), ["advisory"]).outcome).toBe(outcome);
});

it.each([`- Update clay to 3.0.15, for ${ID}`, `- Pass the host along, see ${ID}`])(
  "a report that loses %j is no all-clear",
  async (note) => {
    const report = await diffReleases(
      changelogOf({ "1.0.1": note, "1.0.0": "- Light it" }),
      "1.0.1",
      "1.0.0",
    );
    expect(judgeGates(report, ["advisory"]).outcome).toBe("cannot-judge");
  },
);

it.each([
  [`- New upstream version 1.26.5\n  - ${ID}: A slow pattern`, "includesFix"],
  [`- Avoid an overflow. ${ID}.`, "includesFix"],
  [`- Corrected a double free. Reported by Ann. [${ID}]`, "includesFix"],
  [`- Refresh patches and add ${ID}.patch`, "includesFix"],
  [`- Corrected the score of ${ID}`, "mayBeAffected"],
  [`- Avoid using the loader. ${ID}.`, "mayBeAffected"],
  [`- Upcoming security release:\n  - ${ID}: A slow pattern`, "mayBeAffected"],
  [`- New upstream release. Still open:\n  - ${ID}: A slow pattern`, "mayBeAffected"],
  [`- Still to do:\n  - ${ID}: A slow pattern`, "mayBeAffected"],
  [`- Fix the router due to upstream ${ID} fix`, "mayBeAffected"],
])("reads %j as %s", async (note, verdict) => {
  expect((await verdictOn({ "1.0.1": note }, "1.0.1"))[0]).toBe(verdict);
});

it("an oversight in a fix calls for a further one", async () => {
  const releases = { "1.0.2": `- The changes made for ${ID} had one oversight.`, "1.0.1": `- Fix ${ID}` };
  expect(await verdictOn(releases, "1.0.1")).toContain("furtherFix");
});
