import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { entryOf, inRelease, KUBERNETES, logins, numbers, PULLS, pr, rules } from "../support.js";

/** Each entry as its line, kind, breaking mark, text and pull requests. */
const read = (body, options) =>
  inRelease(body, options).entries.map(({ source, kind, actionRequired, text, prs }) =>
    [source.line, `${kind}${actionRequired ? "!" : ""}`, text, ...numbers(prs)].join(" "),
  );

describe("a heading", () => {
  it("with a body is one note", () => {
    const body =
      "### Features\n- One (#1)\n#### Sort the shelves (#2)\nBy heat.\n- top\n- bottom\n### Fixes\n- Two";
    expect(read(body)).toEqual([
      "4 feature One 1",
      "5 feature Sort the shelves\nBy heat.\ntop\nbottom 2",
      "10 bug Two",
    ]);
    expect(inRelease(body).entries[1].markdown).toBe("**Sort the shelves**\n\nBy heat.\n- top\n- bottom");
  });

  it("is a note under no kind, and when it is underlined", () => {
    expect(entryOf("Clock support\n---\nThe kiln tells the time.").markdown).toBe(
      "**Clock support**\n\nThe kiln tells the time.",
    );
  });

  it("keeps its own mark", () => {
    expect(read("### Breaking: no more coal\nUse gas.")).toEqual(["3 uncategorized! no more coal\nUse gas."]);
  });

  it("stays a section above notes with numbers of their own", () => {
    expect(read("### Fixed\n#### The door and its frame\nMany fixes.\n- One (#1)")).toEqual(["6 bug One 1"]);
  });

  it("stays a section above signed paragraphs", () => {
    expect(read("### Spec compliance\nSeal it (#1) (Ann Lee)")).toEqual([
      "4 uncategorized Seal it (#1) (Ann Lee) 1",
    ]);
  });

  it("is no note in Kubernetes' dialect", () => {
    expect(read("### Clock support\nThe kiln tells the time.", KUBERNETES)).toEqual([]);
  });
});

describe("lines with no bullets", () => {
  it.each([
    "9f3c2ab1 Seal it (#1)\n07be113a Oil it (#2)",
    "Seal it (#1)\nOil it (#2)",
    `Seal it (${pr(1)})\nOil it (${pr(2)})`,
  ])("are notes in %j", (body) => {
    expect(read(body)).toEqual(["3 uncategorized Seal it 1", "4 uncategorized Oil it 2"]);
  });

  it("are no notes if they are checksums", () => {
    const sum = "9f3c2ab1".repeat(5);
    expect(read(`${sum} kiln.zip\n${sum} kiln.tgz`)).toEqual([]);
  });
});

it("reads a table with an empty header by its cells", () => {
  const body = "| | | |\n|-|-|-|\n| bug fix | Seal it | #1 |\n| breaking change | Use gas | #2 |";
  expect(read(body)).toEqual(["5 bug Seal it 1", "6 uncategorized! Use gas 2"]);
  expect(read("| | |\n|-|-|\n| cone 6 | hot |\n| cone 10 | hotter |")).toEqual([]);
});

describe("a quote", () => {
  it("holds notes, whose Markdown is no longer quoted", () => {
    const body = "### Breaking changes\n> - No coal,\n>   and no wood (#1)\n> - Kelvin";
    expect(read(body)).toEqual(["4 uncategorized! No coal, and no wood 1", "6 uncategorized! Kelvin"]);
    expect(entryOf(body).markdown).toBe("No coal,\nand no wood");
    expect(read("### Removed\n> Coal firing (#1)\n\n- Wood")).toEqual([
      "4 removal Coal firing 1",
      "6 removal Wood",
    ]);
  });

  it("stays prose if it only remarks", () => {
    expect(inRelease("### Fixed\n- One\n\n> Mind the heat.").releases[0].prose[0].markdown).toBe(
      "> Mind the heat.",
    );
  });
});

it("reads an HTML list, with its lines, links and nesting", () => {
  const body = `### Fixed\n<ul>\n<li>Seal <code>door</code> (<a href="${PULLS}/1">#1</a>)\n<ul><li>twice</li></ul></li>\n<li>Oil it</li><li>Shut it</li>\n</ul>\nDone.`;
  expect(read(body)).toEqual(["5 bug Seal door\ntwice 1", "7 bug Oil it", "7 bug Shut it"]);
});

describe("a paragraph", () => {
  it("that cites its change is a note above the list that it introduces", () => {
    expect(read("### Highlights\nIntroduces the new style (#1), with these changes:\n- One (#2)")).toEqual([
      "4 uncategorized Introduces the new style (#1), with these changes: 1",
      "5 uncategorized One 2",
    ]);
  });

  it("takes the list that only finishes its sentence", () => {
    expect(read("These are gone:\n- `coal`\n- `wood`")).toEqual([
      "3 uncategorized These are gone:\ncoal\nwood",
    ]);
    expect(read("Fixed a jam when:\n- it is cold")).toEqual([
      "3 uncategorized Fixed a jam when:\nit is cold",
    ]);
  });

  it("takes the code that it leads to", () => {
    expect(entryOf("Added a timer, which is set like this:\n```\nset 5\n```").markdown).toMatch(
      /this:\n```\nset 5/,
    );
  });

  it("of credits alone belongs to the bullet above it", () => {
    expect(read("- Seal it.\n\nSee pull request #1.\n\n- Oil it.\n\n(#2)")).toEqual([
      "3 uncategorized Seal it.\nSee pull request #1. 1",
      "7 uncategorized Oil it. 2",
    ]);
  });
});

describe("a label", () => {
  const kinds = (body) => read(body).map((line) => line.split(" ")[1]);

  it("in bold ends at the next", () => {
    expect(kinds("**Breaking Changes:**\n- a\n\n**Shelves:**\n- b")).toEqual([
      "uncategorized!",
      "uncategorized",
    ]);
  });

  it("has subsections if another follows it at once", () => {
    expect(kinds("**Fixed**\n\n**Door**\n- a\n\n**Fan**\n- b")).toEqual(["bug", "bug"]);
  });

  it("of breaking changes ends at one that names other changes", () => {
    expect(kinds("Breaking changes:\n- a\n\nBuild process changes:\n- b")).toEqual([
      "uncategorized!",
      "uncategorized",
    ]);
  });

  it("may be a bullet above notes with numbers", () => {
    expect(read("- Breaking changes\n  - One (#1)\n  - Two\n- 1 bug fix:\n  - Three")).toEqual([
      "4 uncategorized! One 1",
      "5 uncategorized! Two",
      "7 bug Three",
    ]);
  });
});

it.each([
  [`[12](${PULLS}/12) **ann**: Seal it`, "Seal it", [12], ["ann"]],
  [`${pr(12)} **door**: Seal it`, "door: Seal it", [12], []],
  [`[12: Seal it](${PULLS}/12) thanks to @ann`, "Seal it", [12], ["ann"]],
  [`[BUG #12](${PULLS}/12):\n  Seal it`, "Seal it", [12], []],
  ["Seal it ([#12](https://github.com/acme/kiln/commit/9f3c2ab1))", "Seal it", [12], []],
  ["Seal it (#12 (9f3c2ab)", "Seal it", [12], []],
  ["Seal {class}`~kiln.Door`. {issue}`3` {pr}`12`", "Seal kiln.Door.", [12], []],
  ['Revert "Seal it (#3)" (#12)', 'Revert "Seal it (#3)"', [12], []],
  ["Call `seal();` #12", "Call seal();", [12], []],
  ["#12, again", "#12, again", [12], []],
  ["Seal it — #12", "Seal it", [12], []],
  [`[#12: Seal it](${PULLS}/12)`, "Seal it", [12], []],
  ["#12 broke the door, so seal it", "#12 broke the door, so seal it", [], []],
  ["Seal it. Thanks to [Ann Lee](https://github.com/ann)", "Seal it. Thanks to Ann Lee", [], ["ann"]],
  ["Seal it. Thanks to @ann for the report.", "Seal it. Thanks to @ann for the report.", [], []],
  [
    `Seal it\n  - Fixed by [Ann](https://github.com/ann) in Pull Request ${pr(12)}.`,
    "Seal it",
    [12],
    ["ann"],
  ],
])("reads the credits of %j", (note, text, prs, authors) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, numbers(entry.prs), logins(entry)]).toEqual([text, prs, authors]);
  expect(entry.markdown).not.toMatch(/[-(]\s*$/);
});

it.each([
  "Breaking out of a loop is faster",
  "**Breaking lines** is faster",
  "`Feature` is now exported",
  "Non-breaking change: seal it",
  "Incompatible plugins are skipped",
])("finds no mark in %j", (note) => {
  expect(entryOf(`- ${note}`)).toMatchObject({
    kind: "uncategorized",
    actionRequired: false,
    text: note.replace(/[*`]/g, ""),
  });
});

it("takes no markup in code for leftovers", () => {
  expect(rules(inRelease("- Read ``:pr:`1` `` and `{{< ref >}}` in grid[a b][c]"))).toEqual([]);
});

it("reads a note alike whatever stands beside it", () => {
  const note = "- fix: a leak (#1)\n";
  const [alone] = parseFile(`## 1.0.0\n${note}`).entries;
  expect(parseFile(`## 1.0.0\n${note}- Add a timer (#3, @ann)\n\nThanks!`).entries[0]).toEqual(alone);
});

describe("a breaking mark", () => {
  it.each(["Breaking changes", "**BREAKING** for those who fire with coal:"])(
    "in the line %j covers its list",
    (line) => {
      expect(read(`- One\n\n${line}\n\n- Two`)).toEqual(["3 uncategorized One", "7 uncategorized! Two"]);
    },
  );
});

describe("what leads to a closing number", () => {
  it.each([
    [`- Seal it. See:\n  - ${pr(1)}\n  - ${pr(2)}`, "Seal it."],
    ["- Seal it :tada: #1", "Seal it :tada:"],
    ["- Seal `door:` #1", "Seal door:"],
    ["- Seal these: #1\n  - door", "Seal these:\ndoor"],
  ])("in %j leaves %j", (body, text) => {
    expect(entryOf(body).text).toBe(text);
  });
});

describe("a number in brackets that links to an issue", () => {
  const issue = "https://github.com/acme/kiln/issues/7";
  it.each([
    [`([#7](${issue}))`, "CHANGELOG.md", [7], []],
    [`([#7](${issue}))`, "CHANGELOG.rst", [], [7]],
    [`(${issue})`, "CHANGELOG.md", [], [7]],
    [`([#7](${issue}), ${pr(8)})`, "CHANGELOG.md", [8], [7]],
  ])("as %s in %s gives the pull requests %j and the issues %j", (credit, file, prs, issues) => {
    const entry = entryOf(`- Seal it ${credit}`, { file });
    expect([numbers(entry.prs), numbers(entry.issues)]).toEqual([prs, issues]);
  });
});

it.each([
  "Thanks to all.\nMore is to come.\n\nA special thank you for the work put into this release by:",
  "- Seal it\n\nWe appreciate the efforts of all who contributed!",
])("reads no notes in the names after %j", (thanks) => {
  const { entries } = inRelease(`${thanks}\n\n- Ann Lee\n- bo\n- Cy Young`);
  expect(entries.filter(({ text }) => text !== "Seal it")).toEqual([]);
});

it.each([
  ["Follow Unicode Technical Standard #46", [], []],
  ["Work around Ruby bug #46 on Windows", [], [46]],
  ["Drop the binaries. See GH #46.", [46], []],
])("keeps %j whole, with the pull requests %j and the issues %j", (note, prs, issues) => {
  const entry = entryOf(`- ${note}`);
  expect([entry.text, numbers(entry.prs), numbers(entry.issues)]).toEqual([note, prs, issues]);
});

it.each([
  ["In #1:  \n- Seal it\n- Oil it (#2)", ["4 uncategorized Seal it 1", "5 uncategorized Oil it 2"]],
  [
    "Added support for:\n- gas kilns\n- wood kilns",
    ["3 uncategorized Added support for:\ngas kilns\nwood kilns"],
  ],
  ["### MSRV bump from clay", ["3 uncategorized MSRV bump from clay"]],
  [
    "### This does not work anymore:\n```\nopen()\n```",
    ["3 uncategorized This does not work anymore:\nopen()"],
  ],
  ["- Seal it\n- ## Breaking changes\n- Oil it", ["3 uncategorized Seal it", "5 uncategorized! Oil it"]],
  ["- Need Rust 1.72 #1 #2 **breaking**", ["3 uncategorized! Need Rust 1.72 1 2"]],
  ["- A change that we call **breaking**", ["3 uncategorized! A change that we call breaking"]],
  ["- Rework open() Incompatible: it waits", ["3 uncategorized! Rework open() Incompatible: it waits"]],
  ["- ### Removed legacy API\n- Oil it", ["3 uncategorized Removed legacy API", "4 uncategorized Oil it"]],
  ["- This is not **breaking**", ["3 uncategorized This is not breaking"]],
  ["- Mend a door and open() incompatibility", ["3 uncategorized Mend a door and open() incompatibility"]],
  ["- Count in base 2<sup>32</sup>", ["3 uncategorized Count in base 2^32"]],
  [
    "- Names:\n  <table><tr><td>a</td> <td>b</td></tr><tr><td>c</td></tr></table>",
    ["3 uncategorized Names:\na b\nc"],
  ],
  ["- Seal it\n\nMinor fixes\n...........\n\n- Oil it", ["3 uncategorized Seal it", "8 bug Oil it"]],
  [
    "Note: Starting from this version it needs gas\n\n- Oil it",
    ["3 uncategorized Note: Starting from this version it needs gas", "5 uncategorized Oil it"],
  ],
  [
    `### Fixed\ndoor: seal the frame, thanks @ada: ${PULLS}/1\nlid, fan: oil the hinge\nof the lid: ${PULLS}/2`,
    ["4 bug door: seal the frame 1", "5 bug lid, fan: oil the hinge of the lid 2"],
  ],
])("%j is read as %j", (body, notes) => {
  expect(read(body)).toEqual(notes);
});

it("a list under a sentence that reverts it, with a reason, is filed as reverted", () => {
  const body = "This release reverts the following change due to a regression:\n\n- Seal it (#1)";
  expect(entryOf(body).section).toEqual(["Reverted"]);
});

it("a date beside a link to the commits is the release's, and no note", () => {
  const { releases, entries } = inRelease("- 2024-05-01 - [commits](https://kiln.example/log)\n- Seal it");
  expect([releases[0].date, entries.length]).toEqual(["2024-05-01", 1]);
});

it("a first bullet that only says so yanks its release", () => {
  expect(inRelease("- **yanked 2024-05-02**\n- Seal it").releases[0].yanked).toBe(true);
});

it.each(["SNAPSHOT", "WIP 1.x"])("%j above the newest release holds the pending notes", (title) => {
  const { releases } = parseFile(`## ${title}\n- Seal it\n## 1.2.0\n- Oil it`);
  expect(releases.map(({ version }) => version)).toEqual(["unreleased", "1.2.0"]);
});

it.each([
  [
    "- Seal it\n\nFixes #2.\n\n- Oil it\n\nSee [PR#1](https://github.com/acme/kiln/pull/1)",
    ["3 uncategorized Seal it\nFixes #2.", "7 uncategorized Oil it\nSee PR#1 1"],
  ],
  [
    "- **Loading**:\n  - Log each value that is read\n  - Keep the last of two keys",
    ["4 uncategorized Log each value that is read", "5 uncategorized Keep the last of two keys"],
  ],
  [
    "- Oil it\n\n**Security fixes**: CVE-2031-0001, in the door.",
    ["3 uncategorized Oil it", "5 uncategorized Security fixes: CVE-2031-0001, in the door."],
  ],
])("%j gives the notes %j", (body, notes) => {
  expect(read(body)).toEqual(notes);
});

it("a release whose heading is struck out is yanked", () => {
  expect(parseFile("## ~~1.2.0 (2024-05-01)~~\n- Seal it").releases).toMatchObject([
    { date: "2024-05-01", yanked: true },
  ]);
});

it("another history below the oldest release is reported, and is not filed under it", () => {
  const older = ["3.1.0", "3.0.0", "2.0.0"].map((version) => `### OpenKiln:${version}\n- Oil it`);
  const parsed = parseFile(["## 1.0.0\n- Seal it\n# Releases of the merged project", ...older].join("\n"));
  expect([parsed.entries.filter(({ release }) => release === 0).length, rules(parsed)[0]]).toEqual([
    1,
    "doubtful-release:3",
  ]);
});

it("a note that is struck out with three tildes keeps its text", () => {
  expect(read("- ~~~Seal it~~~\n- Oil it")).toEqual([
    "3 uncategorized ~~Seal it~~",
    "4 uncategorized Oil it",
  ]);
});

it("keeps a list of class names with the sentence above it", () => {
  const { entries } = inRelease(
    "- Type it\n\nCheck your use of these classes:\n\n* org.acme.kiln.Door\n* org.acme.kiln.Fan",
  );
  expect(entries.filter(({ text }) => text.startsWith("org."))).toEqual([]);
});

it("reads a title whose emoji has a skin tone", () => {
  expect(inRelease("### 💪🏼 Fixes\n\n- Seal it").entries[0].kind).toBe("bug");
});

it("keeps a lead-in's mark for the bullets after unindented code", () => {
  const { entries } = inRelease("These are breaking changes:\n\n- Seal it\n\n```js\nseal()\n```\n\n- Oil it");
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, true]);
});

it("takes the next release's anchor for no note", () => {
  const { entries } = inRelease(
    '### Breaking change\n\nThe door opens left.\n\n<a name="v1.1.0"></a>\n## v1.1.0',
  );
  expect(entries.map(({ text }) => text)).toEqual(["The door opens left."]);
});

it("leaves a number that finishes its sentence", () => {
  expect(entryOf(`- Stop early because ${pr(31)}`).text).toBe("Stop early because #31");
});
