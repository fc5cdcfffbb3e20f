import { describe, expect, it } from "vitest";
import { filed, inRelease, KUBERNETES, rules } from "../support.js";

describe("prose beside notes", () => {
  it.each([
    "This release has breaking changes.",
    "The door's API is not backwards compatible.",
    "These changes do break some API compatibility.",
    "Compatibility with earlier versions is broken!",
    "It does not break the API, but it does bring breaking changes in behaviour.",
    "Note: It is not backwards compatible with code from previous versions.",
  ])("is reported for %j unless a note is marked", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual(["unread-notes:3"]);
    expect(rules(inRelease(`${text}\n\n- BREAKING: Seal it`))).toEqual([]);
    expect(rules(inRelease(`${text}\n\n- Seal it`, KUBERNETES))).toEqual([]);
  });

  it.each([
    "There should not be any breaking change.",
    "The next release will have breaking changes.",
    "See the guide for any breaking changes.",
  ])("is not reported for %j", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual([]);
  });

  it("is reported for a break in a release that has no note", () => {
    expect(rules(inRelease("The same as 1.1.1, with a number that shows the BC break."))).toEqual([
      "unread-notes:3",
    ]);
  });

  const change = "A quiet month. The door is now sealed while firing.";

  it("is a note, in its place, if it tells of a change that no note repeats", () => {
    const parsed = inRelease(`Welcome.\n\n${change}\n\nEnjoy.\n\n- Add a timer`);
    expect([filed(parsed), rules(parsed)]).toEqual([[`1.2.0 ${change}:5`, "1.2.0 Add a timer:9"], []]);
    expect(parsed.releases[0].prose.map(({ markdown }) => markdown)).toEqual(["Welcome.", "Enjoy."]);
  });

  it("is only a summary if a note repeats it", () => {
    const parsed = inRelease(`${change}\n\n- Seal the door`);
    expect([filed(parsed), rules(parsed)]).toEqual([["1.2.0 Seal the door:5"], []]);
  });

  it("is reported if such a change stands among thanks", () => {
    expect(rules(inRelease(`Thanks to all. ${change}\n\n- Add a timer`))).toEqual(["unread-notes:3"]);
  });
});
