import { expect, it } from "vitest";
import { lines, outline, read } from "./read.js";

it("reads a note from each line where a file seldom wraps one", () => {
  const text = lines(
    ...["Version 1.2", "", "New door", "a hinge that holds", "Faster cooling", "timer stops", ""],
    ...["Version 1.1", "", "Less smoke", "https://kiln.example/smoke", "more shelves"],
  );
  expect(outline("NEWS", text)).toEqual([
    "1.2||New door|a hinge that holds|Faster cooling|timer stops",
    "1.1||Less smoke https://kiln.example/smoke|more shelves",
  ]);
});

it("takes a name above indented notes for their section", () => {
  const { entries } = read("NEWS", lines("1.2.0 - 1 May 2024", "", "Bugfixes", "", "    Seal it (#1)"));
  expect(entries).toMatchObject([{ kind: "bug", text: "Seal it", prs: [{ number: 1 }] }]);
});

it("reads a centred title, and no note in its announcement or in a date", () => {
  const release = (version) => [
    `              Apache Kiln ${version}`,
    "                RELEASE NOTES",
    "",
    `The team is pleased to announce Apache Kiln ${version}`,
    "",
    "May 1, 2024",
    "",
    "Seal the door.",
    "",
  ];
  expect(outline("RELEASE-NOTES.txt", lines(...release("1.2"), ...release("1.1")))).toEqual([
    "1.2|2024-05-01|Seal the door.",
    "1.1|2024-05-01|Seal the door.",
  ]);
});

it("reads RDoc's labels and short links", () => {
  const { entries } = read(
    "CHANGELOG",
    lines("== 1.2.0", "", "FIXED:: <b>Seal</b> it[https://kiln.example/door]"),
  );
  expect(entries).toMatchObject([{ kind: "bug", text: "Seal it" }]);
});

it("reads a day whose author is only a login", () => {
  const text = lines(
    "2024-05-02 ada",
    "",
    "\t* door.c: Seal it",
    "",
    "2024-05-01 13:47  bo23",
    "",
    "\t* fan.c: Oil it",
  );
  expect(outline("ChangeLog", text)).toEqual([
    "2024.05.02|2024-05-02|door.c: Seal it",
    "2024.05.01|2024-05-01|fan.c: Oil it",
  ]);
});

it("reports the entries of a log that stand above its newest release", () => {
  const entry = (day, text) => [`2024-05-0${day}  Ann Lee  <ann@kiln.example>`, "", `\t* ${text}`, ""];
  const text = lines(...entry(3, "Fix the door"), ...entry(2, "Release 1.2"), ...entry(1, "Release 1.1"));
  expect(read("ChangeLog", text)).toMatchObject({
    entries: [{ release: null, text: "Fix the door" }],
    diagnostics: [{ rule: "doubtful-release", source: { line: 1 } }],
  });
});

it("takes tildes below a dated title for an underline, whatever Markdown the notes hold", () => {
  const text = lines(
    "Release 1.2 (1 May 2024)",
    "~~~~~~~~~~",
    "* Seal [it](https://kiln.example)",
    "",
    "Release 1.1 (1 April 2024)",
    "~~~~~~~~~~",
  );
  expect(outline("NEWS", text)).toEqual(["1.2|2024-05-01|Seal it", "1.1|2024-04-01"]);
});

it("starts a note at each ticket, and reads both versions of a title", () => {
  const text = lines(
    "Changes to 2.1.0, 1.9.1",
    "",
    "#11: Seal it",
    "#12: Oil it",
    "",
    "Changes to 1.9.0",
    "",
    "#10: Vent it",
  );
  expect(outline("NEWS", text)).toEqual(["2.1.0||Seal it|Oil it", "1.9.0||Vent it", "1.9.1||Seal it|Oil it"]);
});

it("reads a first note on the line of its version, and a date above that line", () => {
  const text = lines(
    ...["May 1st, 2024", "v1.3", "      -- Seal it", "      -- Oil it", ""],
    ...["April 1st, 2024", "v1.2  -- Vent it", "      -- Cool it", ""],
    ...["March 1st, 2024", "v1.1  -- Heat it", "      -- Shut it", ""],
    ...["February 1st, 2024", "v1.0  -- Light it", "      -- Load it"],
  );
  expect(outline("changes.txt", text)).toEqual([
    "1.3|2024-05-01|Seal it|Oil it",
    "1.2|2024-04-01|Vent it|Cool it",
    "1.1|2024-03-01|Heat it|Shut it",
    "1.0|2024-02-01|Light it|Load it",
  ]);
});

it("reads a release from each line that has a version and a note", () => {
  const text = lines("v1.3 seal the door", "v1.2 oil the hinge", "v1.1 add a fan", "v1.0 light the fire");
  expect(outline("NEWS", text)).toEqual([
    "1.3||seal the door",
    "1.2||oil the hinge",
    "1.1||add a fan",
    "1.0||light the fire",
  ]);
});

it("takes the words after a version for its title where bullets follow", () => {
  const text = lines(
    ...["1.2 Hot Potato", "1.1 Cold Feet", "1.0 First Light"].flatMap((title) => [title, "  - Seal it", ""]),
  );
  expect(outline("NEWS", text)).toEqual(["1.2||Seal it", "1.1||Seal it", "1.0||Seal it"]);
});

it("reads the titles and links of Org mode", () => {
  const text = lines(
    "* Changelog",
    "** 1.1.0",
    "- Seal it ([[https://github.com/acme/kiln/pull/4][#4]])",
    "** 1.0.0",
    "- Light it",
    "",
    "** 0.9.0",
    "- Build it",
  );
  expect(outline("changelog.org", text)).toEqual(["1.1.0||Seal it", "1.0.0||Light it", "0.9.0||Build it"]);
});

it("reads a title with two versions among titles with other words", () => {
  const text = lines(
    "Changes to 1.3:",
    "- A",
    "",
    "Changes to 1.2:",
    "- B",
    "",
    "Changes in 1.0 and 1.1",
    "",
    "- C",
    "  -- one",
    "  -- two",
  );
  expect(
    read("CHANGELOG", text)
      .releases.map(({ version }) => version)
      .sort(),
  ).toEqual(["1.0", "1.1", "1.2", "1.3"]);
});

it('opens a release at an entry that starts with "Release: 1.2"', () => {
  const entry = (day, version) => [
    `2024-05-0${day}  Ann Lee  <ann@kiln.example>`,
    "",
    `\t- Release: ${version}`,
    "",
    "\t- Seal it",
    "",
  ];
  expect(outline("ChangeLog", lines(...entry(2, "1.2"), ...entry(1, "1.1")))).toEqual([
    "1.2|2024-05-02|Seal it",
    "1.1|2024-05-01|Seal it",
  ]);
});

it("reads the words after a title's dash where its release has no other text", () => {
  const text = lines(
    "v1.1 (2024-05-01) - Hot Potato Edition",
    "",
    "\t* Oil it",
    "",
    "v1.0 (2024-04-01) - Seal the door",
  );
  expect(outline("CHANGELOG", text)).toEqual(["1.1|2024-05-01|Oil it", "1.0|2024-04-01|Seal the door"]);
});

it("keeps a wrapped remark whole among lines that are each a note", () => {
  const release = (version) => [
    `kiln-${version} (2024-05-01)`,
    " New door",
    " Faster cooling",
    " Less smoke",
    " More shelves",
    "",
  ];
  const remark = ["NOTE: This changes the layout of", "Shelf and Door, so", "Kiln must be rebuilt.", ""];
  const [newest] = outline(
    "CHANGELOG.txt",
    lines(...release("1.2"), ...remark, ...release("1.1"), ...release("1.0")),
  );
  expect(newest).toContain("|NOTE: This changes the layout of Shelf and Door, so Kiln must be rebuilt.");
});

it("ends a bullet at a title that touches it", () => {
  const release = (version, ...rest) => [`${version} - 1 May 2024`, "", "* Seal it", ...rest, ""];
  const text = lines(
    ...release("1.2.0", "Tool updates:", "  the timer is louder"),
    ...release("1.1.0", "Bug Fixes", "* Oil it"),
  );
  expect(read("NEWS", text).entries.map(({ section, text }) => `${section} ${text}`)).toEqual([
    " Seal it",
    "Tool updates the timer is louder",
    " Seal it",
    "Bug Fixes Oil it",
  ]);
});

it.each([
  [["v1.1, 2024/05/01 -- Sealed the door.", "v1.0, 2024/04/01 -- Oiled the hinge."], "Sealed the door."],
  [
    [
      "2024-05-01 * 1.1 * Seal the",
      "                   door",
      "                 * Vent it",
      "2024-04-01 * 1.0 * Oil it",
    ],
    "Seal the door|Vent it",
  ],
  [
    [
      "1.1 => 2024-05-01:  [FIXED] The door",
      "                    [NEW] A timer",
      "",
      "1.0 => 2024-04-01:  [NEW] A hinge",
    ],
    "The door|A timer",
  ],
])("reads the note after the version and date in %j", (text, notes) => {
  expect(outline("CHANGES", lines(...text))[0]).toBe(`1.1|2024-05-01|${notes}`);
});

it("reports a log of days above the newest release", () => {
  const text = lines(
    ...["2024-06-02", "  Seal it", "", "2024-06-01", "  Oil it", ""],
    ...["Version 1.1", "  Vent it", "", "Version 1.0", "  Light it"],
  );
  expect(read("CHANGES", text).diagnostics).toContainEqual(
    expect.objectContaining({ severity: "warning", source: expect.objectContaining({ line: 1 }) }),
  );
});

it("takes no date from a quoted vendor string", () => {
  const text = lines(
    'kiln 1.2 (unreleased) -- "Acme kiln 20240501"',
    "",
    "* Seal it",
    "",
    "kiln 1.1 (2024-04-01)",
    "",
    "* Oil it",
  );
  expect(outline("CHANGES", text)[0]).toBe("1.2||Seal it");
});

it.each(["CHANGES", "CHANGES.md", "CHANGES.rst"])("%s may have titles underlined with backticks", (name) => {
  const release = (version) => [`Version ${version}`, "`".repeat(11), "", "- Seal it", ""];
  const text = lines(...["1.2", "1.1", "1.0"].flatMap(release));
  expect(outline(name, text)).toEqual(["1.2||Seal it", "1.1||Seal it", "1.0||Seal it"]);
});

it("reads a release whose note makes its line long", () => {
  const long = `Sealed the door${" and the lid".repeat(20)}`;
  const text = lines(
    "v1.2, 2024/05/01 -- Oiled it.",
    `v1.1, 2024/04/01 -- ${long}`,
    "v1.0, 2024/03/01 -- Lit it.",
  );
  expect(outline("CHANGES", text)[1]).toBe(`1.1|2024-04-01|${long}`);
});

it("files notes under the newer of two versions, whichever comes first", () => {
  const text = lines(
    ...["Changes between 1.2 (released 2024-05-01) and 1.1 versions:", "", "   * Seal it", ""],
    ...["Changes between 1.1 (released 2024-04-01) and 1.0 versions:", "", "   * Oil it"],
  );
  expect(outline("NEWS", text)).toEqual(["1.2|2024-05-01|Seal it", "1.1|2024-04-01|Oil it"]);
});

it("finds a release in any bullet of a log's entry", () => {
  const entry = (day, ...bullets) => [
    `${day}  Ann Lee  <ann@kiln.example>`,
    "",
    ...bullets.map((one) => `\t* ${one}`),
    "",
  ];
  const text = lines(
    ...entry("2024-05-01", "Seal it", "release 1.2.0"),
    ...entry("2024-04-01", "v1.1.0", "Oil it"),
  );
  expect(outline("ChangeLog", text)).toEqual(["1.2.0|2024-05-01|Seal it", "1.1.0|2024-04-01|Oil it"]);
});

it.each([
  [["2024-05-01", "", "  * Remove coal"], "Remove coal"],
  [["Now runs on:", "", "* 3.1", "", "* 3.2", "", "* 3.3"], "3.3"],
])("invents no release in %j", (body, note) => {
  const text = lines(
    "Version 2.0.0",
    "",
    ...body,
    "",
    "Version 1.0.0",
    "",
    "  * Light it",
    "  * Release 1.0.0",
  );
  expect(outline("NEWS", text)).toEqual([
    expect.stringMatching(`^2.0.0[^]*${note}`),
    expect.stringMatching(/^1.0.0/),
  ]);
});

it("keeps the dash of an option that opens a note, and reads a link to a page beside the file", () => {
  const text = lines(
    "v1.2:",
    "\tSeal it, see the [guide](doc/seal.md).",
    "",
    "\t-V now prints the heat.",
    "",
    "v1.1:",
    "\tLight it.",
  );
  expect(outline("ChangeLog", text)[0]).toBe("1.2||Seal it, see the guide.|-V now prints the heat.");
});

it("reads a marked title that is indented by a slip", () => {
  const text = lines(
    ...["", " ", ""].flatMap((slip, index) => [
      `${slip}== Release 1.${3 - index} [2024-0${3 - index}-01]`,
      " * Oil it",
      "",
    ]),
  );
  expect(outline("NEWS", text)).toEqual([
    "1.3|2024-03-01|Oil it",
    "1.2|2024-02-01|Oil it",
    "1.1|2024-01-01|Oil it",
  ]);
});

it("takes a release's date from a sign-off like Debian's", () => {
  const release = (version, date) => [
    `kiln (${version})`,
    "  * Oil it",
    "",
    `  -- Ann Lee <ann@example.org> ${date}`,
    "",
  ];
  const text = lines(
    ...release("1.2.0", "2024-05-01"),
    ...release("1.1.0", "Sat, 11 May 2008 16:12:20 +1100 (AEDT)"),
  );
  expect(outline("ChangeLog", text)).toEqual(["1.2.0|2024-05-01|Oil it", "1.1.0|2008-05-11|Oil it"]);
});

it("reads bullets that have no space after them", () => {
  const text = lines(
    "Version 1.2",
    "",
    "*Seal the door",
    "*oil the hinge",
    "",
    "Version 1.1",
    "",
    "+Light the fire",
  );
  expect(outline("NEWS", text)).toEqual(["1.2||Seal the door|oil the hinge", "1.1||Light the fire"]);
});

it("reads notes that open with their numbers beside notes with bullets", () => {
  const text = lines(
    "1.2.0 (07-Jan-2023)",
    "",
    "#41: Seal the door",
    "#46: Add a timer",
    "- Oil it",
    "",
    "1.1.0 (07-Jan-2022)",
    "",
    "- Light it",
  );
  expect(outline("VERSION", text)[0]).toBe("1.2.0|2023-01-07|Seal the door|Add a timer|Oil it");
});

it("keeps the end of some support that a release's line tells of", () => {
  const text = lines("1.2.0 (drops coal support)", "", "* Oil it", "", "1.1.0", "", "* Light it");
  expect(outline("NEWS", text)[0]).toBe("1.2.0||drops coal support|Oil it");
});

it.each([
  [
    "a name that is indented more than the bullets",
    "Version 1.2\n\n  [ Ann Lee ]\n\n* Seal it\n\n  [ Bo Li ]\n\n* Oil it",
    ["1.2||Seal it|Oil it"],
  ],
  [
    "a title that leads in, and a closing date",
    "Version 1.2:\n- Seal it\n\nFinished May 1 2024\n\nVersion 1.1 brings you:\n- Oil it",
    ["1.2|2024-05-01|Seal it", "1.1||Oil it"],
  ],
  [
    "a remark beside the version",
    "kiln (1.2)\n  * Seal it\n\nkiln (1.1, never released)\n  * Oil it",
    ["1.2||Seal it", "1.1||Oil it"],
  ],
])("reads %s", (_, text, expected) => expect(outline("NEWS", text)).toEqual(expected));

it("starts a note at a verb in lower case, where a file seldom wraps a line", () => {
  const long = "Add an extra check for a door that is opened while the kiln is hot (Ann Lee)";
  const text = lines("Version 1.2", "", "New door", "New lid", "New fan", "New vent", long, "avoid smoke");
  expect(read("NEWS", text).entries.at(-1).text).toBe("avoid smoke");
});

it("takes a range between rules for its newer version", () => {
  const release = (title) => [
    "=========================",
    `  ${title}`,
    "=========================",
    "",
    "* Seal it",
    "",
  ];
  const text = lines(...release("1.1 --> 1.2 (2024-05-01)"), ...release("1.0 --> 1.1 (2024-04-01)"));
  expect(outline("ChangeLog", text)).toEqual(["1.2|2024-05-01|Seal it", "1.1|2024-04-01|Seal it"]);
});

it("reads a status in angle brackets", () => {
  const text = lines("1.2 / <not released yet>", "", " - Seal it", "", "1.1 / 1-May-2024", "", " - Oil it");
  expect(read("CHANGES", text).releases[0]).toMatchObject({ version: "1.2", announced: true });
});

it("reads an outline of tags", () => {
  const text = lines("* kiln-fs-1.2", "", "- Seal it", "- Oil it", "", "* kiln-fs-1.1", "", "- Light it");
  expect(outline("NEWS", text)).toEqual(["1.2||Seal it|Oil it", "1.1||Light it"]);
});

it("keeps a warning that follows the date on a release's line", () => {
  const text = lines(
    "v1.2, 2024-05-01, One breaking change to the door",
    "  * Seal it",
    "",
    "v1.1, 2024-04-01",
    "  * Oil it",
  );
  expect(read("CHANGES", text).releases[0].prose).toMatchObject([
    { markdown: "One breaking change to the door" },
  ]);
});

it("takes no tag for a release below a clear title", () => {
  const notes = ["* gcc-4.8", "  Support dropped.", "", "* gcc-9.1", "  Now works.", ""];
  const { releases } = read("NEWS", lines("Version 1.2", "", ...notes, "Version 1.1", "", "* Light it"));
  expect(releases.map(({ version }) => version)).toEqual(["1.2", "1.1"]);
});
