// A release's text says that it breaks something, without a mark.
import { expect, it } from "vitest";
import { ACTION_RULES } from "../../../src/meaning/wording/action-rules.js";
import { BREAK_RULES } from "../../../src/meaning/wording/break-rules.js";
import { diffReleases, judgeGates } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

async function trips(body, version = "2.0.0") {
  const catalog = changelogOf({ [version]: body, "0.1.0": "- Light it" });
  const answer = await diffReleases(catalog, "0.1.0", version);
  return judgeGates(answer, ["action-required"]).tripped.length > 0;
}

it.each([...BREAK_RULES, ...ACTION_RULES].map(({ example }) => example))(
  "trips the gate as a paragraph, as it would as a bullet: %s",
  async (example) => expect(await trips(`${example}\n\n### Fixed\n\n- Oil it`)).toBe(true),
);

it.each([
  "There's an upgrade guide available",
  "Please read the guide on migrating from Kiln 1.x to 2.0",
  "Check the Migration of your ovens from versions 1.x for more",
  "Rename the door (see UPGRADING)",
  "The door opens left. This is the reason for the major version bump.",
  "Significant changes to the API",
  "Any code that reads the door will likely break.",
  "The bug fix for `open` is a breaking change",
  "`fuel` is now a required option.",
  "Callers can no longer pass the fuel by position",
  "Doors now lock. Pass `lock=false` to restore the previous behaviour.",
  "Slight behavior change: the door opens left",
  "API change: add_shelf takes a height",
  "**Major Change** `lock` defaults to false",
  "2 major (oft incompatible) changes:\n  - Renamed it\n  - Moved it",
])("trips on %j", async (note) => expect(await trips(`- ${note}`)).toBe(true));

it.each([
  "Improve the migration guide",
  "Major version bump as we are now under another licence",
  "Pin clay. There are API changes in its 5.0 release.",
  "No longer require users to pass a key",
  "Move the templates, which is necessary to preserve old behavior",
  "If you relied on the old behavior, feel free to file an issue",
  "API change: added a shelf",
  "Major change to the docs' theme",
])("passes %j", async (note) => expect(await trips(`- ${note}`)).toBe(false));

it.each([
  ["2.0", true],
  ["2.0.0-rc.1", true],
  ["0.2.0", true],
  ["0.2.1", false],
  ["2.1.0", false],
])("takes a pointer to a guide for a step in %s: %s", async (version, isStep) => {
  expect(await trips("- Widen the door. See the upgrade guide.", version)).toBe(isStep);
});
