import { expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { RESTORATIONS } from "../../../src/meaning/statements/restorations.js";
import { lookUp } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

const ask = (older, newer, name) =>
  lookUp(parseChangelog(`## 1.1.1\n\n${newer}\n\n## 1.1.0\n\n${older}\n`), name, { at: "1.1.1" });

it.each([
  "- Clay/x/slip has been updated to bring in a fix",
  "- Update clay/x/slip dependency to bring in a fix",
])("gives no version of a module after %j", async (note) => {
  const list = "### Dependencies\n\n#### Changed\n\n- clay.org/x/slip: v0.1.0 → v0.2.0";
  expect(await ask(list, note, "clay.org/x/slip")).toMatchObject({ version: null });
  expect(await ask(list, "- Seal the door", "clay.org/x/slip")).toMatchObject({ version: "v0.2.0" });
});

it.each([
  [
    "job_wait_seconds",
    "- The following metrics are removed:\n  - These replace them:\n    - `job_wait_seconds` -> `job_delay_seconds`",
  ],
  ["Door.open()", "- remove `Door.open()` method (deprecated since 1.1.0 - use `seal()`)"],
  ["WarmCache", "- The feature gate was renamed from `WarmCache` to `HotCache`."],
])("knows that %s is gone", async (name, note) => {
  expect(await ask("- Seal the door", note, name)).toMatchObject({ stage: "removed" });
});

it("does not take a flag from all of kubectl when one of its commands loses it", async () => {
  const answer = await ask(
    "- Add `--replicas` to `kubectl create`",
    "- Remove `--replicas` from `kubectl run`",
    "--replicas",
  );
  expect(answer).toMatchObject({
    stage: null,
    explanation: expect.stringContaining("removed it for kubectl run"),
  });
});

it("remembers that a feature went before its gate did", async () => {
  const answer = await ask(
    "- The `WarmCache` feature has been removed.",
    "- Removed the `WarmCache` feature gate.",
    "WarmCache",
  );
  expect(answer.explanation).toBe("1.1.0 removed the feature, with its gate.");
});

it.each(RESTORATIONS.flatMap(({ examples }) => examples))("%j takes a removal back", async (note) => {
  expect(await ask("- Removed `old_door()`", `- ${note}`, "old_door()")).toMatchObject({ stage: null });
});

it.each([
  ["`old_door()` has been removed and `lid()` has been renamed to `old_door()`", null],
  ["Remove `old_door()` from the README", "deprecated"],
  ["Remove the `old_door()` `lock` parameter", "deprecated"],
  ["`old_door()` is renamed to `door()`; the old name will be\n  removed in 3.0", "deprecated"],
  ["Remove deprecated `old_door` getter", "removed"],
  ["`old_door()` is now gone", "removed"],
])("after %j, a deprecated function is %s", async (note, stage) => {
  expect(await ask("- Deprecate `old_door()`", `- ${note}`, "old_door")).toMatchObject({ stage });
});

it("takes the added modules of a release's second list, where its first has none", async () => {
  const changed = "#### Changed\n- clay.example/slip: v1.0.0 → v1.1.0";
  const catalog = changelogOf({
    "1.3.0": `### Dependencies\n${changed}\n### Dependencies\n#### Added\n- clay.example/ash: v2.0.0\n${changed}`,
  });
  expect((await lookUp(catalog, "clay.example/ash", { at: "1.3.0" })).version).toBe("v2.0.0");
});
