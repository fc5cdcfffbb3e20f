// In a fragment folder, every file is read, ignored for a stated reason, or reported.
import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { findStrayText } from "../../src/formats/fragments/stray.js";
import { parseInput } from "../../src/formats/parse-input.js";
import { loadProject } from "../../src/inputs/index.js";
import { parseChangelog } from "../../src/parse-changelog.js";
import { runCli, tempFolder } from "../support/cli.js";

const FENCE = "```";
const own = (text, front = "kind: bug") => `---\n${front}\n---\n\n${text}\n`;

/** Loads a project that has one release and these files. */
async function load(files, options = {}) {
  const cwd = tempFolder({ "CHANGELOG.md": "## 1.0.0\n\n- First\n", ...files });
  const { catalog, ignored } = await loadProject({ cwd, config: false, cache: false, ...options });
  const pending = catalog.entries.filter(({ release }) => release?.endsWith("unreleased"));
  return {
    pending,
    texts: pending.map(({ text }) => text).sort(),
    releases: catalog.releases.map(({ id }) => id).sort(),
    reported: catalog.diagnostics.map(({ rule, source }) => `${basename(source.file)} ${rule}`),
    ignored: Object.fromEntries(ignored.map(({ path, reason }) => [basename(path), reason])),
  };
}

describe("whatever its name, a note is read", () => {
  it.each([
    ["changelog.d/license-changed-to-busl-1a2b3c.md", own("A note")],
    ["changelog.d/LICENSE.md", own("A note")],
    ["changelog.d/readme.md", own("A note")],
    ["changelog.d/dockerfile.md", own("A note")],
    ["changelog.d/dockerfile.md", "A note\n"],
    ["changelog.d/notice.md", "- A note\n"],
    ["changelog.d/3.12-support.md", own("A note")],
    ["changelog.d/3.12-support.md", "A note\n"],
    ["changelog.d/3.12-support.md", "### Added\n\n- A note\n"],
    ["changelog.d/3.12.md", own("A note")],
    ["changelog.d/3.12.md", "A note\n"],
    ["changelog.d/api/paging.md", "A note\n"],
    [".changeset/license-change.md", own("A note", "a: patch")],
    [".changeset/template.md", own("A note", "a: patch")],
    [".changeset/3.12-support.md", own("A note", "a: patch")],
    [".changeset/braces.md", own("A note", '{ "a": minor }')],
    [".changeset/next-line.md", own("A note", "a:\n  minor")],
    [".changelog/x.txt", `${FENCE}releasenote:bug\nA note\n${FENCE}\n`],
    ["newsfragments/fix-crash.bugfix", "A note\n"],
    ["newsfragments/readme.doc", "A note\n"],
    ["newsfragments/template.feature", "A note\n"],
    ["newsfragments/+v1.2.feature", "A note\n"],
    ["newsfragments/+tune.perf", "A note\n"],
    ["changelog.d/20300101_120000_ann.md", "<!--\n### Added\n\n- A bullet\n-->\nA note\n"],
  ])("%s: %j", async (name, text) => {
    const { pending, releases, reported } = await load({ [name]: text });
    expect(pending).toMatchObject([{ text: "A note", prs: [] }]);
    expect([releases.length, reported]).toEqual([2, []]);
  });

  it("and whatever its length", async () => {
    const { pending } = await load({ "changelog.d/long.md": own("word ".repeat(21_000)) });
    expect(pending).toMatchObject([{ kind: "bug", text: "word ".repeat(21_000).trim() }]);
  });

  it("also in a folder with another name", async () => {
    const files = { "notes/license-changed-1a2b3c.md": own("A note"), "notes/LICENSE-MIT.md": "- A term\n" };
    expect(await load(files, { inputs: ["notes"] })).toMatchObject({ texts: ["A note"], reported: [] });
  });

  it("also through a glob", async () => {
    const files = {
      "changelog.d/license-change.md": "A note\n",
      "changelog.d/README.md": "Put notes here.\n",
    };
    expect((await load(files, { inputs: ["changelog.d/*.md"] })).texts).toEqual(["A note"]);
  });
});

it("says why it ignores a file, and reports one that it does not know", async () => {
  const names = [
    "README.md",
    "LICENSE",
    "TODO",
    "_template.md",
    "new.md.j2",
    "1.bugfix.md~",
    "1.png",
    ".keep",
  ];
  const { texts, ignored, reported } = await load({
    ...Object.fromEntries(names.map((name) => [`changelog.d/${name}`, "Words\n"])),
    "changelog.d/note.docx": Buffer.from([80, 75, 3, 4, 0, 0, 0xff, 0]),
    "changelog.d/note.json": { text: "Words" },
  });
  expect(texts).toEqual([]);
  expect(Object.keys(ignored).sort()).toEqual(names.sort());
  expect(ignored).toMatchObject({ "README.md": "it is documentation", "new.md.j2": "it is a template" });
  expect(reported).toEqual(["note.docx unread-file", "note.json unread-file"]);
});

it("check says which files it skipped, and why", () => {
  const cwd = tempFolder({
    "changelog.d/a.md": own("A note"),
    "changelog.d/README.md": "",
    "changelog.d/TODO": "",
  });
  expect(runCli(["check"], { cwd }).stderr).toContain(
    "README.md and 1 more like it, because it is documentation.",
  );
});

it("reads a file that is named after a release as that release", async () => {
  const files = { "changelog.d/0.9.0.md": "- Old\n", "changelog.d/v0.8.0-rc.1.md": "### Fixed\n\n- Older\n" };
  expect((await load(files)).releases).toEqual(["0.8.0-rc.1", "0.9.0", "1.0.0"]);
});

it("reads a draft, and marks it", async () => {
  const { pending, reported } = await load({
    "changelog.d/a.md": own("Not yet", "kind: bug\ndraft: true"),
    "changelog.d/b.md": own("Ready", "draft: false"),
  });
  expect(pending).toMatchObject([{ text: "Not yet", kind: "bug" }, { text: "Ready" }]);
  expect(reported).toEqual(["a.md draft-fragment"]);
});

describe("towncrier's settings", () => {
  const settings = (text) => ({ "pyproject.toml": `[tool.towncrier]\n${text}\n` });

  it("put the folder inside the package, which stays the project's only one", async () => {
    const files = {
      ...settings('package = "kiln"\npackage_dir = "src"'),
      "src/kiln/newsfragments/7.bugfix": "A note",
    };
    const { pending, releases } = await load(files);
    expect(pending).toMatchObject([{ kind: "bug", section: ["Bugfixes"], prs: [{ number: 7 }] }]);
    expect(releases).toEqual(["1.0.0", "unreleased"]);
  });

  it.each([
    '[[tool.towncrier.type]]\ndirectory = "oops"\nname = "Bug fixes"\nshowcontent = true',
    '[tool.towncrier.fragment.oops]\nname = "Bug fixes"',
  ])("give types and their titles: %j", async (types) => {
    const { pending, reported } = await load({
      "towncrier.toml": `[tool.towncrier]\ndirectory = "notes/next"\n${types}\n`,
      "notes/next/fix-1.2.oops.3": "A note",
      "notes/next/15.typo": "Mistyped",
      "notes/next/ideas.txt": "No note",
    });
    expect(pending.find(({ text }) => text === "A note")).toMatchObject({
      kind: "bug",
      section: ["Bug fixes"],
    });
    expect(pending).toHaveLength(2);
    expect(reported.sort()).toEqual(["15.typo invalid-fragment", "ideas.txt unread-file"]);
  });

  it("give sections and the issues' addresses", async () => {
    const sections =
      '[[tool.towncrier.section]]\npath = ""\n[[tool.towncrier.section]]\nname = "Web"\npath = "web"';
    const { pending } = await load({
      ...settings(
        `directory = "news"\nissue_format = "\`{issue} <https://t.example/{issue}>\`_"\n${sections}`,
      ),
      "news/012.doc": "One",
      "news/web/PROJ-12.feature": "Two",
    });
    expect(pending).toMatchObject([
      { text: "One", prs: [{ number: 12, url: "https://t.example/12" }] },
      { markdown: "Two ([PROJ-12](https://t.example/PROJ-12))", section: ["Web", "Features"], prs: [] },
    ]);
  });

  it("name the template and other files that are no fragments", async () => {
    const { texts, ignored, reported } = await load({
      ...settings('directory = "changelog.d"\ntemplate = "changelog.d/layout.rst"\nignore = ["*.wip.*"]'),
      "changelog.d/layout.rst": "{% for section in sections %}",
      "changelog.d/1.wip.feature": "Not yet",
      "changelog.d/ours.md": own("A note"),
    });
    expect([texts, Object.keys(ignored), reported]).toEqual([
      ["A note"],
      ["1.wip.feature", "layout.rst"],
      [],
    ]);
  });

  it("cannot point outside the project", async () => {
    const outside = tempFolder({ "1.bugfix": "Private" });
    expect((await load(settings(`directory = ${JSON.stringify(outside)}`))).texts).toEqual([]);
  });

  it("are refused with their line if they are damaged", async () => {
    await expect(load(settings("directory = news"))).rejects.toThrow(/pyproject\.toml:2: cannot read/);
  });
});

it("Changesets: skips what it skips, and what a pre-release has", async () => {
  const changeset = own("Released", "a: patch");
  const { texts, ignored, reported } = await load({
    ".changeset/pre.json": { mode: "pre", changesets: ["listed"] },
    ".changeset/listed.md": changeset,
    ".changeset/pre/moved.md": changeset,
    ".changeset/CLAUDE.md": "- Write a changeset for each change.\n",
    ".changeset/hints.txt": "Write a changeset for each change.\n",
    ".changeset/bare.md": "No front matter\n",
  });
  expect(texts).toEqual(["No front matter"]);
  expect(Object.keys(ignored).sort()).toEqual(["CLAUDE.md", "listed.md", "moved.md", "pre.json"]);
  expect(reported).toEqual(["bare.md invalid-fragment", "hints.txt unread-file"]);
});

describe("changie's settings", () => {
  it("give the folder and the kinds' labels", async () => {
    const { pending } = await load({
      ".changie.yaml": "changesDir: log\nunreleasedDir: next\nkinds:\n  - key: f\n    label: Fixed\n",
      "log/next/a.yaml": "kind: f\nbody: A note\n",
      "log/next/b.yaml": "kind: Bumps\ncustom:\n  Name: zod\n  To: 4.1\n",
    });
    expect(pending).toMatchObject([{ kind: "bug", section: ["Fixed"] }, { text: "Name: zod, To: 4.1" }]);
  });

  it("keep its copies of releases out, even with nothing pending", async () => {
    const files = { ".changie.yaml": "changesDir: .changes\n", ".changes/v0.9.0.md": "## 0.9.0\n\n- Old\n" };
    expect((await load(files)).releases).toEqual(["1.0.0"]);
  });
});

it.each([
  ["setup.cfg", "[scriv]\nfragment_directory = next\nskip_fragments = wip*\n"],
  ["pyproject.toml", '[tool.scriv]\nfragment_directory = "next"\nskip_fragments = "wip*"\n'],
])("scriv's settings in %s give the folder and what to skip", async (name, text) => {
  const files = {
    [name]: text,
    "next/a.md": "One\n\nTwo\n\n### Fixed\n\n- Three\n",
    "next/wip.md": "- Not yet\n",
  };
  expect(await load(files)).toMatchObject({ texts: ["One", "Three", "Two"], reported: [] });
});

it.each([
  ["1.txt", `Ask Ann first.\n/kind bug\n${FENCE}release-note\nA note\n${FENCE}\n`, [1]],
  [
    "1.txt",
    `${FENCE}release-note:bug\nA note\n${FENCE}\n\n${FENCE}release-note:none\nA reason\n${FENCE}\n`,
    [5],
  ],
  ["a.yaml", "kind: Fixed\nbody: A note\ncustom:\n  Issue: ABC-1\n  Upgrade: Run it\nextra: x\n", [3, 3, 6]],
  ["a.yaml", "kind: Fixed\nbody: A note\ntime: now\ncustom:\n  PR: 5\n  Author: ann\n  Upgrade: ''\n", []],
])("finds the text that is in no entry of %s: %j", (name, text, lines) => {
  const [parsed] = parseInput({ name, text, options: {} });
  expect(parsed.entries).toMatchObject([{ text: "A note" }]);
  expect(findStrayText(parsed).map(({ source }) => source.line)).toEqual(lines);
});

it.each([
  ["12.bugfix.md", "A note", "unreleased"],
  [undefined, own("A note"), "unreleased"],
  [undefined, JSON.stringify([{ tag_name: "v1.0.0", body: "- A note" }]), "1.0.0"],
])("parseChangelog knows every format: %s %j", (file, text, release) => {
  expect(parseChangelog(text, { file }).entries).toMatchObject([{ text: "A note", release }]);
});
