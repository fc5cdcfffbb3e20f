import { describe, expect, it } from "vitest";
import { lines, numbers, outline, read } from "./read.js";

const release = (...body) => read("CHANGES.rst", lines("1.0.0", "=====", "", ...body));
const note = (...body) => release(...body).entries[0];

describe("reStructuredText", () => {
  it("gives each style of title a level, and each note its line", () => {
    const { releases, entries } = read(
      "CHANGES.rst",
      lines(
        "#######\nHistory\n#######\n",
        ".. _v2:\n",
        "2.0.0 (2024-06-11)\n******************\n",
        "Added\n^^^^^\n* A timer\n* A gauge\n",
        "Fixed\n^^^^^\n\n  * The door\n",
        "Version 1.0\n***********\n:release-date: 2024-01-02 7:30 P.M\n",
        "1. First",
      ),
    );
    expect(releases).toMatchObject([
      { version: "2.0.0", date: "2024-06-11", source: { line: 7 } },
      { version: "1.0", date: "2024-01-02" },
    ]);
    expect(entries.map(({ kind, text, source }) => `${source.line} ${kind} ${text}`)).toEqual([
      "12 feature A timer",
      "13 feature A gauge",
      "18 bug The door",
      "24 uncategorized First",
    ]);
  });

  it.each([
    ["Use ``a*b`` and ``x`y``", "Use `a*b` and `` x`y ``"],
    [":class:`~kiln.Door` and :py:meth:`open() <kiln.Door.open>`", "`kiln.Door` and `open()`"],
    ["Read :ref:`the guide <guide>` on :pep:`440` first", "Read the guide on PEP 440 first"],
    [
      "Mend :cve:`2024-1234` and :ghsa:`cpwx-vrp4-4pq7` now",
      "Mend CVE-2024-1234 and GHSA-cpwx-vrp4-4pq7 now",
    ],
    ["Read `the\n  guide <https://example.org/a>`__ first", "Read [the guide](https://example.org/a) first"],
    ["Pass *args, <b> and class_ to ``f``\\s", "Pass \\*args, \\<b> and class\\_ to `f`s"],
    ["It is *very* **hot**", "It is *very* **hot**"],
  ])("converts %j", (written, markdown) => {
    expect(note(`- ${written}`).markdown).toBe(markdown);
  });

  it("takes pull requests, issues and authors from roles", () => {
    const entry = note("- Seal the door. (:issue:`1, 2`, :pr:`3`) Thanks :user:`Ann Lee <ann>`.");
    expect([entry.text, numbers(entry.issues), numbers(entry.prs)]).toEqual(["Seal the door.", [1, 2], [3]]);
    expect(entry.authors).toMatchObject([{ login: "ann" }]);
  });

  it("follows named, indirect and anonymous targets, and substitutions", () => {
    const { markdown } = note(
      "- |name| has a `User Guide`_, docs_, `more <docs_>`_ and `this`__ too\n",
      ".. _user guide:\n   https://example.org/guide",
      ".. _docs: `user guide`_",
      "__ https://example.org/this",
      ".. |name| replace:: *Kiln*",
    );
    const guide = "(https://example.org/guide)";
    expect(markdown).toBe(
      `*Kiln* has a [User Guide]${guide}, [docs]${guide}, [more]${guide} and [this](https://example.org/this) too`,
    );
  });

  it("keeps code and admonitions within their note", () => {
    const { entries } = release(
      "- Call it so::\n\n    2.0.0\n    =====\n    - x\n",
      "  .. code-block:: python\n     :linenos:\n\n     fire(*a)\n",
      "  .. warning:: It is\n     hot.",
    );
    expect(entries.map(({ markdown }) => markdown)).toEqual([
      "Call it so:\n\n```\n2.0.0\n=====\n- x\n```\n\n```python\nfire(*a)\n```\n\n**Warning:** It is\nhot.",
    ]);
  });

  it("shows no comment, and reports an include", () => {
    const parsed = release(".. A secret\n\n   - and more\n", ".. include:: old.rst\n", "- Seen");
    expect(JSON.stringify(parsed)).not.toMatch(/secret|and more/);
    expect(parsed.entries).toHaveLength(1);
    expect(parsed.diagnostics).toMatchObject([{ rule: "unread-include", source: { line: 8 } }]);
  });

  it("reads the directives of the changelog extension", () => {
    const text = lines(
      ".. changelog::\n    :version: 1.2.0\n    :released: May 4, 2024\n",
      "    .. change::\n        :tags: bug, door\n        :tickets: 12\n\n        Close quietly.",
    );
    expect(outline("changelog.rst", text)).toEqual(["1.2.0|2024-05-04|Close quietly."]);
    expect(read("changelog.rst", text).entries).toMatchObject([{ kind: "bug", issues: [{ number: 12 }] }]);
  });

  it("reads a section's notes that are set as a literal block", () => {
    expect(release("::\n", "   * Seal it (#1)", "   * Oil it").entries).toMatchObject([
      { text: "Seal it" },
      { text: "Oil it" },
    ]);
    expect(note("- It prints\n", "  ::\n", "     * two doors").markdown).toContain("```");
  });

  it("takes no bullet from a dash that was wrapped inside brackets", () => {
    expect(note("* Drop a rule (no coal", "  - use gas). It smoked.").text).toBe(
      "Drop a rule (no coal - use gas). It smoked.",
    );
  });

  it("does not let substitutions multiply a file", () => {
    const { markdown } = note(`- ${"|a| ".repeat(2000)}\n`, `.. |a| replace:: |a| ${"x".repeat(2000)}`);
    expect(markdown.length).toBeLessThan(150_000);
  });

  it("keeps the words of lists that are nested very deeply", () => {
    expect(note(`${"- ".repeat(3000)}deep`).text).toContain("deep");
  });
});

it.each([
  ["- Seal the door :issue:`1` (:user:`ann`)", "Seal the door"],
  ["- Use clay for glazing :issue:`1`", "Use clay for glazing"],
  ["- Implement :issue:`1`", "Implement issue #1"],
  ["- Seal the door as asked in :issue:`1`", "Seal the door as asked in issue #1"],
])("the issue that closes %j is a credit, unless the sentence needs it", (line, text) => {
  expect(note(line)).toMatchObject({ text, issues: [{ number: 1 }] });
});

it("keeps the backslash of a namespace", () => {
  expect(note("- Move ``Door`` to Kiln\\Parts, \\*again\\*").text).toBe("Move Door to Kiln\\Parts, *again*");
});

it("ends a bullet at a label or a further note that is not indented", () => {
  const text = "1.2.0\n-----\nFeatures:\n- Add a timer #1\nFixes:\n- Oil it #2\nSeal the door #3\n";
  const { entries } = read("CHANGES.rst", text);
  expect(entries.map((one) => `${one.kind} ${one.text}`)).toEqual([
    "feature Add a timer",
    "bug Oil it",
    "bug Seal the door",
  ]);
});
