import { describe, expect, it } from "vitest";
import { entryOf, inRelease, logins, numbers } from "../support.js";

describe("a table", () => {
  it("gives an entry for each row, with the credits of its other cells", () => {
    const entry = entryOf("Author | PR | Change | Area\n-|-|-|-\n@ada | #4 | Read `a\\|b` | fan");
    expect(entry).toMatchObject({ markdown: "Read `a|b`", scope: "fan", source: { line: 5 } });
    expect([numbers(entry.prs), logins(entry)]).toEqual([[4], ["ada"]]);
  });

  it("of typed commits is not part of the breaking changes above it", () => {
    const body =
      "## Breaking Changes\n### fan\n- Gone\n### door\nCommit | Type | Description\n-|-|-\n9f3c2ab | fix | Shut";
    expect(inRelease(body).entries.map(({ actionRequired, section }) => [actionRequired, section])).toEqual([
      [true, ["Breaking Changes", "fan"]],
      [false, ["door"]],
    ]);
  });

  it.each([
    "Type | Description\n-|-\nstring | A name",
    "Flag | Commit | Description\n-|-|-\n-v | 9f3c2ab | Loud",
  ])("stays prose if it is no list of changes: %j", (body) =>
    expect(inRelease(body).releases[0].prose[0].markdown).toBe(body),
  );
});
