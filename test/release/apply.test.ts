import { chmodSync, chownSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { planText } from "../../src/cli/output/release.js";
import { resolveConfig } from "../../src/config/index.js";
import { applyPlan, runRelease, stepsOf } from "../../src/release/apply/index.js";
import { readFiles, tempFolder, writeFiles } from "../support/cli.js";
import { add, fragment, KEEP_A_CHANGELOG, KUBERNETES, notesIn, plan, release, released } from "./support.js";

const FIX = { "changelog.d/a.md": fragment("Fix it") };
const OLD = "## 1.1.0\n\n### Fixed\n\n- Old\n";
const NEW = "## 1.2.0\n\n### Fixed\n\n- Fix it\n\n";

describe("the changelog's bytes", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");

  it.each([
    ["UTF-8 with a mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["CR alone, and no last line end", (text) => Buffer.from(text.trimEnd().replaceAll("\n", "\r"))],
    ["UTF-16LE", (text) => utf16(`\uFEFF${text}`)],
    ["UTF-16BE", (text) => utf16(`\uFEFF${text}`).swap16()],
  ])("stay in %s", async (_, encode) => {
    const old = OLD.replace("Old", "Café for 2 €");
    const cwd = tempFolder({ "CHANGELOG.md": encode(old), "changelog.d/a.md": fragment("é → €") });
    await release(cwd, "1.2.0");
    expect(readFileSync(join(cwd, "CHANGELOG.md"))).toEqual(encode(NEW.replace("Fix it", "é → €") + old));
    expect(await notesIn(cwd, "1.2.0")).toMatchObject([{ text: "é → €" }]);
  });
});

it("a release keeps the changelog's owner and mode", async () => {
  const cwd = tempFolder({ "CHANGELOG.md": OLD, ...FIX });
  const path = join(cwd, "CHANGELOG.md");
  chmodSync(path, 0o664);
  // Only root can give a file away.
  if (process.getuid() === 0) chownSync(path, 1234, 5678);
  const { uid, gid, mode } = statSync(path);
  await release(cwd, "1.2.0");
  expect(readFileSync(path, "utf8")).toBe(NEW + OLD);
  expect(statSync(path)).toMatchObject({ uid, gid, mode });
});

describe("the file that takes a release", () => {
  const lines = {
    "CHANGELOG/CHANGELOG-1.0.md": "# v1.0.0\n\n- Old\n",
    "CHANGELOG/CHANGELOG-1.1.md": KUBERNETES,
    ...FIX,
  };

  it("is that of its line", async () => {
    const files = await released(lines, "1.0.1");
    expect(files["CHANGELOG/CHANGELOG-1.0.md"]).toMatch(/^# v1\.0\.1\n\n- Fix it/);
    expect(files["CHANGELOG/CHANGELOG-1.1.md"]).toBe(KUBERNETES);
  });

  it("is new for a new line, which branches from the last x.y.0", async () => {
    expect((await released(lines, "1.2.0"))["CHANGELOG/CHANGELOG-1.2.md"]).toBe(
      "# v1.2.0\n\n## Changelog since v1.1.0\n\n## Changes by Kind\n\n### Bug or Regression\n\n- Fix it\n",
    );
  });

  it("may be an empty one that is named after the line", async () => {
    const files = await released({ ...lines, "CHANGELOG/CHANGELOG-1.2.md": "" }, "1.2.0");
    expect(files["CHANGELOG/CHANGELOG-1.2.md"]).toMatch(/^# v1\.2\.0\n.*- Fix it\n$/s);
  });

  it("is the one that the inputs name, with the usual fragments", async () => {
    const files = await released({ "docs/log.md": OLD, ...FIX }, "1.2.0", { inputs: ["docs/log.md"] });
    expect(files).toEqual({ "docs/log.md": NEW + OLD });
  });

  it("gets no guide, and no changeset that a pre-release has had", async () => {
    const kept = {
      ".changeset/old.md": fragment("Old", '"a": patch'),
      ".changeset/pre.json": '{ "mode": "pre", "changesets": ["old"] }',
      "changelog.d/00README.md": "Put notes here.",
      "changelog.d/HOWTO.md": "Write one a change.",
    };
    const files = await released({ "CHANGELOG.md": OLD, ...kept, ...FIX }, "1.2.0");
    expect(files).toEqual({ "CHANGELOG.md": NEW + OLD, ...kept });
  });

  describe("among packages", () => {
    const changeset = (...names) => fragment("Fix it", names.map((name) => `"${name}": patch`).join("\n"));
    const packages = {
      "packages/a/package.json": { name: "a" },
      "packages/a/CHANGELOG.md": "# a\n\n## 1.1.0\n\n### Patch Changes\n\n- Old\n",
      "packages/b/package.json": { name: "b" },
      "packages/b/CHANGELOG.md": OLD,
      ".changeset/one.md": changeset("a"),
    };

    it("is that of the only one with notes", async () => {
      const files = await released(packages, "1.2.0");
      expect(files["packages/a/CHANGELOG.md"]).toContain("## 1.2.0\n\n### Patch Changes\n\n- Fix it\n");
      expect(files["packages/b/CHANGELOG.md"]).toBe(OLD);
    });

    it("takes an empty changeset away", async () => {
      const files = await released({ ...packages, ".changeset/none.md": "---\n---\n" }, "1.2.0");
      expect(Object.keys(files).filter((name) => name.startsWith(".changeset"))).toEqual([]);
    });

    it("is that which add was told", async () => {
      const cwd = tempFolder(packages);
      await expect(add(cwd, { text: "Fix it", packages: ["b c"] })).rejects.toThrow('The nearest is "b"');
      await add(cwd, { text: "Fix it", kind: "bug", packages: ["b"] });
      await release(cwd, "b@1.2.0");
      expect(readFiles(cwd)["packages/b/CHANGELOG.md"]).toBe(NEW + OLD);
    });

    it.each([
      [{}, "Nothing to release for b: the pending notes belong to a."],
      [FIX, "Nothing to release for b: changelog.d/a.md names no package."],
    ])("is none for a package with no notes, beside %j", async (more, message) => {
      await expect(released({ ...packages, "package.json": {}, ...more }, "b@1.2.0")).rejects.toThrow(
        message,
      );
    });

    it("must be named if several have notes", async () => {
      const both = { ...packages, "packages/b/changelog.d/a.md": fragment("Fix it") };
      await expect(released(both, "1.2.0")).rejects.toThrow(
        'several packages: a, b. Name one, as in "release a@1.2.0"',
      );
      const files = await released(both, "b@1.2.0");
      expect(files["packages/b/CHANGELOG.md"]).toBe(NEW + OLD);
      expect(files[".changeset/one.md"]).toBeDefined();
    });

    it.each([
      ['"a": major\n"b": patch', '"b": patch'],
      ["package: [a, b]\nkind: bug", "package: b\nkind: bug"],
      ["kind: bug\npackage:\n- b\n- a\npr: 2", "kind: bug\npackage: b\npr: 2"],
    ])("leaves to the others a fragment with %j, however it is interrupted", async (before, after) => {
      const shared = (fields) => fragment("Fix both", fields).replaceAll("\n", "\r\n");
      const files = { ...packages, ".changeset/two.md": shared(before) };
      const { length } = stepsOf(await plan(tempFolder(files), "a@1.2.0"));
      for (let done = 0; done < length; done++) {
        const cwd = tempFolder(files);
        for (const step of stepsOf(await plan(cwd, "a@1.2.0")).slice(0, done)) step();
        await release(cwd, "a@1.2.0");
        expect(readFiles(join(cwd, ".changeset"))).toEqual({ "two.md": shared(after) });
        await release(cwd, "2.0.0");
        expect(readFiles(join(cwd, ".changeset"))).toEqual({});
        expect(await notesIn(cwd, "1.2.0")).toMatchObject([{ text: "Fix both" }, { text: "Fix it" }]);
        expect(await notesIn(cwd, "2.0.0")).toMatchObject([{ text: "Fix both", actionRequired: false }]);
      }
    });

    it("is none if a shared fragment's list of packages cannot be edited", async () => {
      const files = {
        ...packages,
        ".changeset/two.md": fragment("Fix both", "{ kind: bug, package: [a, b] }"),
      };
      await expect(released(files, "a@1.2.0")).rejects.toThrow("Cannot take a out of the packages in");
    });
  });
});

it.each(["\n", "\r\n"])("a plan shows only what changes, in a file with %j", async (ending) => {
  const old = `## Unreleased\n\n### Added\n\n- Pending\n\n${OLD}`.replaceAll("\n", ending);
  const rows = planText(await plan(tempFolder({ "CHANGELOG.md": old, ...FIX }), "1.2.0")).split("\n");
  expect(rows.filter((row) => /^[+-]/.test(row))).toEqual([
    "+## 1.2.0",
    "+",
    "+### Fixed",
    "+",
    "+- Fix it",
    "+",
  ]);
});

describe("a refusal changes nothing", () => {
  it.each([
    ["v1.1.0", FIX, "CHANGELOG.md:5: 1.1.0 exists already"],
    ["soon", FIX, 'Found the version "soon"'],
    ["1.2.x", FIX, 'Found the version "1.2.x"'],
    ["1.2.0", {}, "Nothing to release"],
    [
      "1.2.0",
      { ...FIX, "CHANGELOG.md": `## Unreleased\n\n### Fixed\n\nA fan.\n\n${OLD}` },
      'Put "- " before each',
    ],
    ["1.2.0", { "CHANGELOG.md": `## Unreleased\n\nSee changelog.d.\n\n${OLD}` }, "Nothing to release"],
    ["1.2.0", { ...FIX, "changelog.d/b.md": fragment("Text", "pr: soon") }, "changelog.d/b.md:2:"],
    [
      "1.2.0",
      { "changelog.d/b.md": fragment("Text\n\n[a]: https://a.example") },
      "b.md:7: No note uses this link",
    ],
    ["1.2.0", { "changelog.d/b.md": fragment("Text", "kind: featrue") }, 'Did you mean "feature"?'],
    ["1.2.0", { "changelog.d/20300101_120000_a.md": "### Added\n\nWords.\n\n- A note\n" }, "would be lost"],
  ])("%s with %j", async (version, fragments, message) => {
    const cwd = tempFolder({ "CHANGELOG.md": KEEP_A_CHANGELOG, ...fragments });
    const before = readFiles(cwd);
    await expect(release(cwd, version)).rejects.toThrow(message);
    expect(readFiles(cwd)).toEqual(before);
  });
});

describe("what happens meanwhile", () => {
  it("is not overwritten in the changelog", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": OLD, ...FIX });
    const planned = await plan(cwd, "1.2.0");
    writeFileSync(join(cwd, "CHANGELOG.md"), `${OLD}- Edited\n`);
    expect(() => applyPlan(planned)).toThrow("changed while");
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": `${OLD}- Edited\n`, ...FIX });
  });

  it("is not released twice if another run has taken a fragment", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": OLD, ...FIX });
    const planned = await plan(cwd, "1.2.0");
    rmSync(join(cwd, "changelog.d/a.md"));
    expect(() => applyPlan(planned)).toThrow("a.md changed while");
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": OLD });
  });

  it("stays in an edited fragment, and no other release starts before the last is finished", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": OLD, ...FIX });
    for (const step of stepsOf(await plan(cwd, "1.2.0")).slice(0, -2)) step();
    const edited = { "changelog.d/a.md": fragment("Fix more") };
    writeFiles(cwd, edited);
    await expect(release(cwd, "1.3.0")).rejects.toThrow('Finish it first with "changelore release 1.2.0"');
    await release(cwd, "v1.2.0");
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": NEW + OLD, ...edited });
  });
});

describe("a file that is not released", () => {
  it.each([
    ["changelog.d/later.md", fragment("Secret", "kind: bug\ndraft: true"), "it is a draft"],
    ["changelog.d/template.md", "{{ text }}\n", "it is a template"],
    ["changelog.d/data.xml", "<a/>\n", "it is in no known fragment format"],
    ["changelog.d/v0.1.0.md", "## 0.1.0\n\n- Older\n", "it is read as a changelog"],
    [".changeset/AGENTS.md", "Write a changeset.\n", "Changesets skips it"],
    [
      ".changeset/pre/old.md",
      fragment("Old", '"a": patch'),
      "Changesets has put it into a pre-release already",
    ],
    [".changelog/7.txt", "```release-note:bug\nOld\n```\n", "a release lists it already"],
  ])("stays, and is reported: %s", async (name, text, reason) => {
    const cwd = tempFolder({ "CHANGELOG.md": `${OLD}- Seven (#7)\n`, ...FIX, [name]: text });
    const messages = [];
    await runRelease(
      { version: "1.2.0", notify: (message) => messages.push(message) },
      await resolveConfig({ cwd }),
    );
    expect(messages).toEqual([`Left out ${join(cwd, name)} because ${reason}.`]);
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": `${NEW}${OLD}- Seven (#7)\n`, [name]: text });
  });

  it("is never one that is merely long, or oddly named", async () => {
    const long = "word ".repeat(21_000).trim();
    const files = {
      "changelog.d/long.md": fragment(long),
      "changelog.d/license-change.md": fragment("New license"),
      "changelog.d/3.12-support.md": fragment("Runs on 3.12"),
    };
    const after = await released({ "CHANGELOG.md": OLD, ...files }, "1.2.0");
    expect(Object.keys(after)).toEqual(["CHANGELOG.md"]);
    for (const text of [long, "New license", "Runs on 3.12"]) expect(after["CHANGELOG.md"]).toContain(text);
  });
});
