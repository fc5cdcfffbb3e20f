import { describe, expect, it } from "vitest";
import { NO_BREAK, SAYS_BREAK } from "../../../src/parse/judge/unread-prose.js";
import { inRelease, KUBERNETES, rules } from "../support.js";

describe("prose beside notes", () => {
  it.each(SAYS_BREAK.examples)("is reported for %j unless a note is marked", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual(["unread-notes:3"]);
    expect(rules(inRelease(`${text}\n\n- BREAKING: Seal it`))).toEqual([]);
    expect(rules(inRelease(`${text}\n\n- Seal it`, KUBERNETES))).toEqual([]);
  });

  it.each(NO_BREAK.examples)("is not reported for %j", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual([]);
  });

  it("is reported if it tells of a change that no note repeats", () => {
    const above = "The door is now sealed while firing.\n\n";
    expect(rules(inRelease(`${above}- Add a timer`))).toEqual(["unread-notes:3"]);
    expect(rules(inRelease(`${above}- Seal the door`))).toEqual([]);
  });
});
