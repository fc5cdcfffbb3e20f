import { expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { filed, inRelease, rules } from "../support.js";

it("ends bold breaking changes at the highlights", () => {
  const { entries } = inRelease(
    "**Breaking changes**:\n\n- Drop coal\n\nRelease highlights:\n\n- Add a timer",
  );
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it('reads a bullet "What\'s Changed" as a section', () => {
  const parsed = inRelease(
    "* What's Changed\n  - Seal the door at last (#1)\n  - Oil the hinge of the lid (#2)",
  );
  expect(filed(parsed)).toEqual(["1.2.0 Seal the door at last:4", "1.2.0 Oil the hinge of the lid:5"]);
});

it("ends an unclosed fence at an underlined release", () => {
  const parsed = parseFile(
    "1.1.0\n-----\n- Add a timer\n\n  ```ruby\n  timer.start\n\n1.0.0\n-----\n- Seal the door\n",
  );
  expect(filed(parsed).at(-1)).toBe("1.0.0 Seal the door:10");
  expect(rules(parsed)).toEqual(["unclosed-fence:5"]);
});

it.each([
  ["- master\n  - Add a timer\n- v1.1.0\n  - Oil it\n- v1.0.0\n  - Seal it\n", "unreleased Add a timer:2"],
  [
    "## 1.1.0\n- Oil it\n## 1.0.0\n- Seal it\n## Not released yet\n- Add a timer\n",
    "unreleased Add a timer:6",
  ],
])("finds the pending notes of %j", (text, note) => {
  expect(filed(parseFile(text))).toContain(note);
});
