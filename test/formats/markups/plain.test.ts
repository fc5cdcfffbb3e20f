import { describe, expect, it } from "vitest";
import { lines, numbers, outline, read } from "./read.js";

const notes = (...body) => read("NEWS", lines("Version 1.0\n", ...body)).entries;
const kinds = (...body) => notes(...body).map(({ kind, text }) => `${kind} ${text}`);

describe("a release in plain text", () => {
  it.each([
    ["Changes in 1.3.1 (22 Jan 2024)", "1.3.1|2024-01-22"],
    ["Changes in 1.1.1 (27 Feb 98)", "1.1.1|1998-02-27"],
    ["* Noteworthy changes in release 9.1 (2022-04-15) [stable]", "9.1|2022-04-15"],
    ["* Changes in Kiln 1.11.", "1.11|"],
    ["Overview of changes in Kiln 2.74.6\n====", "2.74.6|"],
    ["====\nKiln 7.2.4    Released Tue Aug 15 12:00:00 CET 2023\n====", "7.2.4|2023-08-15"],
    ["====\nKiln 7.2.4    Released Tue Aug 15 12:00:00 -03:00 2023\n====", "7.2.4|2023-08-15"],
    ["2024.03.06, Version 1.52.1 (Stable), 1cfa32ff", "1.52.1|2024-03-06"],
    ["CHANGES FROM 3.3a TO 3.4", "3.4|"],
    ["CHANGES WITH 252:", "252|"],
    ["Friday, August 30, 2024 / The Kiln Group\n  Summary for 1.10.5 kiln release", "1.10.5|2024-08-30"],
    ["3.1.22 Mar 18 2026", "3.1.22|2026-03-18"],
    ["=== 1.2.0 ===", "1.2.0|"],
    ["Version 1.2\nReleased on 4 May 2024", "1.2|2024-05-04"],
    ["2016-01-08  Ann Lee  <ann@example.org>\n\n  Release 1.71", "1.71|2016-01-08"],
    ["2016-01-08  Ann Lee  <ann@example.org>", "2016.01.08|2016-01-08"],
  ])("opens with %j", (title, release) => {
    expect(outline("NEWS", lines(title, "", " o Seal the door"))).toEqual([`${release}|Seal the door`]);
  });

  it("is found in a file that is named .rst and has no underlined title", () => {
    const text = lines(
      "0.4.3 Current release",
      "  * One",
      "0.4.2 BROKEN DO NOT USE",
      "  * Two",
      "0.4.1",
      "  * Three",
    );
    expect(outline("CHANGELOG.rst", text)).toEqual(["0.4.3||One", "0.4.2||Two", "0.4.1||Three"]);
  });

  it("is not opened by a version in a note, or by the file's title", () => {
    const text = lines(
      "Kiln 1.2 release notes\n",
      "Version 1.2.1\n\n* Now working on version 1.3\n\n* Needs at least\n  zlib 1.2.13\n",
      "Python 3.12 is needed to build it.\n",
      "Version 1.2.0\n\n* First",
    );
    expect(read("NEWS", text).releases.map(({ version }) => version)).toEqual(["1.2.1", "1.2.0"]);
  });

  it("is not opened by an underlined section that names a version", () => {
    const text = lines(
      "Kiln 1.1\n====\n\nDropped Python 2.7\n----\n\n o One\n",
      "Introduction to the Kiln 1.2 release\n====\n",
      "Kiln 1.0\n====\n\n o Two",
    );
    expect(outline("NEWS", text)).toEqual(["1.1||One", "1.0||Two"]);
  });

  it("is reported if its version is mistyped", () => {
    const text = ["1.3", "1,2", "1.1"].map((version) => `Changes in ${version}\n\n o A note\n`).join("\n");
    expect(read("NEWS", text).diagnostics).toMatchObject([{ rule: "doubtful-release", source: { line: 5 } }]);
  });

  it.each(["Release 2.8.4 XXX XXXXXX XX XXXX", "2.8.4  UNRELEASED", "kiln (2.8.4) UNRELEASED; urgency=low"])(
    "is only announced by %j",
    (title) => {
      expect(read("NEWS", lines(title, "", " o One")).releases).toMatchObject([
        { version: "2.8.4", announced: true },
      ]);
    },
  );

  it("names the release that it follows", () => {
    const { releases } = read("NEWS", lines("Version 1.2.1\n", "Changes since version 1.1.0:\n", "* One"));
    expect(releases[0].base).toBe("1.1.0");
  });
});

describe("notes in plain text", () => {
  it.each([
    "Include <stdio.h> for char *a, *b and __func__",
    "Use `quotes' and `more' in [x](y) &amp; C:\\_a",
    "-Wall and ~x~ and a|b",
  ])("keep %j as it is", (text) => {
    expect(notes(` o ${text}`)[0].text).toBe(text);
  });

  it("take no wrapped line for a heading, quote or list", () => {
    expect(kinds(" o Set it to\n   > 3 or\n   # 4 or\n   21. That is all")).toEqual([
      "uncategorized Set it to > 3 or # 4 or 21. That is all",
    ]);
  });

  it("may be indented deeply, nested, and wrapped to the margin", () => {
    const found = notes("\t* One\nwrapped\n\t\t- inner\n\n\t  More.\n\t*) Two");
    expect(found.map(({ markdown, source }) => [source.line, markdown])).toEqual([
      [3, "One\nwrapped\n- inner\n\nMore."],
      [8, "Two"],
    ]);
  });

  it.each([
    "Bug fixes\n=========\n* One",
    "This release includes the following bugfixes:\n\n o One",
    "** Bug fixes\n\n  One",
    "  Bug Fixes\n    - One",
    "  [BUG FIXES]\n  - One",
    "  [ *** BUG FIXES *** ]\n  - One",
    "Introduction to the release\n====\n\nBug fixes:\n* One",
    "  * BUG FIXES:\n  * One",
    "   - Bug fixes:\n  One",
  ])("get their kind from %j", (body) => {
    expect(kinds(body)).toEqual(["bug One"]);
  });

  it("are paragraphs or lines where there are no bullets", () => {
    expect(kinds("** New features\n\n  a timer that\n  rings\n\n  a gauge")).toEqual([
      "feature a timer that rings",
      "feature a gauge",
    ]);
    expect(notes("door : close quietly\nflue : open when hot")).toHaveLength(2);
    const long = "Moved the definition of the door outside of the enclosing blocks in kiln.h";
    expect(notes(`  ${long}\n  ${long}\n    and elsewhere`)).toHaveLength(2);
    expect(notes("  It rings.\n  Before, it did not.\n\n  It shuts.")).toHaveLength(2);
  });

  it("may have ticket numbers for bullets, and do not include thanks", () => {
    const found = notes(
      "  Bug fixes:\n       #7  Seal the\n             door\n    #8 #9  Oil the hinge\n           Sweep\n",
      "  Special thanks to:\n      Ann Lee",
    );
    expect(found.map(({ text, prs }) => [text, ...numbers(prs)])).toEqual([
      ["Seal the door", 7],
      ["Oil the hinge", 8, 9],
      ["Sweep"],
    ]);
  });

  it("take their numbers from footnotes", () => {
    expect(notes(" o Seal the door [1]\n", " [1] = https://example.org/bug/?i=412")).toMatchObject([
      { text: "Seal the door", prs: [{ number: 412, url: "https://example.org/bug/?i=412" }] },
    ]);
  });
});

describe("CPAN's Changes", () => {
  const text = lines(
    "Revision history for Kiln-Door\n",
    "{{$NEXT}}\n    - Pending\n",
    "0.30_01   2021-07-09 18:22:10Z (TRIAL RELEASE)\n    [Bug Fixes]\n    - Keep $a->{_b} (GH#12)\n    - Oil it, RT #345",
    "0.29 Fri Jan 29 14:02:04 PST 2010\n    First release",
  );

  it("has pending, trial and dated releases", () => {
    expect(outline("Changes", text)).toEqual([
      "unreleased||Pending",
      "0.30_01|2021-07-09|Keep $a->{_b}|Oil it, RT#345",
      "0.29|2010-01-29|First release",
    ]);
  });

  it("cites GitHub's numbers, and takes no RT ticket for one", () => {
    expect(read("Changes", text).entries.map(({ prs }) => numbers(prs))).toEqual([[], [12], [], []]);
  });
});

describe("a Debian changelog", () => {
  const trailer = " -- Ann Lee <ann@example.org>  Tue, 14 May 2024 23:12:00 -0800\n";
  const text = lines(
    "kiln (1:2.0-1) UNRELEASED; urgency=medium\n\n  * Pending\n",
    trailer,
    "kiln (1:2.0~rc1-1) unstable; urgency=low\n",
    "  [ Bo Ek ]\n  * Seal the door (Closes: #123456, #7)\n    - and its hinge\n  * See #654321 and LP: #99\n",
    trailer,
    "# A comment\nOld Changelog:\nkiln (0.1) unstable; urgency=low",
  );

  it("keeps whole versions, and dates each release by its trailer", () => {
    expect(outline("changelog", text)).toEqual([
      "1:2.0-1||Pending",
      "1:2.0~rc1-1|2024-05-14|Seal the door\nand its hinge|See Bug#654321 and LP#99",
    ]);
  });

  it("links bugs to Debian's tracker, and takes none for a pull request", () => {
    const { entries } = read("changelog", text);
    expect(entries.flatMap(({ prs }) => prs)).toEqual([]);
    expect(entries[1].issues.map(({ url }) => url)).toEqual([
      "https://bugs.debian.org/123456",
      "https://bugs.debian.org/7",
    ]);
  });

  it("reports a damaged header", () => {
    const { diagnostics } = read("changelog", text.replace("(1:2.0~rc1-1)", "(1:2.0~rc1-1"));
    expect(diagnostics).toMatchObject([{ rule: "doubtful-release", source: { line: 7 } }]);
  });
});
