// A release's text says that it breaks something, without a mark.
import { expect, it } from "vitest";
import { ACTION_RULES } from "../../../src/meaning/wording/action-rules.js";
import { BREAK_RULES } from "../../../src/meaning/wording/break-rules.js";
import { diffReleases, judgeGates } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

async function trips(body, version = "2.0.0", gate = "action-required") {
  const catalog = changelogOf({ [version]: body, "0.1.0": "- Light it" });
  const answer = await diffReleases(catalog, "0.1.0", version);
  return judgeGates(answer, [gate]).tripped.length > 0;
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
  "Any doors that do not match must be renamed before upgrading to 2.0.",
  "Config files are now validated strictly.",
  "Clients using the kiln's credentials to read other pots must change their credentials.",
  "Doors now lock. The old behaviour can be restored by passing false.",
  "Broken compatibility with previous versions",
  "Do not upgrade to 2.0 if you need coal.",
  "If you enabled the timer, ensure that all names are unique.",
  "Redirects are no longer followed. Set --follow=true to continue following them.",
  "Callers of `Wait` now must pass a context",
  "Clients expecting None will need to catch this exception.",
  "Any custom doors should be removed when upgrading.",
  "Change the constructor signature for Door",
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
  "Refactorings that do not break backwards compatibility",
  "Add a shim to keep the old behavior.",
  "Servers can now require users to log in again.",
  "There are some API changes, all backwards compatible.",
  "Rolls back breaking change in v1.0.1",
  "WARNING: this is the last release supporting Python 2!",
  "Update the code for clay. API changed from earlier versions.",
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

it.each([
  ["Rename package to kiln-ng", true],
  ["Rename the pool options from soft/hard to min/max", true],
  ["Renamed the UTC class to Utc", true],
  ["`Door.side` has been replaced by `Door.sides`.", true],
  ["Kiln now requires Clay 1.9", true],
  ["Faster firing, end of support for Python 2.6", true],
  ["Column no longer takes a type argument", true],
  ["Remove Python 3.7 from CI", true],
  ["Removed the client IP field from access logs", true],
  ["Removed the kiln executable from the gemspec", true],
  ["Rename command now keeps comments.", false],
  ["We plan to rename these metrics in 2.0: job_wait_seconds -> job_delay_seconds", false],
  ["feat: remove options.multiples", true],
  ["feat: remove the need for a key", false],
  ["renamed 'tree' argument to 'group'", true],
  ["The groupId and package name are now `com.example.kiln4`", true],
  ["Moved kiln into Kiln namespace", true],
  ["Stopped Python2.7 support", true],
  ["Windows 7 is now minimum supported", true],
  ["The rename subcommand now appends entries", false],
  ["Use renamed function for getting doors", false],
  ["Rename module files to use a new extension", false],
  ["Renamed the fuel option to gas. The old name works with a warning.", false],
  ["Remove usage of deprecated clay.fire()", false],
  ["Remove date from gemspec", false],
  ["Remove pin on clay", false],
  ["Removed pot names from event messages.", false],
])("takes %j for a removal: %s", async (note, isRemoval) => {
  expect(await trips(`- ${note}`, "2.0.0", "removal")).toBe(isRemoval);
});
