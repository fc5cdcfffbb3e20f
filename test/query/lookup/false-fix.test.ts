// Changelogs in which a version seems to have a fix that it lacks.
import { describe, expect, it } from "vitest";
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
