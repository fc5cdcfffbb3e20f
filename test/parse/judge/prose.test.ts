import { describe, expect, it } from "vitest";
import { NO_BREAK, SAYS_BREAK } from "../../../src/parse/judge/unread-prose.js";
import { filed, inRelease, KUBERNETES, rules } from "../support.js";

describe("prose beside notes", () => {
  it.each(SAYS_BREAK.examples)("is reported for %j unless a note is marked", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual(["unread-notes:3"]);
    expect(rules(inRelease(`${text}\n\n- BREAKING: Seal it`))).toEqual([]);
    expect(rules(inRelease(`${text}\n\n- Seal it`, KUBERNETES))).toEqual([]);
  });

  it.each(NO_BREAK.examples)("is not reported for %j", (text) => {
    expect(rules(inRelease(`${text}\n\n- Seal it`))).toEqual([]);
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
