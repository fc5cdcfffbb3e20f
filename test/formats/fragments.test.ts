import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../src/inputs/index.js";
import { runCli, tempFolder } from "../support/cli.js";
import { describeWithCorpus, shared } from "../support/shared.js";

const FENCE = "```";
const load = (input, options) => loadCatalog({ inputs: [input], config: false, cache: false, ...options });
const read = (files) => load(tempFolder(files), { repository: "https://forge.example/o/r" });
const numbers = (references) => references.map(({ number }) => number);
const faults = ({ diagnostics }) => diagnostics.map(({ source, message }) => `${source.line}: ${message}`);

describe("our own fragment", () => {
  it("holds every field", async () => {
    const front =
      'kind: Bug\npr: 12\nissue: [3, "#4"]\nauthor: ["@ann", 007]\nsig: API Machinery\nscope: pump';
    const catalog = await read({
      "x.md": `---\n${front}\nactionRequired: true\npackage: cli\n---\n\nMend \`it\` after #9.\n\n- one\n`,
    });
    expect(catalog.diagnostics).toEqual([]);
    expect(catalog.releases).toMatchObject([{ version: "unreleased", package: "cli" }]);
    expect(catalog.entries).toMatchObject([
      {
        kind: "bug",
        markdown: "Mend `it` after #9.\n\n- one",
        prs: [{ number: 12, url: "https://forge.example/o/r/pull/12" }],
        issues: [{ number: 3 }, { number: 4 }],
        authors: [{ login: "ann" }, { login: "007" }],
        sigs: ["api-machinery"],
        scope: "pump",
        actionRequired: true,
        source: { line: 12 },
      },
    ]);
  });

  it.each([
    ["kind: bug\nautor: ann", '3: Found the unknown key "autor"'],
    ["pr: #12", "2: Found nothing for pr; expected a number"],
    ["kind: bug\nactionRequired: maybe", '3: Found "maybe" for actionRequired; expected true or false.'],
    ["kind: bug\nauthor: @ann", "3: Found invalid YAML"],
    [`kind: &a [x, x]\nsig: &b [${"*a, ".repeat(20)}]\npr: [${"*b, ".repeat(20)}]`, "2: Found invalid YAML"],
  ])("reports %j, and keeps the note", async (front, fault) => {
    const catalog = await read({ "changelog.d/x.md": `---\n${front}\n---\nMend it.\n` });
    expect(faults(catalog)).toEqual([expect.stringContaining(fault)]);
    expect(catalog.entries).toMatchObject([{ text: "Mend it." }]);
  });

  it("reports front matter that is never closed", async () => {
    const catalog = await read({ "changelog.d/x.md": "---\nkind: bug\n\nMend it.\n" });
    expect(faults(catalog)).toEqual([expect.stringContaining("never closed")]);
  });
});

describe("other tools' fragments", () => {
  it("Changesets: one entry for each package, joined as one change", async () => {
    const { entries, changes } = await read({
      "a.md": `---\n"@s/ui": major\ncli: patch # small\n---\n\nDrop it.\n`,
    });
    expect(entries.map((entry) => [entry.release, entry.actionRequired])).toEqual([
      ["@s/ui@unreleased", true],
      ["cli@unreleased", false],
    ]);
    expect(changes).toHaveLength(1);
  });

  it("Changesets: an empty one is no note and no fault", async () => {
    const { entries, diagnostics } = await read({ ".changeset/a.md": "---\n---\n" });
    expect([entries, diagnostics]).toEqual([[], []]);
  });

  it("Changesets: a bump with no package is reported, and its note kept", async () => {
    const catalog = await read({ ".changeset/a.md": '---\n"ui": patch\n: patch\n---\nDrop it.\n' });
    expect(faults(catalog)).toEqual([expect.stringContaining("a package's name")]);
    expect(catalog.entries.map(({ text }) => text)).toEqual(["Drop it."]);
  });

  it("Changesets: an unknown bump is reported", async () => {
    const catalog = await read({ ".changeset/a.md": '---\n"ui": huge\n---\nDrop it.\n' });
    expect(faults(catalog)).toEqual([expect.stringMatching(/^2: .*major, minor, patch or none/)]);
  });

  it.each([
    ["12.bugfix", "bug", [12]],
    ["12.feature.2.md", "feature", [12]],
    ["gh-12.removal.rst", "removal", [12]],
    ["+loose.doc.md", "documentation", []],
    ["newsfragments/any-name.misc.txt", "other", []],
    ["12.packaging.md", "uncategorized", [12]],
  ])("towncrier: %s is a %s", async (name, kind, prs) => {
    const { entries } = await read({ [name]: "First part.\n\nSecond part.\n" });
    expect(entries.map((entry) => [entry.release, entry.kind, numbers(entry.prs)])).toEqual([
      ["unreleased", kind, prs],
    ]);
  });

  it("changie: folded text, component, project and custom fields", async () => {
    const yaml =
      "project: cli\ncomponent: pump\nkind: BREAKING CHANGES\nbody: 'Drop\nit'\ncustom:\n  PR: 5\n  Issue: '6, 7'\n  Author: ann\n";
    const { entries } = await read({ "a b.yml": yaml, "pod.yaml": "kind: Pod\n" });
    expect(entries).toMatchObject([
      {
        text: "Drop it",
        scope: "pump",
        actionRequired: true,
        prs: [{ number: 5 }],
        issues: [{ number: 6 }, { number: 7 }],
        authors: [{ login: "ann" }],
      },
    ]);
  });

  it("HashiCorp: one entry for each block, however it is closed", async () => {
    const blocks = [
      `${FENCE}release-note:bug\n* One\n${FENCE}\``,
      `${FENCE}release-note:none${FENCE}`,
      `${FENCE}release-note:new-resource\nTwo${FENCE}`,
      `${FENCE}release-note:breaking-change\nThree\n\n${FENCE}hcl\nx\n${FENCE}\n${FENCE}`,
    ];
    const { entries, diagnostics } = await read({ "31.txt": blocks.join("\n") });
    expect(diagnostics).toEqual([]);
    expect(
      entries.map((entry) => [entry.markdown, entry.kind, entry.actionRequired, entry.source.line]),
    ).toEqual([
      ["One", "bug", false, 2],
      ["**New Resource:** Two", "feature", false, 6],
      [`Three\n\n${FENCE}hcl\nx\n${FENCE}`, "uncategorized", true, 8],
    ]);
  });

  it.each([
    ["new-data-source", "* `kiln_door`", "New Data Source: kiln_door"],
    ["new-function", "to_kelvin", "New Function: to_kelvin"],
    ["new-resource", "Add the new resource kiln_fan", "Add the new resource kiln_fan"],
  ])("HashiCorp: a %s says once what is new", async (type, note, text) => {
    const { entries } = await read({ "31.txt": `${FENCE}release-note:${type}\n${note}\n${FENCE}` });
    expect(entries).toMatchObject([{ kind: "feature", text }]);
  });

  it("HashiCorp: one that a release lists already is not pending", async () => {
    const note = `${FENCE}release-note:bug\nMend it\n${FENCE}\n`;
    const catalog = await read({
      "CHANGELOG.md": "## 1.0.0\n\n- Mend it (#1)\n",
      ".changelog/1.txt": note,
      ".changelog/2.txt": note,
    });
    expect(catalog.entries.map((entry) => `${entry.release} ${numbers(entry.prs)}`).sort()).toEqual([
      "1.0.0 1",
      "unreleased 2",
    ]);
    expect(catalog.diagnostics).toMatchObject([{ rule: "released-fragment" }]);
  });

  it("a pull request's description: only its block, with its labels", async () => {
    const template =
      "#### What type?\n<!--\n/kind feature\n-->\n/kind regression\n/sig node\n\n- Not a note\n";
    const { entries } = await read({
      "pr.md": `${template}${FENCE}release-note\nACTION REQUIRED: Move it.\n${FENCE}\n`,
    });
    expect(entries).toMatchObject([{ text: "Move it.", kind: "bug", sigs: ["node"], actionRequired: true }]);
    expect((await read({ "pr.md": `${template}${FENCE}release-note\nNONE\n${FENCE}\n` })).entries).toEqual(
      [],
    );
  });

  it("scriv: a category of the project's own is a section, not a scope", async () => {
    const { entries } = await read({ "20300101_120000_ann.md": "### Gardening\n\n- Water the roses\n" });
    expect(entries).toMatchObject([{ section: ["Gardening"], scope: null }]);
  });

  it("scriv: reStructuredText, without its commented-out template", async () => {
    const rst =
      ".. Removed\n.. -------\n..\n.. - A bullet\n\nFixed\n-----\n\n- Use ``x`` in :func:`~a.b`, see `docs <https://example.org>`_.\n";
    const { entries } = await read({ "20300101_120000_ann_main.rst": rst });
    expect(entries).toMatchObject([
      {
        release: "unreleased",
        kind: "bug",
        markdown: "Use `x` in `a.b`, see [docs](https://example.org).",
        source: { line: 9 },
      },
    ]);
  });
});

describe("a changelog is no fragment", () => {
  it.each([
    ["2030.spring.md", "## 1.0.0\n\n- Mend it\n"],
    [".changes/1.0.0.md", "### Fixed\n\n- Mend it\n"],
    ["post.md", "---\nversion: 1.0.0\nkind: minor\n---\n\n- Mend it\n"],
    ["notes.md", "---\nkind: page\n---\n\n## 1.0.0\n\n- Mend it\n"],
    [
      "CHANGELOG.md",
      `## 1.0.0\n\n- Mend it\n\nFrom a template:\n\n${FENCE}release-note\nLeft over\n${FENCE}\n`,
    ],
  ])("%s", async (name, text) => {
    expect((await read({ [name]: text })).entries[0]).toMatchObject({ release: "1.0.0", text: "Mend it" });
  });
});

it("the command finds pending fragments beside the changelog", () => {
  const cwd = tempFolder({
    "CHANGELOG.md": "## Unreleased\n\n- Oil the pump\n\n## 1.0.0\n\n- Add a pump\n",
    "changelog.d/a.md": "---\nkind: bug\n---\nMend the pump\n",
    "changelog.d/7.feature": "Add a second pump\n",
    "changelog.d/README.md": "Put a file about the pump here.\n",
  });
  const { json, stderr } = runCli(["search", "pump version:unreleased", "--json"], { cwd });
  expect([json.total, stderr]).toEqual([3, ""]);
  expect(runCli(["export"], { cwd }).json.diagnostics).toEqual([]);
});

describeWithCorpus("real fragments", () => {
  it.each([
    ["changesets", 24, 5],
    ["changie", 5, 5],
    ["hashicorp", 9, 9],
    ["scriv", 6, 6],
    ["towncrier", 6, 6],
  ])("of %s give %i pending entries in %i changes", async (tool, entries, changes) => {
    const catalog = await load(shared(`corpus/fragments/${tool}`));
    expect([catalog.entries.length, catalog.changes.length, catalog.diagnostics]).toEqual([
      entries,
      changes,
      [],
    ]);
    expect(catalog.entries.every(({ release }) => release.endsWith("unreleased"))).toBe(true);
  });
});
