import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { entryOf, inRelease, numbers, pr } from "../support.js";

const texts = (body) => inRelease(body).entries.map(({ text }) => text);

describe("a bullet that names a sort of change", () => {
  it.each([
    "Tooling changes:",
    "17 minor changes",
    "1 minor fix, 1 major enhancement",
    "Minor enhancements / bug fixes:",
    "2 merged PRs:",
  ])("is a section as %j", (title) => {
    const { entries } = inRelease(`- ${title}\n  - Seal the kiln door\n  - Oil the door hinge`);
    expect(entries.map(({ section }) => section)).toEqual([[title], [title]]);
  });

  it("stays one note above mere names", () => {
    expect(texts("- Translation updates:\n  - Czech\n  - Welsh")).toEqual([
      "Translation updates:\nCzech\nWelsh",
    ]);
  });
});

describe("bullets that are indented by one space", () => {
  it("are nested below a colon or a short title", () => {
    expect(texts("- Weigh these:\n - clay\n- Bug fixes\n - Seal it\n - Oil it")).toEqual([
      "Weigh these:\nclay",
      "Seal it",
      "Oil it",
    ]);
  });

  it("are nested if their mark differs", () => {
    expect(texts("  * deps: clay at its newest\n   - Dry faster")).toEqual([
      "deps: clay at its newest\nDry faster",
    ]);
  });

  it("are a typo anywhere else", () => {
    expect(texts("- Seal it\n - Oil it\n- Vent it")).toEqual(["Seal it", "Oil it", "Vent it"]);
  });
});

describe("lines with no mark at all", () => {
  const read = (...bodies) =>
    parseFile(bodies.map((body, index) => `## 1.${9 - index}.0\n\n${body}\n`).join("\n")).entries.map(
      ({ text }) => text,
    );

  it("are notes where that is the file's habit", () => {
    expect(
      read("seal the door\noil the hinge\nvent the fumes", "weigh clay\nlog it,\nand print\nrest"),
    ).toEqual([
      "seal the door",
      "oil the hinge",
      "vent the fumes",
      "weigh clay",
      "log it, and print",
      "rest",
    ]);
  });

  it("are one note where the text is only wrapped", () => {
    const line = "Fixed a door which stuck whenever the kiln was cold and stayed";
    expect(read(Array(6).fill(line).join("\n"))).toHaveLength(1);
  });
});

it("reads a heading that cites a pull request as one note with the list below it", () => {
  const { entries } = inRelease(`### Add a third setting ${pr(1)}\n- \`0\` is off\n- \`1\` is on`);
  expect(entries.map(({ text, prs }) => [text, numbers(prs)])).toEqual([
    ["Add a third setting\n0 is off\n1 is on", [1]],
  ]);
});

it("reads a bullet on into the paragraph that its colon leads to", () => {
  expect(texts("- Rename the door:\n\nIt is a hatch.\n\nEnjoy.")).toEqual([
    "Rename the door:\nIt is a hatch.",
  ]);
});

it("keeps the words between a bullet's examples in its note", () => {
  expect(texts("- Use:\n\n```\nnew\n```\n\ninstead of\n\n```\nold\n```")).toEqual([
    "Use:\nnew\ninstead of\nold",
  ]);
});

it("reads a label between emoji, and dots for bullets", () => {
  expect(inRelease("⚠️ Potential Breaking Change ⚠️\n\n. Seal it\n. Oil it").entries).toMatchObject([
    { text: "Seal it", actionRequired: true },
    { text: "Oil it", actionRequired: true },
  ]);
});

it("takes a kind with nothing nested in it for an empty section, among others that have notes", () => {
  expect([
    texts("* Fixes\n  * Seal it\n* Performance"),
    texts("* Seal it\n* Performance"),
    texts("* Security fixes\n* Fixes\n  * Seal it"),
  ]).toEqual([["Seal it"], ["Seal it", "Performance"], ["Security fixes", "Seal it"]]);
});

it("reads GitHub's lines where their bullets were lost", () => {
  expect(texts("Seal it by @ada in #1\nOil it by @bo in #2")).toEqual(["Seal it", "Oil it"]);
});

it("reads a paragraph beside a list that calls its change breaking", () => {
  const paragraph = "The timer wants a battery. This is a breaking change for some.";
  expect(texts(`${paragraph}\n\n- Oil it`)).toEqual([paragraph, "Oil it"]);
});

it("reads a bold title, its text and the warning below them as one note", () => {
  const parts = ["Dynamic shelves", "They grow.", "This is considered a breaking change!"];
  expect(texts(`### Added\n\n**${parts[0]}**\n\n${parts[1]}\n\n**${parts[2]}**`)).toEqual([parts.join("\n")]);
});

it.each(["Please note that kiln now requires Go 1.18.", "As of this release, you must build on Java 21."])(
  "reads the requirement %j beside a list",
  (text) => expect(texts(`${text}\n\n- Oil it`)).toEqual([text, "Oil it"]),
);

it("keeps a breaking bullet that has details, and no list of contributors", () => {
  expect(
    texts("* **BREAKING** Remove the bellows\n  * Use a fan\n* Contributors added:\n  * Ann Lee"),
  ).toEqual(["Remove the bellows\nUse a fan"]);
});

it("reads a paragraph as a note where those around it are, unless it explains one", () => {
  const notes = ["Fixed the door.", "Added a fan.", "Shelves are always returned as strings."];
  expect(texts([...notes, "This helps."].join("\n\n"))).toEqual(notes);
});

it("keeps a captioned example with its bullet", () => {
  expect(texts("- Drop it.\n\n**No longer works**\n\n```\nold\n```")).toEqual([
    "Drop it.\nNo longer works\nold",
  ]);
});

it("keeps a bullet that says where its list of names comes from", () => {
  expect(texts("- New APIs from the Clay project:\n  - `dry()`\n  - `wet()`")).toHaveLength(1);
});

it("keeps a change under a title that could be a plan or a guide", () => {
  expect(texts("### Roadmap\n- Fix its view (#3)\n### Using a key now throws\n\nPass none.")).toHaveLength(2);
});

it("reads a note from each line that opens with its kind", () => {
  expect(texts("Added: a fan (#1)\nFixed: the door.")).toEqual(["a fan", "the door."]);
});

it("marks the list below a warning that names its author", () => {
  expect(inRelease("Backward incompatible change: (@ada)\n\n- Seal it").entries).toMatchObject([
    { text: "Seal it", actionRequired: true },
  ]);
});

it("takes no other change for one of the kind above", () => {
  expect(inRelease("## Fixes\n- Seal it\n\nOther changes:\n- Oil it").entries.at(-1).kind).toBe("other");
});

it("looks past a link for a release's only note", () => {
  expect(texts("[Tagged](https://kiln.example/1.2.0).\n\nDemotes a warning about clay.")).toEqual([
    "Demotes a warning about clay.",
  ]);
});

it.each([
  "Take a Handle<v8::Object> by value",
  "Add Door.__repr__",
  "Read '*.yaml' or '*.yml'",
  "NEWS: Tell of the door",
  'Read "<br>" as a space',
])("keeps every character of %j", (note) => {
  expect(entryOf(`- ${note}`).text).toBe(note);
});

it("a note stays one above a bullet of thanks", () => {
  expect(texts("- Improved documentation.\n  - Thanks, @ada!")).toEqual(["Improved documentation."]);
});

it("a nested bullet's opening credit leaves no colon", () => {
  expect(texts(`- Tidy the whole kiln:\n  - ${pr(1)}:\n    Seal it`)).toEqual([
    "Tidy the whole kiln:\nSeal it",
  ]);
});

it("a picture is no note", () => {
  expect(texts("### Breaking changes\n- Seal it\n#### Before\n\n![door](door.gif)")).toEqual(["Seal it"]);
});

it("a table between two bullets stays with the first", () => {
  const table = "| Old | New |\n| - | - |\n| hatch | door |";
  expect(texts(`- Rename parts\n\nThese names are gone:\n\n${table}\n\n- Oil it`)).toEqual([
    expect.stringMatching(/^Rename parts.*hatch/s),
    "Oil it",
  ]);
});

it("a breaking bullet that names what it changes is one note with its list", () => {
  expect(
    inRelease("- Change `Door` API (breaking change):\n  - Remove `lock`\n  - Remove `key`").entries,
  ).toMatchObject([{ text: expect.stringMatching(/^Change Door API.*key$/s), actionRequired: true }]);
});

it.each(["Optimized @cached and @silent", "Seal it, per discussions with [@ada]"])(
  "%j stays whole",
  (note) => {
    expect(texts(`- ${note}`)).toEqual([note]);
  },
);

it("a series whose only bullet points to another changelog holds no note", () => {
  const text =
    "## 2.0.0\n- Oil it\n## [1.x]\n- The change log of 1.x is [here](https://kiln.example/old.md).";
  expect(parseFile(text).entries.map((entry) => entry.text)).toEqual(["Oil it"]);
});

it("a linked release with one bullet is no pointer, whatever its name", () => {
  const text =
    "## 1.2.0\n- Oil it\n## [1.1.0](https://github.com/acme/kiln/tree/v1.1.0) - History API\n- Seal it";
  expect(parseFile(text).releases.map(({ version }) => version)).toEqual(["1.2.0", "1.1.0"]);
});
