import { describe, expect, it } from "vitest";
import { entryOf, inRelease, KUBERNETES, trailer } from "../support.js";

describe("a note", () => {
  it.each([
    ["- **Dropped Node 14**\n  - Move on to Node 16 (#13)", "Dropped Node 14"],
    ["- **BREAKING: new config**\n  - Move your file (#3)", "new config"],
    ["- Plugins\n  - see #14", "Plugins"],
  ])("keeps the headline of %j", (body, headline) => expect(entryOf(body).text).toContain(headline));

  it("loses a terminal's colours", () => {
    expect(entryOf("\u001b[1;32m- Go \u001b[4mgreen\u001b[m").text).toBe("Go green");
  });

  it("may have a commit or a mark before its prefix", () => {
    expect(entryOf("- [9f3c2ab](https://github.com/a/b/commit/9f3c2ab) fix: Shut")).toMatchObject({
      kind: "bug",
      text: "Shut",
    });
    expect(entryOf("- **(SEMVER-MAJOR)** **fan**: Stop")).toMatchObject({
      actionRequired: true,
      scope: "fan",
    });
  });
});

describe("an entry's Markdown", () => {
  it.each([
    ["is dedented", `*   One.\n\n    - two ${trailer(1)}`, "One.\n\n- two"],
    ["keeps emphasis whole", `- **One ${trailer(1)}**`, "**One**"],
    ["loses a leading mark", "- **ACTION REQUIRED:** One", "One"],
    ["has its definitions", "- See [one] [#2]\n\n[one]: /a\n[#2]: /b", "See [one]\n\n[one]: /a"],
    ["has its fence closed", `- One\n  \`\`\`\n  two ${trailer(1)}\n- Three`, "One\n```\ntwo\n```"],
    ["keeps code that touches its fences", "- One\n  ```run a\n  b``` (#1, @ada)", "One\n```\nrun a\nb\n```"],
    ["loses a trailer after a fence", `- One\n  \`\`\`\n  two\n  \`\`\` ${trailer(1)}`, "One\n```\ntwo\n```"],
    ["loses a trailer after a comment", `- One\n  <!--\n  two\n  --> ${trailer(1)}`, "One\n<!--\ntwo\n-->"],
    [
      "runs on to its trailer",
      `- One:\n\n\`\`\`\na:\n  b\n\`\`\`\n\n${trailer(1)}`,
      "One:\n\n```\na:\n  b\n```",
    ],
    ["holds the body of a bullet indented by one", ` - One\n\n  Two ${trailer(1)}`, "One\n\nTwo"],
  ])("%s", (_, body, markdown) => {
    expect(entryOf(body, KUBERNETES).markdown).toBe(markdown);
  });
});

describe("nested bullets", () => {
  const texts = (body) =>
    inRelease(body, KUBERNETES).entries.map(({ section, text }) => [...section, text].join(" > "));

  it("are entries where they have trailers of their own", () => {
    expect(texts(`- One. ${trailer(1)}\n  - detail\n  - Two ${trailer(2)}`)).toEqual(["One.\ndetail", "Two"]);
  });

  it("are filed under a bullet that is only a label", () => {
    expect(texts(`- kubelet\n  - One\n  - Two ${trailer(2)}`)).toEqual(["kubelet > One", "kubelet > Two"]);
  });

  it("stay in a note whose trailer krel put on the last of them", () => {
    expect(texts(`- kubelet:\n  - One\n  - Two ${trailer(2)} [SIG Node]`)).toEqual(["kubelet:\nOne\nTwo"]);
  });
});

it.each([
  ["- Read the end tag </br> as a break", "Read the end tag </br> as a break"],
  ["- Keep the <br> tag in titles", "Keep the <br> tag in titles"],
  ["- Seal the <b>door</b> tag", "Seal the door tag"],
])("keeps a tag only where the sentence speaks of it: %s", (body, text) => {
  expect(entryOf(body).text).toBe(text);
});

it("keeps a marked bullet that opens a list as a note that requires action", () => {
  const entry = entryOf(
    "- **[POSSIBLE_BREAKING CHANGE]:** Replace the door:\n  - It is steel\n  - It is heavy",
  );
  expect([entry.actionRequired, entry.text]).toEqual([true, expect.stringContaining("Replace the door")]);
});

describe("a field that says there is no break", () => {
  it.each([
    "- Seal it. Breaking changes: None.",
    "- Seal it\n  - Breaking: no\n  - Tested: yes",
    "- Seal it\n\n  BREAKING CHANGE: none",
    "- Seal it\n\nBC-breaks: None.",
    "**Breaking changes:** none\n\n- Seal it",
  ])("marks nothing in %j", (body) => {
    expect(inRelease(body).entries.map(({ actionRequired }) => actionRequired)).toEqual([false]);
  });

  it("is a mark if the sentence goes on", () => {
    expect(entryOf("- Seal it. Breaking: None\n  is no longer accepted").actionRequired).toBe(true);
  });
});

it.each([
  "- Convert the door to steel (breaking change)\n  - Hinges are welded\n  - The latch is gone",
  "- Door\n  - https://kiln.example/door",
])("reads %j as one note", (body) => expect(inRelease(body).entries).toHaveLength(1));

it("reads the notes that follow the contributors one level too deep", () => {
  expect(entryOf("### New Contributors\n- @ada\n#### Notable Changes\n- Seal it").text).toBe("Seal it");
});

it("keeps the stars of two products", () => {
  expect(entryOf("- Use a/b*2 instead of a/(b*2)").text).toBe("Use a/b*2 instead of a/(b*2)");
});

it("keeps the kind above a bare address", () => {
  expect(entryOf("- Removals\n  - https://kiln.example/coal").kind).toBe("removal");
});

it.each([
  [
    "- Some tweaks:\n  - Seal the door well\n  - Oil the old hinge",
    ["Seal the door well", "Oil the old hinge"],
  ],
  [
    "- **DoorLock:**\n  - seal the door well\n  - oil the old hinge",
    ["seal the door well", "oil the old hinge"],
  ],
  ["- Add `Timer`\n<br>Thanks for the idea", ["Add Timer\nThanks for the idea"]],
  ["- Add support for<br>Windows and Linux", ["Add support for Windows and Linux"]],
  ["- <csr-id-9f3c2ab/> seal the door", ["seal the door"]],
  ["### Removed\n\nNothing was removed.", []],
  [
    "- **Uncategorized**\n  - Seal the door well (#1)\n  - Oil the old hinge (#2)",
    ["Seal the door well", "Oil the old hinge"],
  ],
  [
    "- Door bug [No PR](https://kiln.example)\n  - It can let the heat out.",
    ["Door bug No PR\nIt can let the heat out."],
  ],
  ["### Features\n\n#### `Timer` now implemented\n\nIt rings.", ["Timer now implemented\nIt rings."]],
  ["- Fix <door-view/> at last", ["Fix <door-view/> at last"]],
  ["- Add a timer<br>to the door", ["Add a timer to the door"]],
  [
    "The order of the arguments has changed:\n\n1. The door\n2. A timer",
    ["The order of the arguments has changed:\nThe door\nA timer"],
  ],
])("finds the notes of %j", (body, expected) => {
  expect(inRelease(body).entries.map(({ text }) => text)).toEqual(expected);
});
