import { compile } from "@mdx-js/mdx";
import { describe, expect, it } from "vitest";
import { KIND_LABELS } from "../../src/model/kinds.js";
import { parseFile } from "../../src/parse/index.js";
import { changelogAfter, fragment, released } from "./support.js";

const FLAT = "## 1.1.0\n\n- Old\n";
const one = (fields, text = "New") => ({ "changelog.d/a.md": fragment(text, fields) });

describe("a field that the changelog can show", () => {
  it.each([
    ["- [BUGFIX] Old", "kind: deprecation", "- [DEPRECATION] New"],
    ["- [BUGFIX] Old", "kind: api-change", "- [API CHANGE] New"],
    ["- fix: Old", "kind: security", "- security: New"],
    ["- fix(cli): Old", "kind: feature\nscope: api", "- feat(api): New"],
    ["- `Fix(Core)` Old", "kind: bug\nscope: Log", "- `Fix(Log)` New"],
    [`${"- fix: Old\n".repeat(3)}${"- Older\n".repeat(20)}`, "kind: bug", "- fix: New"],
    ["- fix: Old", "kind: removal\nactionRequired: true", "- removal: **Breaking:** New"],
  ])("is written like %j", async (old, fields, line) => {
    expect(await changelogAfter(`## 1.1.0\n\n${old}\n`, "1.2.0", one(fields))).toContain(
      `## 1.2.0\n\n${line}\n\n`,
    );
  });

  it.each(["fix(cli): Mend it", "feat: Add it", "deps: bump a", "Mend it"])(
    "stays in the changeset %j",
    async (note) => {
      const heading = "### Patch Changes\n\n";
      const fragments = { ".changeset/a.md": fragment(note, '"lamp": patch') };
      expect(await changelogAfter(`## 1.1.0\n\n${heading}- Old\n`, "1.1.1", fragments)).toContain(
        `## 1.1.1\n\n${heading}- ${note}\n\n`,
      );
    },
  );

  it.each(["Added", "Features"])("has a section for every kind, in a file with %j", async (title) => {
    const kinds = [...KIND_LABELS.keys()];
    const fragments = Object.fromEntries(
      kinds.map((kind) => [`changelog.d/a-${kind}.md`, fragment(`Note of ${kind}`, `kind: ${kind}`)]),
    );
    const text = await changelogAfter(`## 1.1.0\n\n### ${title}\n\n- Old\n`, "1.2.0", fragments);
    expect(text).not.toContain("data-changelore");
    expect(text).toContain("### Known Issues\n\n- Note of known-issue\n");
  });

  it("gets a section where the fragment's own tool would print one", async () => {
    const fragments = { "changelog.d/21.bugfix.md": "Mend it", "changelog.d/22.feature.md": "Add it" };
    expect(await changelogAfter(FLAT, "1.2.0", fragments)).toBe(
      `## 1.2.0\n\n### Features\n\n- Add it (#22)\n\n### Bug Fixes\n\n- Mend it (#21)\n\n${FLAT}`,
    );
  });
});

describe("a release of towncrier's fragments", () => {
  async function newNotes(settings, fragments, changelog = FLAT) {
    const files = Object.entries(fragments).map(([name, text]) => [`news/${name}`, text]);
    const toml = `[tool.towncrier]\ndirectory = "news"\nfilename = "CHANGELOG.md"\n${settings}\n`;
    const after = await released(
      { "CHANGELOG.md": changelog, "towncrier.toml": toml, ...Object.fromEntries(files) },
      "1.2.0",
    );
    return after["CHANGELOG.md"].replace(changelog, "").replace("## 1.2.0", "").trim();
  }

  it.each([
    ["[#{issue}](https://github.com/a/b/issues/{issue})", "[#7](https://github.com/a/b/issues/7)"],
    ["[#{issue}]: https://bugs.test/{issue}", "[#7](https://bugs.test/7)"],
    ["[{issue}](https://bugs.test/?id={issue})", "[7](https://bugs.test/?id=7)"],
    ["GH-{issue}", "GH-7"],
    ["PROJ-{issue}", "PROJ-7"],
  ])("follows the issue_format %j", async (format, written) => {
    expect(await newNotes(`issue_format = "${format}"`, { "7.bugfix.md": "Mend it" })).toBe(
      `### Bugfixes\n\n- Mend it (${written})`,
    );
  });

  it("puts the issue where the file has it", async () => {
    const link = (issue) => `[#${issue}](https://github.com/a/b/issues/${issue})`;
    const old = `## 1.1.0\n\n### Bugfixes\n\n- Old\n  ${link(1)}\n`;
    expect(await newNotes(`issue_format = "${link("{issue}")}"`, { "7.bugfix.md": "Mend it" }, old)).toBe(
      `### Bugfixes\n\n- Mend it\n  ${link(7)}`,
    );
  });

  it("has the titles of its types and sections, in their order", async () => {
    const type = (key, name) => `[[tool.towncrier.type]]\ndirectory = "${key}"\nname = "${name}"\n`;
    const section = (path, name) => `[[tool.towncrier.section]]\npath = "${path}"\nname = "${name}"\n`;
    const settings = [
      type("perf", "Performance"),
      type("feature", "New Features"),
      type("breaking", "Breaking Changes"),
      section("", ""),
      section("web", "Web"),
    ];
    const fragments = {
      "1.breaking.md": "Drop it",
      "2.feature.md": "Add it",
      "3.perf.md": "Tune it",
      "web/4.feature.md": "Show it",
    };
    expect(await newNotes(settings.join(""), fragments)).toBe(
      "### Performance\n\n- Tune it (#3)\n\n### New Features\n\n- Add it (#2)\n\n### Breaking Changes\n\n- Drop it (#1)\n\n" +
        "### Web\n\n#### New Features\n\n- Show it (#4)",
    );
  });
});

describe("a field that the changelog cannot show", () => {
  const fields = "kind: bug\nauthor: 'Jo \"{D}\" <jo>'\npr: 3";

  it("is the only one that goes into an invisible tag", async () => {
    expect(await changelogAfter(FLAT, "1.2.0", one("kind: bug\nauthor: Jo Doe\npr: 3"))).toContain(
      '- New (#3) <span data-changelore="kind=bug author=Jo%20Doe" />\n',
    );
  });

  it.each(["New", "New\n\n- and more", "New\n\n```js\na();\n```", "New\n\n> Quoted"])(
    "leaves a file that MDX compiles, after %j",
    async (note) => {
      const text = await changelogAfter(FLAT, "1.2.0", one(fields, note));
      expect(parseFile(text).entries[0]).toMatchObject({
        kind: "bug",
        markdown: note,
        authors: [{ login: 'Jo "{D}" <jo>' }],
      });
      expect(String(await compile(text))).toMatch(/_jsx\("span", \{\s*"data-changelore": "[^"]+"\s*\}\)/);
    },
  );

  it("is still read from a comment, which MDX refuses", async () => {
    const text = "## 1.2.0\n\n- New <!-- changelore kind=bug author=a-%2Db -->\n";
    expect(parseFile(text).entries).toMatchObject([
      { text: "New", kind: "bug", authors: [{ login: "a--b" }] },
    ]);
    await expect(compile(text)).rejects.toThrow("Unexpected character `!`");
  });
});
