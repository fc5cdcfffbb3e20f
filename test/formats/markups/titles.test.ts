import { describe, expect, it } from "vitest";
import { rules } from "../../parse/support.js";
import { lines, numbers, outline, read } from "./read.js";

const news = (...titles) => titles.map((title) => `${title}\n\n  o Mend it\n`).join("\n");
const versionsOf = (text) => read("NEWS", text).releases.map(({ version }) => version);

describe("titles in plain text", () => {
  it.each([
    ["Changes from Kiln 1.1 to Kiln 1.2", "Changes from Kiln 1.0 to Kiln 1.1", "1.2 1.1"],
    ["Changes between version 1.1.* and 1.2", "Changes between version 1.0.* and 1.1", "1.2 1.1"],
    ["Version 1.1 to 1.2", "Version 1.0 to 1.1", "1.2 1.1"],
    ["Release 2024b", "Release 2024a", "2024b 2024a"],
    ["kiln 12\n=======", "kiln 11\n=======", "12 11"],
    ["* * * 1.2 * * *", "* * * 1.1 * * *", "1.2 1.1"],
    ["** Changes in Kiln 1.2", "** Changes in Kiln 1.1", "1.2 1.1"],
    ["Changes in kiln 12", "Changes in kiln 11", "12 11"],
    ["Version 1.2 - May 1, 2024, by Ann Lee", "Version 1.1 - May 1, 2023, by Bo Chen", "1.2 1.1"],
    ["* 1.2.0 (2024-05-01)\n\n  o Oil it\n\n* 1.1.0 (2024-04-01)", "* 1.0.0", "1.2.0 1.1.0 1.0.0"],
    ["In development", "Version 1.1", "unreleased 1.1"],
    ["- 5/21/2024 version 1.2", "- 4/21/2024 version 1.1", "1.2 1.1"],
  ])("%j", (first, second, expected) => {
    expect(versionsOf(news(first, second)).join(" ")).toBe(expected);
  });

  it("may have a typo", () => {
    expect(versionsOf(news("Firing log 1.3", "Firnig log 1.2", "Firing log 1.1"))).toEqual([
      "1.3",
      "1.2",
      "1.1",
    ]);
  });

  it("may be a sentence that each release opens with", () => {
    const part = (version) =>
      lines(
        `Here is a list of what came with kiln-${version} and`,
        "its tools.",
        "",
        "1. Door",
        "",
        "a. Oil it.",
        "",
      );
    expect(outline("NEWS", part("1.2") + part("1.1"))).toEqual(["1.2||Oil it.", "1.1||Oil it."]);
  });

  it("may be the first bullet of a day's work", () => {
    const text = lines(
      "* Wed May 01 2024 - Ann Lee <ann@example.org>",
      "",
      "- kiln: version 1.2",
      "- Oil it",
    );
    expect(outline("ChangeLog", text)).toEqual(["1.2|2024-05-01|Oil it"]);
  });

  it("may be centred over several lines", () => {
    const centred = (version) =>
      ["Kiln", `Version ${version}`, "Release Notes"].map((line) => line.padStart(40));
    expect(versionsOf(news(centred("1.2").join("\n"), centred("1.1").join("\n")))).toEqual(["1.2", "1.1"]);
  });

  it.each(["Releasing GNU Kiln 1.2", "Kiln 1.2 released."])("may be %j in a day's work", (title) => {
    const text = lines("2024-05-01  Ann Lee  <ann at example.org>", "", `\t* ${title}`, "\t* Oil it");
    expect(outline("ChangeLog", text)).toEqual(["1.2|2024-05-01|Oil it"]);
  });

  it.each(["Changes since version", "Since"])("that read %j are each named by the one above", (words) => {
    const titles = ["1.3", "1.2", "1.1", "1.0"].map((version) => `${words} ${version}:`);
    expect(versionsOf(news(...titles))).toEqual(["unreleased", "1.3", "1.2", "1.1"]);
    expect(versionsOf(news("Version 1.4\n===========", ...titles))).toEqual(["1.4", "1.3", "1.2", "1.1"]);
  });

  it("take the date of a day's work that is signed with one name", () => {
    const day = (stamp, note) => `${stamp} Ann\n\t* ${note}\n`;
    const text = lines(day("Thu 07 Jan 2021", "=== Version 1.2 ==="), day("Wed 06 Jan 2021", "Oil it"));
    expect(outline("ChangeLog", text)).toEqual(["1.2|2021-01-07|Oil it"]);
  });

  it("are missed aloud where they only name the release before", () => {
    expect(rules(read("NEWS", news("Changes since 1.2", "Version 1.2", "Version 1.1")))).toContain(
      "doubtful-release:1",
    );
  });

  it("have their unread dates reported", () => {
    expect(rules(read("NEWS", news("Version 1.2 (2024-05-011)", "Version 1.1")))).toEqual(["bad-date:1"]);
  });

  it("are missed aloud where a log of days follows them", () => {
    expect(rules(read("NEWS", news("Version 1.2", "Version 1.1", "1 May 2009")))).toEqual([
      "unread-release:9",
    ]);
  });

  it("are not hidden by a row of tildes", () => {
    const text = lines("1.2", "---", "* Door:", "  ~~~~~~~~~~", "  oiled", "", "1.1", "---", "* Fan");
    expect(versionsOf(text)).toEqual(["1.2", "1.1"]);
  });
});

it("reads RDoc's headings, code and links", () => {
  const text = lines(
    "=== 1.2",
    "",
    "==== Bug fixes",
    "",
    "* Oil +door+ and <tt>fan</tt>, as {planned}[https://a.example]",
  );
  expect(read("History.rdoc", text).entries).toMatchObject([
    { kind: "bug", text: "Oil door and fan, as planned" },
  ]);
});

it("puts in the substitutions of a text with no other markup", () => {
  const text = lines(
    "1.2",
    "  * Oil the t |ue| r",
    "1.1",
    "  * Fan",
    "",
    ".. |ue| unicode:: U+FC",
    "   :trim:",
  );
  expect(outline("NEWS", text)).toEqual(["1.2||Oil the tür", "1.1||Fan"]);
});

describe("reStructuredText", () => {
  it("puts in characters and shortened references", () => {
    const text = lines(
      "1.2",
      "===",
      "",
      "- Heat `~kiln.Oven` to 900 |deg|",
      "",
      ".. |deg| unicode:: U+B0 .. degrees",
    );
    expect(outline("NEWS.rst", text)).toEqual(["1.2||Heat kiln.Oven to 900 °"]);
  });

  it("files the notes of Sphinx's `releases` extension", () => {
    const text = lines(
      "Changelog",
      "=========",
      "",
      "- :bug:`-` Oil the hinge",
      "- :release:`1.1.0 <2024-05-01>`",
      "- :release:`1.0.1 <2024-05-01>`",
      "- :feature:`7` Add a timer",
      "- :bug:`6` Seal the door",
      "- :release:`1.0.0 <2024-01-01>`",
    );
    expect(outline("changelog.rst", text)).toEqual([
      "unreleased||Oil the hinge",
      "1.1.0|2024-05-01|Add a timer|Seal the door",
      "1.0.1|2024-05-01|Seal the door",
      "1.0.0|2024-01-01",
    ]);
    const { entries, diagnostics } = read("changelog.rst", text);
    expect([entries[1].kind, numbers(entries[1].issues), diagnostics]).toEqual(["feature", [7], []]);
  });
});
