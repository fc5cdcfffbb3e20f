import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import {
  advisoryRoles,
  asksForAction,
  breakAnnouncedIn,
  inferKinds,
  readText,
  statementsOf,
} from "../../src/meaning/index.js";
import { OTHER_BREAKS, REASONS } from "../../src/meaning/wording/denials.js";
import { UPGRADE_TITLE } from "../../src/meaning/wording/guides.js";

function kindsOf(text, filed) {
  const reading = readText(text);
  return inferKinds(reading, statementsOf(reading), filed);
}

describe("kinds", () => {
  it.each([
    ["kubeadm: fixed a crash.", "uncategorized", ["bug"]],
    ["🐛 Fix the pager", "uncategorized", ["bug"]],
    ["Update zlib to 1.3.1. This fixes a hang.", "uncategorized", ["dependency", "bug"]],
    ["Update zlib to 1.3.1 to fix CVE-2024-1234.", "uncategorized", ["security", "dependency"]],
    ["The agent no longer supports Windows 7.", "uncategorized", ["removal"]],
    ["Removed the `--old` flag.", "feature", ["removal"]],
    ["Removed the XML export plugin.", "other", ["removal"]],
    ["Removed the `--old` flag.", "removal", []],
    ["The `--old` flag will be removed in 2.0.", "other", ["deprecation"]],
    ["Added a pager.", "bug", []],
    ["The `--old` flag is removed by mistake.", "known-issue", []],
  ])("%j filed as %s gains %j", (text, filed, kinds) => {
    expect(kindsOf(text, filed)).toEqual(kinds);
  });

  it.each([
    "Removed a spurious log line.",
    "Fixed a crash when a pod is removed.",
    "Remove the restriction on names.",
    "Remove unused `helper()`.",
    "Remove the duplicate import.",
    "Fixed a warning that the API is deprecated.",
    "Use the new client instead of the deprecated one.",
    "Added an option to support files that have been removed.",
    "Added a test that we are not vulnerable to CVE-2024-1234.",
  ])("%j breaks nobody", (text) => {
    expect(kindsOf(text, "other")).toEqual([]);
    expect(kindsOf(text, "uncategorized")).not.toContain("removal");
  });
});

describe("action and breaks", () => {
  it.each([
    "No action required.",
    "No user action is required before upgrading.",
    "Action required: none.",
    "You do not need to migrate anything before upgrading.",
    "There are no breaking changes in this release.",
    "This is a non-breaking change.",
    "This should not be a breaking change.",
    "Revert an accidental breaking change.",
    "Bump clay, this fixes a binary incompatibility with Glaze",
    "Fixed line breaking in tables.",
    "The check now runs before upgrading.",
    "Fix the install command on Clay 10.x breaking change",
    "Remove breaking change of previous version",
    "We do not expect this library to receive API breaking changes.",
    "Restrict clay to <6 due to breaking changes introduced in clay 6",
    "Lock clay to 1.6 as 1.7 has breaking changes",
    "The new API is subject to backwards-incompatible changes.",
    "Reverted to coal as the switch to gas was a breaking change",
    ...[...OTHER_BREAKS, ...REASONS].map(({ example }) => example),
  ])("%j asks for nothing", (text) => {
    expect(asksForAction(readText(text))).toBe(false);
    expect(breakAnnouncedIn(readText(text))).toBeUndefined();
  });

  it.each([
    "This fix contains breaking changes.",
    "Updates to the plugin API are backwards incompatible.",
    "Update to protobuf 4 and users must regenerate their stubs.",
    "Fixed a bug in the serializer in a backwards incompatible way.",
    "Although unlikely to affect most users it is a breaking change.",
    "There are breaking changes in Kiln 3.0.",
    "We made a breaking change to fix this.",
    "Synced with upstream which is a breaking change.",
    "When updating you need to regenerate the keys.",
    "This may break out-of-tree plugins.",
    "Remove the bellows (breaks API&ABI)",
    "Rename a field, which could break your mapping.",
    "This is a _breaking API change_.",
    "Note this is source-level incompatible.",
    "Breaks 0.4.x compatibility",
    "Undo history is stored as JSON, which breaks backwards compatibility",
    "Revert to the old port. It breaks compatibility with 1.9 clients.",
    "Document API breaking change: save() returns a promise",
    "Exclude patterns are now globs, so there are breaking changes",
    "This is a change breaking previous behaviour",
    "Widen the door (ABI and API break)",
    "Revert the timer. This is a breaking change.",
    "Break kiln's API to add a timer",
    "You must also upgrade the fan.",
    "Drop the timer (this is an incompatible API change).",
    "Update to clay 4 which is a breaking change",
    "Fix a bug in the timer, a breaking change for gas kilns",
  ])("%j asks for action", (text) => {
    expect(asksForAction(readText(text))).toBe(true);
  });

  it.each([
    "Revert the timer, which was a breaking change.",
    "Reverts the timer, as it breaks compatibility.",
  ])("leaves the break in %j to the reverted change", (text) => {
    expect(asksForAction(readText(text))).toBe(false);
  });

  it.each(UPGRADE_TITLE.examples)("is inferred for a note under %j", (title) => {
    const { entries } = parseChangelog(
      `## 1.2.0\n### ${title}\n- The door opens inwards\n### Fixed\n- Seal it`,
    );
    expect(entries.map((entry) => [entry.actionRequired, entry.inferredActionRequired])).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  it("finds the line of a break in prose", () => {
    const prose = "### A new router\n\nIt is faster.\nIt is smaller.\n\n> ⚠️ Breaking change\n";
    expect(breakAnnouncedIn(readText(prose))).toMatchObject({ line: 5, text: "⚠️ Breaking change" });
  });

  it.each(["### Breaking changes\n\nNone.", "Run:\n\n```\ngrep 'breaking change' log\n```"])(
    "finds none in %j",
    (prose) => {
      expect(breakAnnouncedIn(readText(prose))).toBeUndefined();
    },
  );
});

it.each([
  ["CVE-2024-0001 (Medium): A leak in the proxy", ["fixes"]],
  ["Fix CVE-2024-0001: Incomplete fix for CVE-2023-0002", ["fixes", "mentions"]],
  ["Fixed an overflow. See [the advisory](https://example.com/CVE-2024-0001).", ["fixes"]],
  ["Fixes these:\n- CVE-2024-0001\n- GHSA-qppj-fm5r-hxr3", ["fixes", "fixes"]],
  ["Zeros are still allowed. The related advisory is CVE-2024-0001.", ["mentions"]],
  ["[CVE-2024-0001](https://example.com) Unbounded parsing in the proxy.", ["fixes"]],
  ["This does not fix CVE-2024-0001.", ["mentions"]],
])("the roles of the advisories in %j are %j", (text, roles) => {
  expect(advisoryRoles(readText(text)).map(({ role }) => role)).toEqual(roles);
});

it("a revert that tells why the undone change broke asks for nothing", () => {
  expect(asksForAction(readText('Revert "Trim names". This change was backwards incompatible.'))).toBe(false);
});

describe("a note under any kind", () => {
  it.each([
    "This release drops support for Go 1.16 and adds a timer.",
    "Add support for Python 3.8, and drop Python 3.4.",
    "Officially drop 1.8.7 support",
    "Normalize the repository, dropping node <10.13 support",
    "Support for Python 2.6 dropped.",
    "No longer supporting Rails 4.2",
    "Require ruby-2.4+",
    "Require Node 20. As before, Deno is supported too.",
    "The none cipher is no longer available.",
    "This release requires Python 3.4 or above.",
    "Minimum Rust version is 1.18.",
    "WASM support; MSRV 1.41+",
    "Bump the minimum required version to 1.28.",
    "Renamed `FixedMap` to `FixMap`.",
    "run_process() renamed to run()",
    "Array shrink was removed in favor of Tuple.",
    "Door#open no longer accepts an options hash.",
  ])("%j tells of a removal", (text) => {
    expect(kindsOf(text, "feature")).toContain("removal");
  });

  it.each([
    "The next release will drop support for Python 2.",
    "We may soon drop Ruby 2.2 support.",
    "Add drag and drop support",
    "Add drop shadow support",
    "Nothing was removed.",
    "Add drag/drop support for files",
    "Bump the minimum serde version to 1.0.100",
    "Re-add the timer, which was removed by mistake.",
    "Renamed open_door to unlock_door. The old name still works.",
    "Renamed README.txt to README.rdoc.",
    "Go 1.7 has been dropped from CI.",
    "The timer stops when the door is dropped.",
  ])("%j tells of none", (text) => {
    expect(kindsOf(text, "feature")).not.toContain("removal");
  });

  it.each([
    ["Removed the XML exporter", "change", "removal"],
    ["Deprecated the hourglass.", "feature", "deprecation"],
    ["[timer] The hourglass will be deprecated in 2.0", "change", "deprecation"],
    ["[ann] SECURITY: Refuse an empty password", "bug", "security"],
    ["Old hashes were vulnerable to a wraparound.", "bug", "security"],
  ])("%j under %s gains %s", (text, filed, kind) => {
    expect(kindsOf(text, filed)).toContain(kind);
  });

  it.each(["It is now mandatory to name the door.", "The ABI is not compatible with previous versions."])(
    "%j asks for action",
    (text) => {
      expect(asksForAction(readText(text))).toBe(true);
    },
  );
});

it.each([
  ["2.0.0", "New API, see UPGRADING.md", true],
  ["2.0.0", "Rework the door. Read the migration guide.", true],
  ["2.0.0", "Fix a typo in the migration guide", false],
  ["2.1.0", "Add a door. See the migration guide.", false],
  ["2.1.0", "Behavior change: the door opens left", true],
  ["2.1.0", "[Behaviour change] The door opens left", true],
  ["2.1.0", "Document a behavior change in clay", false],
])("in %s, the note %j is a step: %s", (version, note, inferredActionRequired) => {
  expect(parseChangelog(`## ${version}\n\n- ${note}\n`).entries).toMatchObject([
    { text: note, inferredActionRequired },
  ]);
});
