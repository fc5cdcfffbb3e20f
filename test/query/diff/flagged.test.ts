// What an author flags as a warning is a step of the upgrade, whatever its words.
import { describe, expect, it } from "vitest";
import { ASKS_NOTHING, FLAG } from "../../../src/meaning/wording/flags.js";
import { diffReleases, judgeGates } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

const reportOn = (body) =>
  diffReleases(changelogOf({ "1.1.0": body, "1.0.0": "- Light it" }), "1.0.0", "1.1.0");
const outcomeOf = async (body) => judgeGates(await reportOn(body), ["action-required"]).outcome;
const TEXT = "The log is rewritten at first start, so keep a copy.";

describe("a flag trips the gate", () => {
  it.each(FLAG.examples)("in the paragraph %j", async (text) => {
    expect(await outcomeOf(`${text}\n\n- Oil it`)).toBe("tripped");
  });

  it.each([
    `WARNING: ${TEXT}`,
    "IMPORTANT: Add the key to your config",
    `Oil it. **Important:** ${TEXT}`,
    `Oil it.\n\n  :::warning\n  ${TEXT}\n  :::`,
    `Oil it\n  - [IMPORTANT] ${TEXT}`,
  ])("in the note %j", async (note) => {
    expect(await outcomeOf(`- ${note}`)).toBe("tripped");
  });

  it.each([
    "### Warning\nThis version needs a gas line.",
    "### Upgrade notes\nEmpty the kiln first.\n### Fixed\n- Oil it",
    `### Important\n- ${TEXT}`,
    `### WARNING: keep a copy\n${TEXT} ${TEXT}\n### Fixed\n- Oil it`,
  ])("in the title of %j", async (body) => {
    expect(await outcomeOf(body)).toBe("tripped");
  });
});

it.each([
  `> [!CAUTION]\n> ${TEXT}`,
  `> **Warning**\n> ${TEXT}`,
  `:::warning\n\n${TEXT}\n\n:::`,
  `::: danger\n${TEXT}\n:::`,
  `!!! warning\n\n    ${TEXT}`,
  `\`\`\`{important}\n${TEXT}\n\`\`\``,
])("the plan quotes the words of %j", async (callout) => {
  const { steps, alsoRead } = await reportOn(`${callout}\n\n- Oil it`);
  expect(alsoRead).toMatchObject([{ id: steps[0].prose[0], sentence: TEXT }]);
});

it.each([
  `> [!NOTE]\n> ${TEXT}\n\n- Oil it`,
  "- warning: unused variable in the door",
  ...["There is nothing to do.", "This release is fully backwards compatible.", "Just bump the version."].map(
    (words) => `### Upgrade notes\n${words}\n### Fixed\n- Oil it`,
  ),
  "- Warning messages name their file",
  "- Important fix for the door",
  ...ASKS_NOTHING.examples.map((words) => `- IMPORTANT: ${words}`),
  "### Fixed\n- Warning: each door needs a key",
  "- Add a timer. Warning: it counts in minutes.",
  "### Warnings\n- Warn when the door is open",
])("%j trips nothing", async (body) => {
  expect(await outcomeOf(body)).toBe("clear");
});

it("of two notes with one number, the plan shows the one that is marked", async () => {
  const { changes } = await reportOn("- Support Clay 2 (#5)\n- BREAKING: Drop Clay < 2 (#5)");
  expect(changes.filter(({ actionRequired }) => actionRequired)).toMatchObject([{ text: "Drop Clay < 2" }]);
});

it("an urgent paragraph is quoted, and not krel's reminder above it", async () => {
  const title =
    "### Changes by Kind\n### Urgent Upgrade Notes\n*(No, really, you MUST read this before you upgrade)*";
  expect((await reportOn(`${title}\n\n${TEXT}`)).alsoRead).toMatchObject([
    { sentence: TEXT, actionRequired: true },
  ]);
  expect((await reportOn(`${title}\n\n- Seal it`)).alsoRead).toEqual([]);
});
